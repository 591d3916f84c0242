// The star.

import { range } from "../../shell/dom.js";

const POINTS = 5;
const WAIST = 0.48; // The inner corners' distance from the centre, as a share of the points'.

/**
 * Draws it in the square at `x`, `y`, of which it takes `share`.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} side
 * @param {number} share
 */
export function drawStar(pen, x, y, side, share) {
  pen.save();
  pen.translate(x + side / 2, y + side * 0.53);
  pen.beginPath();
  for (const corner of range(2 * POINTS)) {
    const reach = side * share * 0.47 * (corner % 2 ? WAIST : 1);
    const angle = (corner * Math.PI) / POINTS;
    pen.lineTo(reach * Math.sin(angle), -reach * Math.cos(angle));
  }
  pen.closePath();
  Object.assign(pen, { fillStyle: "#ffc53d", strokeStyle: "#23202b", lineWidth: side * 0.055, lineJoin: "round" });
  pen.fill();
  pen.stroke();
  pen.restore();
}
