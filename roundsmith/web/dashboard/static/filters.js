"use strict";

for (const select of document.querySelectorAll(".filters select")) select.onchange = () => select.form.requestSubmit();
