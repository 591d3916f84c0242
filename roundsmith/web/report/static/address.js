// Keeps the filters, the layout and the page in the address, so that they outlive a reload and can be sent on.

const SHEETS_AT_FIRST = asSheets;
/** @type {NodeListOf<HTMLInputElement | HTMLSelectElement>} */
const keptFields = document.querySelectorAll("#gallery form [name], #calendar select");

function saveInAddress() {
  const state = new URLSearchParams();
  for (const field of keptFields) {
    const isUnchanged = field instanceof HTMLSelectElement ? field.selectedIndex === 0 : !field.value;
    if (!isUnchanged) state.set(field.name, field.value);
  }
  if (asSheets !== SHEETS_AT_FIRST) state.set("layout", asSheets ? "sheets" : "gallery");
  if (page) state.set("page", `${page + 1}`);
  history.replaceState(null, "", Object.assign(new URL(location.href), { search: `${state}` }));
}

function restoreFromAddress() {
  const state = new URLSearchParams(location.search);
  for (const field of keptFields) {
    field.value = state.get(field.name) ?? "";
    // The report may have been written again since, without that value.
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
  }
  if (state.has("layout")) find(state.get("layout") === "sheets" ? "#as-sheets" : "#as-gallery").click();
  find("#calendar select")?.dispatchEvent(new Event("input"));
  choose((Number.parseInt(state.get("page") ?? "", 10) || 1) - 1);
}

restoreFromAddress();
filters.addEventListener("turned", saveInAddress);
find("#calendar select")?.addEventListener("input", saveInAddress);
addEventListener("popstate", saveInAddress); // Going back from a section's link changes nothing but the scroll.
