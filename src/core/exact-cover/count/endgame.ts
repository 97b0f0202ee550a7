import { NO_COLOR, type Packed } from './packed.js';
import type { Tally } from './tally.js';
import { bitCount, lowBits, lowestBit } from './words.js';
import { zeros } from './zeros.js';

/**
 * The last levels of a crowded search, with 32 rows and 32 open columns at most. Both are numbered
 * afresh, so that the whole state is two words: the live rows and the open columns. The inner
 * loop has `lowestBit` written out, because a call into another module is slower.
 */
export class Endgame {
  /** The problem's row and column that each bit stands for. The caller fills in the rows. */
  readonly rowAt = zeros(32);
  private readonly columnAt = zeros(32);
  /** By the problem's numbers: each open column's bit, and the rows of each column and colour. */
  private readonly bitOf: Int32Array;
  private readonly rowsIn: Int32Array;
  private readonly columnsOf = zeros(32);
  /** Four numbers for each branch that has rows left to try: those of `push`. */
  private readonly stack = zeros(4 * 32);
  private top = 0;

  constructor(
    private readonly packed: Packed,
    private readonly tally: Tally,
  ) {
    this.bitOf = zeros(packed.columns);
    this.rowsIn = zeros(packed.columns + packed.colors);
  }

  /** Sets out the first `rows` of `rowAt` and a stretch of `open` columns, to branch on `column`. */
  begin(rows: number, open: Int32Array, openAt: number, openEnd: number, column: number): void {
    const { rowAt, columnAt, bitOf, rowsIn, columnsOf } = this;
    const { firstOne, columnOf, colorOf, colors } = this.packed;
    for (let i = 0; i < openEnd - openAt; i++) bitOf[(columnAt[i] = open[openAt + i])] = 1 << i;
    rowsIn.fill(0);
    for (let i = 0; i < rows; i++) {
      let columns = 0;
      for (let one = firstOne[rowAt[i]], end = firstOne[rowAt[i] + 1]; one < end; one++) {
        columns |= bitOf[columnOf[one]];
        rowsIn[columnOf[one]] |= 1 << i;
        if (colors > 0 && colorOf[one] !== NO_COLOR) rowsIn[colorOf[one]] |= 1 << i;
      }
      columnsOf[i] = columns;
    }
    this.push(lowBits(rows), lowBits(openEnd - openAt), rowsIn[column], this.tally.depth);
  }

  /** Goes on to the next solution, and returns `false` if there is none. */
  next(): boolean {
    const { rowAt, columnAt, rowsIn, columnsOf, stack, tally } = this;
    while (this.top > 0) {
      const top = (this.top -= 4);
      let live = stack[top];
      let open = stack[top + 1];
      let untried = stack[top + 2];
      let depth = stack[top + 3];
      while (untried !== 0) {
        const row = 31 - Math.clz32(untried & -untried);
        untried &= untried - 1;
        tally.depth = depth;
        tally.addTry(rowAt[row]);
        const stillLive = live & ~this.clashing(rowAt[row]);
        const stillOpen = open & ~columnsOf[row];

        // All columns are counted at once: those with at least one live row, two, and three.
        let once = 0;
        let twice = 0;
        let thrice = 0;
        for (let rest = stillLive; rest !== 0; rest &= rest - 1) {
          const columns = columnsOf[31 - Math.clz32(rest & -rest)];
          thrice |= twice & columns;
          twice |= once & columns;
          once |= columns;
        }
        if (once !== stillOpen) continue;
        if (untried !== 0) this.push(live, open, untried, depth);
        if (stillOpen === 0) return tally.addSolution();
        live = stillLive;
        open = stillOpen;
        const smallest = once ^ twice || twice ^ thrice || this.smallestColumn(live, open);
        untried = live & rowsIn[columnAt[31 - Math.clz32(smallest & -smallest)]];
        depth++;
      }
    }
    return false;
  }

  private push(live: number, open: number, untried: number, depth: number): void {
    const { stack, top } = this;
    stack[top] = live;
    stack[top + 1] = open;
    stack[top + 2] = untried;
    stack[top + 3] = depth;
    this.top = top + 4;
  }

  /** The rows that clash with a row of the problem. */
  private clashing(row: number): number {
    const { rowsIn } = this;
    const { firstOne, columnOf, colorOf, colors } = this.packed;
    let rows = 0;
    for (let one = firstOne[row], end = firstOne[row + 1]; one < end; one++) {
      const agreeing = colors > 0 && colorOf[one] !== NO_COLOR ? rowsIn[colorOf[one]] : 0;
      rows |= rowsIn[columnOf[one]] & ~agreeing;
    }
    return rows;
  }

  /** The bit of the open column with the fewest live rows, the leftmost on a tie. */
  private smallestColumn(live: number, open: number): number {
    let best = 0;
    for (let least = 33; open !== 0; open &= open - 1) {
      const size = bitCount(this.rowsIn[this.columnAt[lowestBit(open)]] & live);
      if (size >= least) continue;
      least = size;
      best = open & -open;
    }
    return best;
  }
}
