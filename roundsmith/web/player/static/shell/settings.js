// One game's switches, all off until the player turns them on.

import { read, write } from "./storage.js";

export class Settings {
  /** @param {string} game */
  constructor(game) {
    this.key = `${game} settings`;
  }

  /** The names of those that are on. @returns {string[]} */
  get on() {
    const stored = read(this.key);
    return Array.isArray(stored) ? stored : [];
  }

  /** @param {string} name */
  has(name) {
    return this.on.includes(name);
  }

  /** @param {string} name @param {boolean} isOn */
  set(name, isOn) {
    if (this.has(name) === isOn) return;
    write(this.key, isOn ? [...this.on, name] : this.on.filter((other) => other !== name));
  }
}
