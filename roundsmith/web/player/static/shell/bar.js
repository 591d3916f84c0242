// The bar across the top of every screen.

import { html } from "./dom.js";
import { language, switchLanguage } from "./language.js";
import { button } from "./widgets.js";
import { say } from "./words.js";

export function bar(start, middle, redraw) {
  const toggle = button("plain language", switched, say("otherLanguage"));
  toggle.lang = language === "en" ? "ko" : "en";

  function switched() {
    switchLanguage();
    redraw();
    document.querySelector(".language").focus();
  }

  return html("header", { class: "bar" }, start, html("div", { class: "bar-middle" }, middle), toggle);
}

export const logo = () => html("img", { class: "logo", src: new URL("../icon.svg", import.meta.url), alt: "" });
