// One press does one thing. A button often gives way to another, which the second half of a double tap would press.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 16;
const CONTROLS = "button, a, summary, label, dialog";

/** @typedef {{control: Element | null, area: DOMRect, time: number}} Press */

/** @param {PointerEvent} event @returns {Press} */
function pressOf({ target, clientX, clientY, timeStamp }) {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const fingertip = new DOMRect(clientX - FINGER_PX, clientY - FINGER_PX, 2 * FINGER_PX, 2 * FINGER_PX);
  const isButton = control && !(control instanceof HTMLDialogElement);
  return { control, area: isButton ? control.getBoundingClientRect() : fingertip, time: timeStamp };
}

/** Whether it comes soon after `last`, in the same place, and finds something else there.
 * @param {PointerEvent} event @param {Press} last */
function isStray(event, { control, area, time }) {
  const { clientX: x, clientY: y, timeStamp } = event;
  const soon = timeStamp >= time && timeStamp - time <= DOUBLE_TAP_MS;
  const samePlace = x >= area.left && x <= area.right && y >= area.top && y <= area.bottom;
  return soon && samePlace && pressOf(event).control !== control;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreStrayPresses() {
  /** @type {Press | undefined} */
  let last;
  let stray = false;
  /** @type {{target: Element, timeStamp: number} | undefined} */
  let lastKey;

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    stray = last !== undefined && isStray(event, last);
    last = stray && last ? { ...last, time: event.timeStamp } : pressOf(event);
    if (stray) swallow(event);
  }

  /** A click with no `detail` comes from a key or a screen reader. @param {MouseEvent} event */
  function onClick(event) {
    if (stray && event.detail > 0) swallow(event);
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const { key, target, timeStamp } = event;
    if ((key !== "Enter" && key !== " ") || !(target instanceof Element)) {
      lastKey = undefined;
      return;
    }
    const soon = lastKey !== undefined && timeStamp - lastKey.timeStamp <= DOUBLE_TAP_MS;
    const moved = soon && lastKey?.target !== target;
    if (moved || (event.repeat && target.closest(CONTROLS))) swallow(event);
    else lastKey = { target, timeStamp };
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}
