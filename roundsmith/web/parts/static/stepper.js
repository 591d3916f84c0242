"use strict";

// Steps through a round: its start, each card of each hint, and its answer. The markup is in parts.html.
class Stepper {
  constructor(root) {
    this.part = (name) => root.querySelector(`[data-part="${name}"]`);
    this.frames = [];
    this.onmove = () => {};
    this.part("back").onclick = () => this.go(this.at - 1);
    this.part("next").onclick = () => this.go(this.at + 1);
    this.part("start").onclick = () => this.go(0);
    this.part("answer").onclick = () => this.go(Infinity);
    this.part("slider").oninput = (event) => this.go(event.target.valueAsNumber);
    document.addEventListener("keydown", (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const isTaken = event.altKey || event.metaKey || event.ctrlKey || event.target.matches("input, select, textarea");
      if (way && !isTaken && root.offsetParent) this.go(this.at + way);
    });
  }

  // `sources` gives the addresses of the pictures for a view: {}, {step, card} or {answers: true}.
  load(hints, sources, at = 0) {
    Object.assign(this, { hints, sources });
    const cards = hints.flatMap((hint, step) => hint.cards.map((_, card) => ({ step, card })));
    this.frames = [{}, ...cards, { answers: true }];
    this.part("slider").max = this.frames.length - 1;
    this.part("trail").replaceChildren(...hints.map((hint, step) => this.entryFor(hint, step)));
    this.go(at);
  }

  entryFor(hint, step) {
    const item = document.createElement("li");
    const button = item.appendChild(document.createElement("button"));
    button.textContent = hint.technique.replaceAll("-", " ");
    button.onclick = () => this.go(this.frames.findIndex((view) => view.step === step));
    return item;
  }

  go(wanted) {
    if (!this.frames.length) return;
    const last = this.frames.length - 1;
    this.at = Math.max(0, Math.min(last, wanted));
    const view = this.frames[this.at];
    const images = this.part("pictures").children;
    this.sources(view).forEach((source, index) => (images[index].src = source));
    this.part("slider").value = this.at;
    for (const name of ["start", "back"]) this.part(name).ariaDisabled = this.at === 0;
    for (const name of ["next", "answer"]) this.part(name).ariaDisabled = this.at === last;
    this.tell(view);
    this.mark(view.step);
    this.onmove(this.at);
  }

  tell({ step, card, answers }) {
    const hint = this.hints[step];
    const { dataset } = this.part("text");
    const ofCards = hint?.cards.length > 1 ? `, card ${card + 1} of ${hint.cards.length}` : "";
    const ofHints = `${this.hints.length} hint${this.hints.length === 1 ? "" : "s"}`;
    this.part("title").textContent = hint ? hint.technique.replaceAll("-", " ") : answers ? "The answer" : "The start";
    this.part("place").textContent = hint ? `Hint ${step + 1} of ${this.hints.length}${ofCards}` : ofHints;
    this.part("text").textContent = hint ? hint.cards[card] : answers ? dataset.answer : dataset.start;
    this.part("text").lang = hint ? dataset.language : "en";
  }

  mark(step) {
    const trail = this.part("trail");
    trail.querySelectorAll("button").forEach((button, index) => (button.ariaCurrent = index === step));
    const top = trail.children[step]?.offsetTop ?? (this.at ? trail.scrollHeight : 0);
    trail.scrollTop = top - trail.clientHeight / 2;
  }
}
