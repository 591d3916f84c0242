// One round on the screen. This is all that a game's page sees of the shell.
//
// A page module exports `say`, `cover`, `rules`, `fits(play, entry)`, `hasFreshMode` and `mount(table)`. `mount` fills
// `status`, `stage` and `dock.tools`, and returns its actions by key name.

import { Dock } from "./dock.js";
import { html } from "./dom.js";
import { Hints } from "./hints.js";
import { listenForKeys } from "./keys.js";
import { button, chip, icon, tool } from "./widgets.js";
import { say } from "./words.js";

const STRAY_TAP_MS = 500;

/** Catches repeated taps on a button that is about to go, so that they do not land on the next round. */
function shield(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  let timer;
  const linger = () => {
    clearTimeout(timer);
    timer = setTimeout(() => cover.remove(), STRAY_TAP_MS);
  };
  const cover = html("div", { class: "shield", onpointerdown: linger });
  cover.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  document.body.append(cover);
  linger();
}

export class Table {
  status = html("div", { class: "counters" });
  stage = html("div", { class: "stage" });
  dock = new Dock();
  over = false;
  #visit;
  #board;

  /** `visit` holds the campaign, the track and ticket, and the screen's `redraw` and `signal`. */
  constructor(visit, { board, entry, art }) {
    const { game, page, progress } = visit.campaign;
    this.#visit = visit;
    this.#board = board;
    this.entry = entry;
    this.art = art;
    this.signal = visit.signal;
    this.saved = progress.playOn(board, (play) => page.fits(play, entry));
    this.hints = new Hints(game, entry, this.dock);
  }

  /** Lays the round out in `main`, and lets the game's page take over. */
  open(main) {
    const { campaign, ticket, fresh } = this.#visit;
    const solved = !fresh && campaign.progress.hasSolved(ticket.number);
    const label = html("span", { class: `chip ${this.entry.label}` }, say(this.entry.label));
    const status = html("div", { class: "status" }, label, solved && chip(icon("check"), say("solvedBefore")), this.status);
    const summary = html("summary", {}, say("howToPlay"), icon("down"));
    const rules = html("details", { class: "rules", open: "" }, summary, campaign.page.rules(this));
    main.replaceChildren(status, this.stage, this.dock.element, rules);
    main.dataset.board = this.#board;
    const keys = { ...campaign.page.mount(this), Escape: () => this.hints.close() };
    if (campaign.page.hasFreshMode) this.dock.tools.append(...this.#modeTools());
    listenForKeys(() => (this.over ? {} : keys), this.signal);
    this.signal.addEventListener("abort", () => this.hints.close());
  }

  save(play) {
    this.#visit.campaign.progress.keepPlay(this.#board, play);
  }

  /** The win is saved at once, against this table's own round. The button only shows what comes next. */
  win(text) {
    const { track, ticket, fresh, redraw } = this.#visit;
    this.save(null);
    track.win(ticket);
    this.#end("won", say("won"), text, [button("primary", redraw, say(fresh ? "nextFresh" : "nextRound"), icon("next"))]);
  }

  /** `revealed` says that the answer has been shown, so that the player may as well move on. */
  lose(title, text, { revealed = false } = {}) {
    const again = () => {
      this.save(null);
      this.#visit.redraw();
    };
    const onward = revealed && button("primary", () => this.#pass(), say("nextRound"), icon("next"));
    this.#end("lost", title, text, [button(onward ? "" : "primary", again, say("again")), onward].filter(Boolean));
  }

  #pass() {
    this.save(null);
    this.#visit.track.pass(this.#visit.ticket);
    this.#visit.redraw();
  }

  #modeTools() {
    const { campaign, fresh } = this.#visit;
    const go = (hash) => () => location.replace(`#${hash}`);
    if (!fresh) return [tool("shuffle", say("fresh"), go(`${campaign.game}/fresh`))];
    return [tool("shuffle", say("nextFresh"), () => this.#pass()), tool("undo", say("campaign"), go(campaign.game))];
  }

  #end(outcome, title, text, buttons) {
    this.over = true;
    this.hints.close();
    this.stage.classList.add(outcome);
    const words = html("div", { id: "result-text" }, html("h2", {}, title), html("p", {}, text));
    const panel = html("section", { class: `panel result ${outcome}` }, words, html("div", { class: "actions" }, buttons));
    for (const one of buttons) one.addEventListener("click", () => shield(one), { capture: true });
    buttons.at(-1).setAttribute("aria-describedby", words.id);
    this.dock.show(panel, buttons.at(-1));
  }
}
