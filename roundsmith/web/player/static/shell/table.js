// One round on the screen. This is all that a game's page sees of the shell.
//
// A page module exports `say`, `cover`, `rules`, `fits(play, entry, round)` and `mount(table)`, and may export
// `hasFreshMode` and `settings`, the names of its switches. `mount` fills `status`, `stage` and `dock.tools`, and returns
// its actions by key name. It must be able to draw a finished play.

import { openRound } from "../kit/index.js";
import { askForLastingStorage } from "./backup.js";
import { Dock } from "./dock.js";
import { html } from "./dom.js";
import { Hints } from "./hints.js";
import { listenForKeys } from "./keys.js";
import { NEW_ATTEMPT } from "./records.js";
import { site } from "./site.js";
import { Stopwatch } from "./stopwatch.js";
import { onOtherTabs } from "./tabs.js";
import { button, clearNotice, icon, tool } from "./widgets.js";
import { say } from "./words.js";

export class Table {
  status = html("div", { class: "counters" });
  stage = html("div", { class: "stage" });
  dock = new Dock();
  over = false;
  #visit;
  #board;
  #play; // The latest that this tab has loaded or saved.
  #wonBefore; // Whether that is a finished play, which has been counted already.
  #stopwatch;

  /** `visit` is described in types.d.ts. */
  constructor(visit, { board, entry, art, kit }) {
    const { game, records, settings } = visit.campaign;
    this.#visit = visit;
    this.#board = board;
    this.entry = entry;
    this.art = art;
    this.round = openRound(game, entry, kit);
    this.settings = settings;
    this.signal = visit.signal;
    this.isFirstRound = !visit.daily && entry.round === 1;
    this.isNewPlayer = visit.campaign.progress.solvedCount === 0;
    // A solved round that is opened anew is played anew, but a day goes on showing its result.
    if (!visit.kept && !visit.daily) records.keepWin(board, null);
    const { play, won } = this.#stored();
    this.saved = this.#play = play;
    this.#wonBefore = won;
    this.hints = new Hints(this.round, this.dock, () => records.changeAttempt(board, ({ hints }) => ({ hints: hints + 1 })));
  }

  /** Lays the round out in `main`, and lets the game's page take over. */
  open(main) {
    const { campaign, ticket, track, fresh, daily } = this.#visit;
    const solved = !fresh && campaign.progress.hasSolved(ticket.number);
    const label = html("span", { class: `chip ${this.entry.label}` }, say(this.entry.label));
    const tick = solved && html("span", { class: "tick", role: "img", "aria-label": say("solvedBefore") }, icon("check"));
    if (daily && !this.#wonBefore) this.#stopwatch = new Stopwatch(campaign.records, this.#board, this.signal);
    const status = html("div", { class: "status" }, label, tick, this.status, this.#stopwatch?.element);
    main.replaceChildren(html("div", { class: "fold" }, status, this.stage, this.dock.element), this.#rules());
    Object.assign(main.dataset, { board: this.#board, round: this.entry.round });
    if (fresh && this.#play && !this.#wonBefore) track.played(ticket);
    const keys = { ...campaign.page.mount(this), Escape: () => this.hints.close() };
    if (campaign.page.hasFreshMode && site.python) this.dock.tools.append(...this.#modeTools());
    listenForKeys(() => (this.over ? {} : keys), this.signal);
    this.signal.addEventListener("abort", () => this.hints.close());
    onOtherTabs(() => this.#followOtherTabs(), this.signal);
  }

  save(play) {
    const { campaign, track, ticket } = this.#visit;
    this.#play = play;
    campaign.progress.keepPlay(this.#board, play);
    track.played(ticket);
    this.#stopwatch?.store();
    askForLastingStorage();
  }

  /** The win is saved at once, against this table's own round. The button only shows what comes next. */
  win(text) {
    const { campaign, track, ticket } = this.#visit;
    const { progress, records } = campaign;
    this.#stopwatch?.stop();
    const attempt = records.attemptOn(this.#board);
    if (!this.#wonBefore) {
      records.keepWin(this.#board, this.#play);
      progress.keepPlay(this.#board, null);
      if (!attempt.revealed) track.win(ticket, attempt);
      records.changeAttempt(this.#board, ({ revealed }) => ({ ...NEW_ATTEMPT, revealed }));
      this.#wonBefore = true;
    }
    const words = attempt.revealed ? [say("practice"), say("answerWasShown")] : [say("won"), track.summary?.(ticket) || text];
    this.#end("won", ...words, track.onward(this.#visit));
  }

  /**
   * `revealed` says that the answer has been shown: the player may as well move on, and a later win does not count.
   * `retry` is the play that the next try starts from.
   */
  lose(title, text, { revealed = false, retry = null } = {}) {
    const { campaign, track, refresh } = this.#visit;
    const again = () => {
      campaign.records.changeAttempt(this.#board, ({ retries }) => ({ retries: retries + 1 }));
      this.save(retry);
      refresh();
    };
    this.#stopwatch?.stop();
    if (this.#play !== this.saved) clearNotice(); // What was said of an earlier miss is no longer true.
    if (revealed) campaign.records.changeAttempt(this.#board, () => ({ revealed }));
    const onward = revealed ? track.onward({ ...this.#visit, next: () => this.#pass() }) : [];
    this.#end("lost", title, text, [button(revealed ? "" : "primary", again, say("again")), ...onward]);
  }

  #stored() {
    const { page, progress, records } = this.#visit.campaign;
    const fits = (play) => page.fits(play, this.entry, this.round);
    const play = progress.playOn(this.#board, fits);
    const win = play ? null : records.winOn(this.#board);
    return win && fits(win) ? { play: win, won: true } : { play, won: false };
  }

  #followOtherTabs() {
    if (!this.#wonBefore && JSON.stringify(this.#stored().play) !== JSON.stringify(this.#play)) this.#visit.refresh();
  }

  #rules() {
    const summary = html("summary", {}, say("howToPlay"), icon("down"));
    const rules = html("details", { class: "rules" }, summary, this.#visit.campaign.page.rules(this));
    rules.open = !this.settings.has("rulesClosed");
    summary.addEventListener("click", () => this.settings.set("rulesClosed", rules.open));
    return rules;
  }

  #pass() {
    this.#visit.campaign.progress.keepPlay(this.#board, null);
    this.#visit.next();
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
    buttons.at(-1).setAttribute("aria-describedby", words.id);
    this.dock.show(panel, buttons.at(-1));
  }
}
