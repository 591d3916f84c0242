// A deduce round's notes, in the form that hints take and give:
//   out, in       digits that are not in the code, and digits that are
//   cross, place  [place, digit] where a digit is not, and where it is

export const NO_NOTES = { out: [], in: [], cross: [], place: [] };
const KINDS = Object.keys(NO_NOTES);

export const isDigit = (value) => Number.isInteger(value) && value >= 0 && value <= 9;
const isPair = (pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isDigit) && pair[0] < 4;
const has = (list, note) => list.some((other) => String(other) === String(note));
const byKind = (list) => Object.fromEntries(KINDS.map((kind) => [kind, list(kind)]));

export const areNotes = (notes) =>
  KINDS.every((kind) => Array.isArray(notes?.[kind]) && notes[kind].every(kind === "out" || kind === "in" ? isDigit : isPair));

export const without = (notes, others) => byKind((kind) => notes[kind].filter((note) => !has(others[kind] ?? [], note)));
export const joined = (notes, others) => byKind((kind) => [...without(notes, others)[kind], ...(others[kind] ?? [])]);

/** "out", "in" or "open". */
export function digitState(notes, digit) {
  if (notes.out.includes(digit)) return "out";
  return notes.in.includes(digit) || notes.place.some(([, placed]) => placed === digit) ? "in" : "open";
}

/** "place", "cross", "open", or "closed" where other notes imply a cross. */
export function cellState(notes, [place, digit]) {
  const own = ["place", "cross"].find((kind) => has(notes[kind], [place, digit]));
  const taken = notes.out.includes(digit) || notes.place.some(([at, placed]) => at === place || placed === digit);
  return own ?? (taken ? "closed" : "open");
}

/** Moves a note on from none to the `first` kind, to the `second`, and back to none. */
export function cycled(notes, note, first, second) {
  const next = has(notes[first], note) ? second : has(notes[second], note) ? null : first;
  return joined(without(notes, { [first]: [note], [second]: [note] }), next ? { [next]: [note] } : {});
}
