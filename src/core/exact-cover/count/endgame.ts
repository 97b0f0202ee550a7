import { NO_COLOR, type Packed } from './packed.js';
import type { Tally } from './tally.js';
import { bitCount } from './words.js';
import { zeros } from './zeros.js';

/** A choice is 32 × size + column, so that the least of them is the smallest and leftmost. */
const NO_CHOICE = 32 * 33;

/**
 * The last levels of a crowded search, with 32 rows and 32 open columns at most. The state is then
 * two numbers, the live rows and the open columns, and a try is one `&` on each.
 * `31 - Math.clz32(word)` is the highest bit, written out because a call here costs a tenth.
 */
export class Endgame {
  private readonly rowsIn = zeros(32);
  private readonly columnsOf = zeros(32);
  /** The rows that do not clash with each row. */
  private readonly compatibleWith = zeros(32);

  constructor(
    private readonly packed: Packed,
    private readonly tally: Tally,
  ) {}

  /** Records how the live rows clash. `sets` has a word for each column and column colour. */
  setRows(live: number, rowOf: Int32Array, sets: Int32Array): void {
    const { firstOne, columnOf, colorOf } = this.packed;
    for (let rest = live; rest !== 0;) {
      const row = 31 - Math.clz32(rest);
      rest ^= 1 << row;
      let compatible = live;
      for (let one = firstOne[rowOf[row]], end = firstOne[rowOf[row] + 1]; one < end; one++) {
        compatible &= ~sets[columnOf[one]] | (colorOf[one] === NO_COLOR ? 0 : sets[colorOf[one]]);
      }
      this.compatibleWith[row] = compatible;
      this.columnsOf[row] = 0;
    }
  }

  /** Records the live rows of an open column, once `setRows` is done. */
  setColumn(column: number, rows: number): void {
    this.rowsIn[column] = rows;
    for (let rest = rows; rest !== 0;) {
      const row = 31 - Math.clz32(rest);
      rest ^= 1 << row;
      this.columnsOf[row] |= 1 << column;
    }
  }

  /** Tries each of the `untried` rows, and searches what it leaves. */
  branch(live: number, open: number, untried: number): void {
    const { rowsIn, columnsOf, compatibleWith, tally } = this;
    tries: while (untried !== 0 && !tally.isFull) {
      const row = 31 - Math.clz32(untried);
      untried ^= 1 << row;
      tally.addTry();
      const stillLive = live & compatibleWith[row];
      const stillOpen = open & ~columnsOf[row];

      let choice = NO_CHOICE;
      for (let rest = stillOpen; rest !== 0;) {
        const column = 31 - Math.clz32(rest);
        rest ^= 1 << column;
        const rows = rowsIn[column] & stillLive;
        if (rows === 0) continue tries;
        // This is Math.min with no branch, which the processor would often guess wrong.
        const difference = ((bitCount(rows) << 5) | column) - choice;
        choice += difference & (difference >> 31);
      }
      if (choice === NO_CHOICE) {
        tally.addSolution();
      } else if (untried !== 0) {
        this.branch(stillLive, stillOpen, rowsIn[choice & 31] & stillLive);
      } else {
        // Nothing is left to come back to, so this call goes on as the next level.
        live = stillLive;
        open = stillOpen;
        untried = rowsIn[choice & 31] & stillLive;
      }
    }
  }
}
