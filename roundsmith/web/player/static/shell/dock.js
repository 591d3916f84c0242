// The place beside the board. It holds the game's tools, or a panel in their stead: a hint or the round's result.

import { html } from "./dom.js";

export class Dock {
  tools = html("div", { class: "dock-tools" });
  element = html("div", { class: "dock" }, this.tools);
  #panel;
  #focusBefore;

  show(panel, focus) {
    if (!this.#panel) this.#focusBefore = document.activeElement;
    this.#panel?.remove();
    this.#panel = panel;
    this.tools.hidden = true;
    this.element.append(panel);
    focus.focus({ preventScroll: true });
    scrollTo(0, 0); // The board and the panel fit the screen together.
  }

  showTools() {
    const heldFocus = this.#panel?.contains(document.activeElement);
    this.#panel?.remove();
    this.#panel = undefined;
    this.tools.hidden = false;
    if (heldFocus) this.#focusBefore?.focus({ preventScroll: true });
  }
}
