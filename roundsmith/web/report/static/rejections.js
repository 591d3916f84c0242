"use strict";

// Rejections are remembered by each board's key, so they outlive a reload and lapse once the round is drawn again.
const storedAs = (round) => `roundsmith-rejected-${round.key}`;

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined; // The browser gives this page none, or it is full: rejections then last until a reload.
  }
}

const remembered = new Set(withStorage(Object.keys));
const rejected = new Set(ROUNDS.filter((round) => round.can_reroll && remembered.has(storedAs(round))));
const roundOfButton = new WeakMap();

function setRejected(rounds, isRejected) {
  for (const round of rounds) {
    rejected[isRejected ? "add" : "delete"](round);
    withStorage((storage) => (isRejected ? storage.setItem(storedAs(round), "") : storage.removeItem(storedAs(round))));
  }
  document.querySelectorAll(".reject").forEach(paintRejection);
  showRerolls();
}

function offerRejection(button, round) {
  roundOfButton.set(button, round);
  button.onclick = () => round.can_reroll && setRejected([round], !rejected.has(round));
  paintRejection(button);
}

function paintRejection(button) {
  const round = roundOfButton.get(button);
  if (!round) return;
  button.textContent = !round.can_reroll ? "Cannot reroll" : rejected.has(round) ? "Rejected" : "Reject";
  button.ariaLabel = `${button.textContent} round ${round.round}`;
  button.ariaPressed = rejected.has(round);
  button.ariaDisabled = !round.can_reroll;
  button.closest(".thumb")?.classList.toggle("rejected", rejected.has(round));
}

// The whole table, since TOML refuses a second [reroll] or a second line for a round.
function rerollLines() {
  const times = { ...REPORT.reroll };
  for (const { round } of rejected) times[round] = (times[round] ?? 0) + 1;
  const rounds = Object.keys(times).sort((a, b) => a - b);
  return ["[reroll]", ...rounds.map((round) => `${round} = ${times[round]}`)];
}

function showRerolls() {
  const lines = rerollLines();
  Object.assign(find("#rerolls textarea"), { value: `${lines.join("\n")}\n`, rows: Math.min(lines.length + 1, 14) });
  find("#rerolls").hidden = find("#tray").hidden = !rejected.size;
  find("#none-rejected").hidden = rejected.size > 0;
  find("#tray").textContent = `${counted(rejected.size, "round")} rejected`;
  find("#copied").textContent = "";
}

find("#copy").onclick = async () => {
  const lines = find("#rerolls textarea");
  lines.select();
  try {
    await navigator.clipboard.writeText(lines.value);
    find("#copied").textContent = "Copied.";
  } catch {
    find("#copied").textContent = "The lines are selected: copy them with the keyboard.";
  }
};
find("#clear").onclick = () => setRejected([...rejected], false);
showRerolls();
