// Runs first in every page. `findElements` gives the elements that a locator's steps lead to, as Playwright would.
const TAGS = {
  button: "button",
  cell: "td",
  checkbox: "input[type=checkbox]",
  combobox: "select",
  dialog: "dialog",
  heading: "h1, h2, h3, h4",
  img: "img",
  link: "a[href]",
  list: "ul, ol",
  listitem: "li",
  progressbar: "progress",
  radio: "input[type=radio]",
  row: "tr",
  table: "table",
};

const tidy = (text) => text.replace(/\s+/g, " ").trim();

function matches(text, wanted, exact) {
  if (wanted === null) return true;
  if (wanted.pattern) return new RegExp(wanted.pattern, wanted.flags).test(tidy(text));
  return exact ? tidy(text) === tidy(wanted) : tidy(text).toLowerCase().includes(tidy(wanted).toLowerCase());
}

function label(element) {
  const ids = element.getAttribute("aria-labelledby")?.split(" ");
  const labels = ids?.map((id) => document.getElementById(id)) ?? [...(element.labels ?? [])];
  return element.getAttribute("aria-label") ?? labels.map((one) => one?.textContent).join(" ");
}

function name(node) {
  if (!(node instanceof Element)) return node.textContent;
  if (node.ariaHidden === "true" || getComputedStyle(node).display === "none") return "";
  const text = label(node) || node.alt || [...node.childNodes].map(name).join("");
  return getComputedStyle(node).display === "inline" ? text : ` ${text} `;
}

const exposed = (element) =>
  element.checkVisibility({ visibilityProperty: true }) && !element.closest("[aria-hidden=true]");
const inside = (roots, selector) => [...new Set(roots.flatMap((root) => [...root.querySelectorAll(selector)]))];

const FINDERS = {
  css: inside,
  nth: (found, index) => (found.at(index) ? [found.at(index)] : []),
  holding: (found, text) => found.filter((element) => matches(element.textContent, text, false)),
  label: (roots, text, exact) => inside(roots, "*").filter((one) => label(one) && matches(label(one), text, exact)),
  role(roots, role, wanted, exact) {
    const selector = `[role=${role}]${role in TAGS ? `, :is(${TAGS[role]}):not([role])` : ""}`;
    return inside(roots, selector).filter((element) => exposed(element) && matches(name(element), wanted, exact));
  },
  text(roots, text, exact) {
    const holds = (element) => !element.matches("script, style") && matches(element.textContent, text, exact);
    return inside(roots, "body *").filter((element) => holds(element) && ![...element.children].some(holds));
  },
};

window.findElements = (steps) => steps.reduce((found, [how, ...what]) => FINDERS[how](found, ...what), [document]);
