// Fills a message's template with its arguments. template.py does the same in Python, and gives the syntax.

/** @typedef {{key: string, args: Args}} Message A message that is in no language yet. */
/** @typedef {number | string | Message} Item */
/** @typedef {Item | readonly Item[]} Value */
/** @typedef {{[name: string]: Value}} Args */
/** @typedef {Record<string, string>} Templates */

export const PLACEHOLDER = /\{(\w+)(?:([:?|])([^{}]*))?\}/g;
const RIEUL = 8; // Among the 28 ways in which a Hangul syllable can end. 0 is a vowel.

/**
 * @param {Templates[]} sections One language's common.json, and the sections to say. Later ones win.
 * @returns {(key: string, args?: Args) => string}
 */
export function speaker(...sections) {
  /** @type {Templates} */
  const templates = Object.assign(Object.create(null), ...sections);

  /** @param {string} key @param {Args} args @returns {string} */
  function say(key, args = {}) {
    if (!(key in templates)) throw new Error(`There is no message \`${key}\`.`);
    return templates[key].replace(PLACEHOLDER, (_, name, sign, options) => {
      const value = args[name.toLowerCase()] ?? templates[`${templates.piece}.${name.toLowerCase()}`];
      if (value === undefined) throw new Error(`The message \`${key}\` needs the argument \`${name.toLowerCase()}\`.`);
      let words = sign === "|" && Array.isArray(value) ? value.map(text).join(options) : text(value);
      if (sign === ":" || sign === "?") words = (sign === ":" ? words : "") + ending(value, words, options.split("/"));
      return /^[A-Z]/.test(name) ? words.charAt(0).toUpperCase() + words.slice(1) : words;
    });
  }

  /** @param {Value} value @returns {string} */
  function text(value) {
    if (typeof value === "string") return value;
    if (typeof value === "number") return String(value).replace(/\B(?=(\d{3})+$)/g, templates["number.thousands"]);
    if ("key" in value) return say(value.key, value.args);
    const items = value.map(text);
    return [...items.slice(0, -2), items.slice(-2).join(templates["list.and"])].join(templates["list.comma"]);
  }

  /** @param {Value} value @param {string} words @param {string[]} endings */
  function ending(value, words, endings) {
    const last = endings[endings.length - 1];
    if (templates.endings === "particles") return endsInConsonant(words, endings[0]) ? endings[0] : last;
    const count = typeof value === "number" ? value : Array.isArray(value) ? value.length : 1;
    const patterns = templates.endings.split(" ");
    return endings[patterns.findIndex((pattern) => new RegExp(`^(?:${pattern})$`).test(String(count)))] ?? last;
  }

  return say;
}

/**
 * Digits and letters count as they are read in Korean. Before 으로, ㄹ counts as a vowel.
 * @param {string} words @param {string} particle
 */
function endsInConsonant(words, particle) {
  const last = words
    .toLowerCase()
    .replace(/[^0-9a-z가-힣]/g, "")
    .slice(-1);
  const read = /[178lr]/.test(last) ? RIEUL : Number(/[036mn]/.test(last));
  const final = last >= "가" ? (last.charCodeAt(0) - "가".charCodeAt(0)) % 28 : read;
  return final !== 0 && !(final === RIEUL && particle.startsWith("으"));
}
