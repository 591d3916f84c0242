// Turns pointer events on the grid into taps, double taps and drags. Phones send no dblclick, so taps are counted here.

import { range } from "../../shell/dom.js";

const DOUBLE_TAP_MS = 400;
const SLIP = 0.4; // In cells. A finger that moves less than this is tapping, even across a border.

/** `on` has tap(cell, count), where count is the tap's place in a quick run on that cell, and drag(cells, isFirst). */
export function listenForGestures(grid, size, on) {
  let press = null;
  let lastTap = null;

  function pointOf({ clientX, clientY }) {
    const { left, top, width, height } = grid.getBoundingClientRect();
    return { x: ((clientX - left) / width) * size, y: ((clientY - top) / height) * size };
  }

  const isInside = ({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < size;
  const cellOf = ({ x, y }) => Math.floor(y) * size + Math.floor(x);
  const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

  /** A quick drag sends few events, so the cells between two of them count too. */
  function cellsBetween(from, to) {
    const steps = Math.ceil(distance(from, to) * 3) || 1;
    const along = (share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    return range(steps + 1).map((step) => along(step / steps)).filter(isInside).map(cellOf);
  }

  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || !isInside(pointOf(event))) return;
    grid.setPointerCapture(event.pointerId);
    press = { id: event.pointerId, point: pointOf(event), time: event.timeStamp, dragging: false };
  });

  grid.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.id) return;
    const point = pointOf(event);
    if (!press.dragging && (cellOf(point) === cellOf(press.point) || distance(press.point, point) < SLIP)) return;
    on.drag(cellsBetween(press.point, point), !press.dragging);
    press = { ...press, point, dragging: true };
    lastTap = null;
  });

  grid.addEventListener("pointerup", (event) => {
    if (event.pointerId !== press?.id) return;
    const { point, time, dragging } = press;
    press = null;
    if (dragging) return;
    const cell = cellOf(point);
    const quick = lastTap?.cell === cell && time - lastTap.time <= DOUBLE_TAP_MS;
    lastTap = { cell, time, count: quick ? lastTap.count + 1 : 1 };
    on.tap(cell, lastTap.count);
  });

  grid.addEventListener("pointercancel", (event) => {
    if (event.pointerId === press?.id) press = null;
  });
}
