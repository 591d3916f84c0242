// Asking Python for a hint, and stepping through its cards.

import { tutor } from "../python/python.js";
import { html } from "./dom.js";
import { language } from "./language.js";
import { waiting } from "./waiting.js";
import { button, icon, iconButton, notify } from "./widgets.js";
import { say } from "./words.js";

const UNNOTICED_MS = 200;

export class Hints {
  hint = null;
  #card = 0;
  #lesson = null;

  constructor(game, entry, dock) {
    this.round = { game, entry };
    this.dock = dock;
  }

  /**
   * Opens a hint for `play`, or turns to the next card of the one that is open. The game's `lesson` has:
   *   draw(card)      shows a card's evidence, or with null takes it away
   *   received(hint)  optional: called once, before the first card
   *   offer(hint)     optional: {label, take}, for the last card's button to do what the hint says
   */
  async ask(play, lesson) {
    if (this.hint) return this.#forward();
    if (this.#lesson) return;
    const mine = (this.#lesson = { ...lesson });
    const slow = setTimeout(() => this.#lesson === mine && this.#showWaiting(), UNNOTICED_MS);
    const answer = await tutor.call("hint", { ...this.round, play, language }).catch((error) => error);
    clearTimeout(slow);
    if (this.#lesson !== mine) return; // The player has moved on, so the hint may no longer be true.
    if (answer instanceof Error) {
      this.close();
      return notify(say("noHint", { reason: answer.message }));
    }
    this.hint = answer;
    mine.received?.(answer);
    this.#turnTo(0);
  }

  close() {
    const lesson = this.#lesson;
    if (!lesson) return;
    this.hint = this.#lesson = null;
    lesson.draw(null);
    this.dock.showTools();
  }

  #forward() {
    if (this.#card < this.hint.cards.length - 1) return this.#turnTo(this.#card + 1);
    const offer = this.#lesson.offer?.(this.hint);
    this.close();
    offer?.take();
  }

  #turnTo(index) {
    const { cards } = this.hint;
    this.#card = index;
    this.#lesson.draw(cards[index]);
    const label = index < cards.length - 1 ? say("next") : (this.#lesson.offer?.(this.hint)?.label ?? say("gotIt"));
    const forward = button("primary", () => this.#forward(), label);
    forward.setAttribute("aria-describedby", "hint-text");
    const title = cards.length > 1 ? say("hintCard", { card: index + 1, cards: cards.length }) : say("hint");
    const back = index > 0 && button("", () => this.#turnTo(index - 1), say("previous"));
    this.#show(title, html("p", { id: "hint-text" }, cards[index].text), [back, forward].filter(Boolean));
  }

  #showWaiting() {
    this.#show(say("hint"), waiting(() => say(tutor.loaded ? "thinking" : "loadingPython")), []);
  }

  #show(title, body, buttons) {
    const close = iconButton("close", say("close"), () => this.close());
    const foot = html("div", { class: "actions" }, html("h2", {}, icon("hint"), title), buttons);
    const panel = html("section", { class: "panel hint", "aria-label": say("hint"), tabindex: -1 }, close, body, foot);
    this.dock.show(panel, buttons.at(-1) ?? panel);
  }
}
