// The Queens page: joins the board, the tools and the hints to the rules of play.

import { fill, flash } from "../../shell/dom.js";
import { arrowActions } from "../../shell/keys.js";
import { chip, notify, setAvailable, tally, tool } from "../../shell/widgets.js";
import { Board } from "./board.js";
import { listenForGestures } from "./gestures.js";
import * as moves from "./play.js";
import { BLANK, CROSS, HEARTS, TIGER, cellsWith } from "./play.js";
import { say } from "./words.js";

export { fits } from "./play.js";
export { cover, rules } from "./rules.js";
export { say };

export function mount(table) {
  const { entry, hints } = table;
  const { size } = entry;
  const board = new Board(entry, table.art, table.signal);
  let play = table.saved ?? moves.start(entry);
  let firstTap = null; // The play before and after the last tap, if that tap began a run on a blank cell.
  let drag = null; // The play before the drag, and the cells it has passed: all of it is one step to undo.

  const tools = {
    undo: tool("undo", say("undo"), undo),
    pencil: tool("pencil", say("pencil"), togglePencil),
    clear: tool("clear", say("clear"), () => change(moves.clear(play))),
    hint: tool("hint", say("hint"), askHint),
  };

  function draw() {
    const count = cellsWith(play.marks, TIGER).length;
    board.show(play);
    fill(table.status, chip(say("tigers", { count, size })), tally("heart", play.hearts, HEARTS, say("hearts", play)));
    tools.pencil.setAttribute("aria-pressed", play.pencilling);
    setAvailable(tools.undo, play.past.length > 0);
    if (moves.isWon(play, entry)) table.win(say("won", { size }));
    else if (!play.hearts) table.lose(say("lost"), say("lostText"));
  }

  function change(next) {
    if (table.over) return;
    hints.close();
    play = next;
    table.save(play);
    draw();
  }

  function placeTiger(from, cell) {
    const next = moves.placeTiger(from, cell, entry);
    if (next.hearts < from.hearts) {
      flash(board.cells[cell], "wrong");
      if (next.hearts) notify(say("wrong", next));
    }
    change(next);
  }

  function tap(cell, count) {
    if (count === 2 && firstTap?.after === play) return placeTiger(firstTap.before, cell);
    const before = play;
    change(moves.toggleCross(play, cell));
    firstTap = count === 1 && moves.isBlank(before, cell) ? { before, after: play } : null;
  }

  function dragOver(cells, isFirst) {
    if (isFirst || drag.after !== play) drag = { before: play, cells: new Set() };
    for (const cell of cells) drag.cells.add(cell);
    change(moves.cross(drag.before, [...drag.cells]));
    drag.after = play;
  }

  function undo() {
    change(moves.undo(play));
  }

  function togglePencil() {
    const next = moves.togglePencil(play);
    if (next.pencil !== play.pencil) notify(say("pencilGone"));
    change(next);
  }

  function askHint() {
    const places = (mark) => cellsWith(play.marks, mark).map((cell) => board.placeOf(cell));
    hints.ask({ tigers: places(TIGER), crosses: places(CROSS) }, { draw: (card) => board.showCard(card), offer });
  }

  function offer(hint) {
    const marked = (places, mark) => places.map((place) => [board.cellAt(place), mark]);
    const changes = [...marked(hint.clear, BLANK), ...marked(hint.cross, CROSS), ...marked(hint.place, TIGER)];
    return changes.length ? { label: say("follow"), take: () => change(moves.follow(play, changes)) } : null;
  }

  const atCursor = (act) => () => board.cursor.focused && act(board.cursor.index);
  const crossKey = atCursor((cell) => change(moves.toggleCross(play, cell)));
  const eraseKey = atCursor((cell) => change(moves.erase(play, cell)));
  const tigerKey = atCursor((cell) => (play.marks[cell] === CROSS ? notify(say("crossed")) : placeTiger(play, cell)));

  table.stage.append(board.picture.element);
  fill(table.dock.tools, Object.values(tools));
  listenForGestures(board.grid, size, { tap, drag: dragOver });
  draw();
  return {
    ...arrowActions((across, down) => board.cursor.move(across, down)),
    " ": crossKey,
    x: crossKey,
    Enter: tigerKey,
    t: tigerKey,
    Backspace: eraseKey,
    Delete: eraseKey,
    p: togglePencil,
    z: undo,
    h: askHint,
  };
}
