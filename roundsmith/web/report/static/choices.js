// Keeping and rejecting rounds, and the commands that write those choices into the recipe.

/** @typedef {"kept" | "rejected"} Choice */
/**
 * @typedef {object} Round
 * @property {number} round
 * @property {string} key
 * @property {string} label
 * @property {number} difficulty
 * @property {number | null} size
 * @property {number | null} tier
 * @property {string | null} style
 * @property {number | null} seconds
 * @property {number[] | null} band
 * @property {number[] | null} seconds_band
 * @property {string | null} date
 * @property {boolean} given
 * @property {string | null} why_no_reroll
 */

/** @type {Choice[]} */
const CHOICES = ["kept", "rejected"];
/** @type {Map<Round, Choice>} */
const choices = new Map();
/** @type {WeakMap<Element, Round>} */
const roundOfControl = new WeakMap();

/**
 * A choice is stored under its board's key, so it outlives a reload and lapses once the recipe has taken it in.
 * @param {Round} round
 * @param {Choice} choice
 */
const storedAs = (round, choice) => `roundsmith-${choice}-${round.key}`;

/**
 * @param {Round} round
 * @param {Choice} choice
 */
const allows = (round, choice) => (choice === "kept" ? REPORT.canKeep && !round.given : !round.why_no_reroll);

/** @param {Round} round */
function choiceOf(round) {
  return choices.get(round);
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // The browser gives this page no storage, or it is full: choices then last until a reload.
  }
}

/**
 * @param {Round[]} rounds
 * @param {Choice | null} choice
 */
function setChoice(rounds, choice) {
  for (const round of rounds) {
    if (choice) choices.set(round, choice);
    else choices.delete(round);
    withStorage((storage) => {
      for (const old of CHOICES) storage.removeItem(storedAs(round, old));
      if (choice) storage.setItem(storedAs(round, choice), "");
    });
  }
  document.querySelectorAll(".choice").forEach(paintChoice);
  showCommands();
}

/**
 * @param {Element} control
 * @param {Round} round
 */
// biome-ignore lint/correctness/noUnusedVariables: gallery.js and viewer.js call it.
function offerChoice(control, round) {
  roundOfControl.set(control, round);
  paintChoice(control);
}

/** @param {Element} control */
function paintChoice(control) {
  const round = roundOfControl.get(control);
  if (!round) return;
  for (const button of control.querySelectorAll("button")) {
    const choice = button.matches(".keep") ? "kept" : "rejected";
    const [refused, made, offered] =
      choice === "kept" ? ["Kept", "Kept", "Keep"] : ["Cannot reroll", "Rejected", "Reject"];
    const isMade = choiceOf(round) === choice;
    const isAllowed = allows(round, choice);
    button.textContent = isAllowed ? (isMade ? made : offered) : refused;
    button.ariaLabel = `${button.textContent} round ${round.round}`;
    button.ariaPressed = `${isMade}`;
    button.ariaDisabled = `${!isAllowed}`;
    button.onclick = () => isAllowed && setChoice([round], isMade ? null : choice);
    control.closest(".thumb")?.classList.toggle(choice, isMade);
  }
  control.querySelector(".why")?.replaceChildren(round.why_no_reroll ?? "");
}

/** @param {string} path */
function quoted(path) {
  const word = path.startsWith("-") ? `./${path}` : path;
  return /^[\w./+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * Spans are set apart by a space, since 1-2,500 is refused as a number with a thousands separator.
 * @param {number[]} numbers In order.
 */
function roundsArgument(numbers) {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  const spans = firsts.map((first, at) => (first === lasts[at] ? `${first}` : `${first}-${lasts[at]}`));
  return spans.length > 1 ? `"${spans.join(", ")}"` : spans[0];
}

function showCommands() {
  const [kept, rejected] = CHOICES.map((choice) =>
    [...choices].flatMap(([{ round }, made]) => (made === choice ? [round] : [])).sort((a, b) => a - b),
  );
  const recipe = quoted(find("#recipe-file").value);
  const folder = quoted(find("#pack-folder").value);
  const lines = [
    find("#recipe-file").value === REPORT.recipe.path && REPORT.recipe.init,
    kept.length && `roundsmith pin ${recipe} --from ${folder} --rounds ${roundsArgument(kept)}`,
    rejected.length && `roundsmith reroll ${recipe} --rounds ${roundsArgument(rejected)}`,
  ].filter(Boolean);
  Object.assign(find("#commands textarea"), { value: `${lines.join("\n")}\n`, rows: lines.length + 2 });
  const force = rejected.length ? " --force" : "";
  find("#rebuild").textContent = `roundsmith build ${recipe} --rounds ${REPORT.held} --out ${folder}${force}`;
  find("#commands").hidden = find("#tray").hidden = !choices.size;
  find("#no-choices").hidden = choices.size > 0;
  find("#tray").textContent = [
    kept.length && `${counted(kept.length, "round")} kept`,
    rejected.length && `${counted(rejected.length, "round")} rejected`,
  ]
    .filter(Boolean)
    .join(", ");
  find("#copied").textContent = "";
}

find("#copy").onclick = async () => {
  const lines = find("#commands textarea");
  lines.select();
  try {
    await navigator.clipboard.writeText(lines.value);
    find("#copied").textContent = "Copied.";
  } catch {
    find("#copied").textContent = "The lines are selected: copy them with the keyboard.";
  }
};
find("#clear").onclick = () => setChoice([...choices.keys()], null);
find("#commands").oninput = showCommands;
withStorage((storage) => {
  const stored = new Set(Object.keys(storage));
  for (const round of ROUNDS) {
    const choice = CHOICES.find((each) => allows(round, each) && stored.has(storedAs(round, each)));
    if (choice) choices.set(round, choice);
  }
});
showCommands();
