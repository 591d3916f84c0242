// The keyboard.

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Letters and digits work by their place on a keyboard that types others, as a Korean one does. */
function nameOf({ key, code }) {
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  return /^(Key|Digit).$/.test(code) ? code.at(-1).toLowerCase() : key;
}

/** `actions` gives the actions by key name that apply just now. Keys that the focused control needs are left to it. */
export function listenForKeys(actions, signal) {
  const onKey = (event) => {
    const name = nameOf(event);
    const presses = name === "Enter" || name === " ";
    if (event.defaultPrevented || event.altKey || document.querySelector("dialog[open]")) return;
    if ((event.ctrlKey || event.metaKey) && name !== "z") return;
    if (presses && event.target.closest("button:not([data-passes-keys]), a, summary")) return;
    const action = actions()[name];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat || name in ARROWS || name === "Backspace") action(event);
  };
  document.addEventListener("keydown", onKey, { signal });
}

export const arrowActions = (move) =>
  Object.fromEntries(Object.entries(ARROWS).map(([name, [across, down]]) => [name, (event) => move(across, down, event)]));

/** One tab stop for a grid of cells, given in reading order. */
export class Cursor {
  index = 0;

  constructor(cells, width) {
    this.cells = cells;
    this.width = width;
    cells.forEach((cell, index) => {
      cell.tabIndex = index ? -1 : 0;
      cell.addEventListener("focus", () => {
        cells[this.index].tabIndex = -1;
        cell.tabIndex = 0;
        this.index = index;
      });
    });
  }

  get focused() {
    return document.activeElement === this.cells[this.index];
  }

  /** From elsewhere on the page, the first move only brings the focus here. */
  move(across, down) {
    const column = (this.index % this.width) + across;
    const next = column >= 0 && column < this.width && this.cells[this.index + across + down * this.width];
    (this.focused && next ? next : this.cells[this.index]).focus({ focusVisible: true });
  }
}
