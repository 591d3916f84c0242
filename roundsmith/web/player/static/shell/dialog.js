// What the round picker, the archive and the menu share.

import { html } from "./dom.js";
import { ARROWS, Cursor } from "./keys.js";
import { iconButton } from "./widgets.js";
import { say } from "./words.js";

/**
 * Opens a modal dialog, which its button, Esc or a tap outside closes.
 * @param {string} kind Its class.
 * @param {string} title
 * @param {unknown[]} content
 * @returns {HTMLDialogElement}
 */
export function openDialog(kind, title, ...content) {
  const close = iconButton("close", say("close"), () => dialog.close());
  const head = html("div", { class: "spread dialog-head" }, html("h2", {}, title), close);
  // The body fills the dialog, so a click on the dialog itself is one on its backdrop.
  const body = html("div", { class: `dialog-body ${kind}` }, head, content);
  const onclick = (/** @type {Event} */ event) => event.target === dialog && dialog.close();
  const dialog = html("dialog", { "aria-label": title, onclick, onclose: () => dialog.remove() }, body);
  document.getElementById("screen")?.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Makes a grid's buttons one tab stop, with the arrows to move among them.
 * @param {HTMLElement} grid
 * @param {number} columns
 */
export function moveByArrows(grid, columns) {
  const buttons = [...grid.querySelectorAll("button")];
  const cursor = new Cursor(buttons, buttons.length);
  grid.onkeydown = (event) => {
    const step = ARROWS[/** @type {keyof typeof ARROWS} */ (event.key)];
    if (!step) return;
    event.preventDefault();
    cursor.move(step[0] + step[1] * columns, 0);
  };
}
