// The tiger, as pixel art.

const COLOURS = { k: "#23202b", o: "#f7931e", w: "#fffaf0", p: "#f06a7a" };
const ROWS = [
  ".kkk.......kkk.",
  "koookkkkkkkoook",
  "kopooookoooopok",
  "kooookkkkkooook",
  ".koooookoooook.",
  ".kooookkkooook.",
  "koooooooooooook",
  "kkkowkooowkokkk",
  "koookkoookkoook",
  "kkkooowwwoookkk",
  "kooowwpppwwoook",
  "kwwwwwwkwwwwwwk",
  ".kwwwkkwkkwwwk.",
  "..kkwwwwwwwkk..",
  "....kkkkkkk....",
];

/** Each art pixel is a whole number of device pixels, on the device's own grid: that is what keeps it crisp. */
export function drawTiger(pen, x, y, side, share) {
  const scale = Math.max(1, Math.floor((side * share) / ROWS.length));
  const margin = Math.round((side - scale * ROWS.length) / 2);
  ROWS.forEach((row, down) => {
    [...row].forEach((letter, across) => {
      if (letter === ".") return;
      pen.fillStyle = COLOURS[letter];
      pen.fillRect(x + margin + across * scale, y + margin + down * scale, scale, scale);
    });
  });
}
