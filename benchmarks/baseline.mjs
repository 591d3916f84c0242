// The yardstick for speed: Queens boards by TigerDocu's published method, on Node.
//
// Place the queens, grow a region around each at random, and while a second solution exists, give one of its cells to
// a neighbouring region. Nothing is graded, so a board here is less work than a round of Roundsmith's.
//
//     node benchmarks/baseline.mjs SIZE SECONDS [--boards]
//
// The last line is JSON with `ms_per_board`, in CPU time. --boards first prints each board as a JSON list of rows.

const size = Number.parseInt(process.argv[2], 10);
const budgetSeconds = Number(process.argv[3]);
const cellCount = size * size;
const MOVES_A_BOARD = 40 * cellCount;
const SECONDS_A_BOARD = 2; // Then it starts again, or one unlucky board could take most of a run.

/** @returns {number} */
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

let seed = 1;
/**
 * Lehmer's generator, seeded so that runs time much the same boards.
 * @param {number} count
 */
function pick(count) {
  seed = (seed * 48271) % 2147483647;
  return seed % count;
}

/**
 * Removes a random item and gives it.
 * @param {number[]} items
 */
function draw(items) {
  const index = pick(items.length);
  const item = items[index];
  items[index] = items[items.length - 1];
  items.length -= 1;
  return item;
}

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];

const neighbours = upTo(cellCount).map((cell) =>
  upTo(cellCount).filter(
    (other) =>
      Math.abs((cell % size) - (other % size)) + Math.abs(Math.floor(cell / size) - Math.floor(other / size)) === 1,
  ),
);

/** @returns {number[]} Each row's queen, as a cell. */
function placeQueens() {
  const unused = upTo(size);
  const columns = upTo(size).map(() => draw(unused));
  const touching = columns.slice(1).some((column, above) => Math.abs(column - columns[above]) === 1);
  return touching ? placeQueens() : columns.map((column, row) => row * size + column);
}

/** A region's number is the row of its queen. */
class Board {
  constructor() {
    this.queens = placeQueens();
    this.regionOf = new Uint8Array(cellCount).fill(size);
    this.areas = new Uint16Array(size).fill(1);
    const edges = [];
    for (const [region, queen] of this.queens.entries()) {
      this.regionOf[queen] = region;
      edges.push(...neighbours[queen].map((cell) => cell * size + region));
    }
    while (edges.length > 0) {
      const edge = draw(edges);
      const [cell, region] = [Math.floor(edge / size), edge % size];
      if (this.regionOf[cell] === size) {
        this.regionOf[cell] = region;
        this.areas[region] += 1;
        edges.push(...neighbours[cell].map((next) => next * size + region));
      }
    }
  }

  /** @returns {number[] | null} The cells of a solution that is not the queens. */
  secondSolution() {
    const { regionOf, queens } = this;
    const all = (1 << size) - 1;
    // The regions that have no cell in that row or below: a search that has not used them by then is lost.
    const closed = new Int32Array(size + 1).fill(all);
    for (let cell = cellCount - 1, left = all; cell >= 0; cell -= 1) {
      left &= ~(1 << regionOf[cell]);
      if (cell % size === 0) closed[cell / size] = left;
    }
    const cells = [...queens];
    /** @type {(row: number, usedColumns: number, usedRegions: number, above: number) => boolean} */
    const extend = (row, usedColumns, usedRegions, above) => {
      if (closed[row] & ~usedRegions) return false;
      if (row === size) return cells.some((cell, index) => cell !== queens[index]);
      let options = all & ~(usedColumns | (above << 1) | (above >> 1));
      while (options !== 0) {
        const column = options & -options;
        options ^= column;
        const cell = row * size + 31 - Math.clz32(column);
        const region = 1 << regionOf[cell];
        cells[row] = cell;
        if (!(usedRegions & region) && extend(row + 1, usedColumns | column, usedRegions | region, column)) return true;
      }
      return false;
    };
    return extend(0, 0, 0, 0) ? cells : null;
  }

  /**
   * Whether the cell's region would fall apart, or lose its queen, without it.
   * @param {number} cell
   */
  holdsItsRegion(cell) {
    const region = this.regionOf[cell];
    if (cell === this.queens[region]) return true;
    const visited = new Uint8Array(cellCount);
    const reached = [this.queens[region]];
    visited[cell] = visited[reached[0]] = 1;
    for (const at of reached) {
      for (const next of neighbours[at]) {
        if (visited[next] || this.regionOf[next] !== region) continue;
        visited[next] = 1;
        reached.push(next);
      }
    }
    return reached.length < this.areas[region] - 1;
  }

  /**
   * Gives one of the cells to a region beside it. False if none can go.
   * @param {number[]} cells
   */
  giveAwayOneOf(cells) {
    while (cells.length > 0) {
      const cell = draw(cells);
      const takers = neighbours[cell]
        .map((next) => this.regionOf[next])
        .filter((region) => region !== this.regionOf[cell]);
      if (takers.length > 0 && !this.holdsItsRegion(cell)) {
        this.areas[this.regionOf[cell]] -= 1;
        this.regionOf[cell] = draw(takers);
        this.areas[this.regionOf[cell]] += 1;
        return true;
      }
    }
    return false;
  }

  /**
   * Whether it came down to one solution before its moves or the time ran out.
   * @param {number} deadline
   */
  repair(deadline) {
    for (let move = 1; move <= MOVES_A_BOARD; move += 1) {
      const second = this.secondSolution();
      if (second === null) return true;
      const moved = this.giveAwayOneOf(second) || this.giveAwayOneOf(upTo(cellCount));
      if (!moved || (move % 8 === 0 && cpuSeconds() > deadline)) break;
    }
    return false;
  }

  rows() {
    const letters = [...this.regionOf].map((region) => String.fromCharCode(65 + region)).join("");
    return upTo(size).map((row) => letters.slice(row * size, (row + 1) * size));
  }
}

if (!(size >= 4 && size <= 16 && budgetSeconds > 0)) {
  console.error("usage: node baseline.mjs SIZE SECONDS [--boards], with a SIZE from 4 to 16");
  process.exit(2);
}
const started = cpuSeconds();
let boards = 0;
while (cpuSeconds() - started < budgetSeconds) {
  const board = new Board();
  if (board.repair(Math.min(started + budgetSeconds, cpuSeconds() + SECONDS_A_BOARD))) {
    boards += 1;
    if (process.argv.includes("--boards")) console.log(JSON.stringify(board.rows()));
  }
}
const milliseconds = 1000 * (cpuSeconds() - started);
console.log(JSON.stringify({ size, boards, ms_per_board: boards > 0 ? milliseconds / boards : null }));
