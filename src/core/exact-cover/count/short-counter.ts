import { ForcedColumns } from './forced-columns.js';
import type { Packed } from './packed.js';
import type { Counter, Tally } from './tally.js';
import { bitCount, lowBits, lowestBit } from './words.js';
import { zeros } from './zeros.js';

const MOST_ROWS_A_COLUMN = 30;
/** The other two bits are set once a column needs no row, so that it never looks small. */
const SETTLED = 3 << MOST_ROWS_A_COLUMN;
/** Each branch copies all the columns, so this bounds its cost. */
const MOST_COLUMNS = 2500;

/** Whether every column fits in a word, as in sudoku and most pencil puzzles. */
export function isShort({ columns, sizes, colors }: Packed): boolean {
  if (colors > 0 || columns > MOST_COLUMNS) return false;
  for (let column = 0; column < columns; column++) {
    if (sizes[column] > MOST_ROWS_A_COLUMN) return false;
  }
  return true;
}

/**
 * Counts the solutions of a matrix with short columns and no colours.
 *
 * A column is one word, with a bit for each of its live rows, and those words are the whole state.
 * A word that falls to 0 is a dead end, and one that falls to a single bit is noted as *forced*.
 * Forced rows are taken one after another, with nothing saved for undoing; only a true branch copies
 * the words, to put them back.
 */
export class ShortCounter implements Counter {
  private readonly live: Int32Array;
  /** Where each 1 lies in `live`: 32 × column + bit. */
  private readonly slotOf: Int32Array;
  /** The row of a column's bit b is `entryRow[firstEntry[column] + b]`. */
  private readonly firstEntry: Int32Array;
  private readonly entryRow: Int32Array;
  private readonly forced: ForcedColumns;
  private readonly branches: Branch[] = [];
  /** The words as they stood at each branch. */
  private readonly copies: Int32Array[] = [];
  private hasStarted = false;

  constructor(
    private readonly packed: Packed,
    private readonly tally: Tally,
  ) {
    const { columns, rows, firstOne, columnOf, sizes } = packed;
    this.live = zeros(columns);
    this.forced = new ForcedColumns(columns);
    const slotOf = (this.slotOf = zeros(columnOf.length));
    const firstEntry = (this.firstEntry = zeros(columns));
    const entryRow = (this.entryRow = zeros(columnOf.length));
    const filled = zeros(columns);

    for (let column = 1; column < columns; column++) {
      firstEntry[column] = firstEntry[column - 1] + sizes[column - 1];
    }
    for (let row = 0, one = 0; row < rows; row++) {
      for (const end = firstOne[row + 1]; one < end; one++) {
        const column = columnOf[one];
        const bit = filled[column]++;
        slotOf[one] = (column << 5) | bit;
        entryRow[firstEntry[column] + bit] = row;
      }
    }
  }

  next(): boolean {
    const { live, branches, tally } = this;
    if (!this.hasStarted && this.start()) return true;
    while (branches.length > 0) {
      const branch = branches[branches.length - 1];
      const { column, untried } = branch;
      tally.depth = branch.depth;
      if (untried === 0) {
        tally.remember();
        branches.pop();
        continue;
      }
      const copy = (this.copies[branches.length - 1] ??= zeros(live.length));
      if (branch.isFirstTry) copy.set(live);
      else live.set(copy);
      branch.isFirstTry = false;
      branch.untried = untried & (untried - 1);
      this.forced.clear();
      if (this.choose(column, untried) && this.descend()) return true;
    }
    return false;
  }

  private start(): boolean {
    const { primaries, columns, sizes } = this.packed;
    this.hasStarted = true;
    for (let column = 0; column < columns; column++) {
      this.live[column] = lowBits(sizes[column]);
      if (column >= primaries) this.live[column] |= SETTLED;
      else if (sizes[column] === 1) this.forced.add(column);
      else if (sizes[column] === 0) return false;
    }
    return this.descend();
  }

  /** Takes the forced rows, and opens a branch. Returns whether it has a solution or recalls one. */
  private descend(): boolean {
    const { live, forced, tally } = this;
    for (let column; (column = forced.take()) >= 0;) {
      if (!(live[column] & SETTLED) && !this.choose(column, live[column])) return false;
    }
    const column = this.smallestColumn();
    if (column < 0) return tally.addSolution();
    if (tally.recall()) return true;
    this.branches.push({ column, untried: live[column], depth: tally.depth, isFirstTry: true });
    return false;
  }

  /** No column is empty and none is forced, so two rows cannot be beaten. */
  private smallestColumn(): number {
    const { live } = this;
    let best = -1;
    let least = MOST_ROWS_A_COLUMN + 1;
    for (let column = 0; column < this.packed.primaries && least > 2; column++) {
      if (live[column] & SETTLED || bitCount(live[column]) >= least) continue;
      best = column;
      least = bitCount(live[column]);
    }
    return best;
  }

  /** Takes the first of some rows of a column. It stops, with `false`, at a dead end. */
  private choose(column: number, rows: number): boolean {
    const { live, slotOf, firstEntry, entryRow, forced } = this;
    const { firstOne } = this.packed;
    const row = entryRow[firstEntry[column] + lowestBit(rows)];
    this.tally.addTry(row);
    const start = firstOne[row];
    const end = firstOne[row + 1];
    for (let one = start; one < end; one++) {
      const slot = slotOf[one];
      live[slot >> 5] = (live[slot >> 5] ^ (1 << slot)) | SETTLED;
    }
    for (let one = start; one < end; one++) {
      const covered = slotOf[one] >> 5;
      for (let rivals = live[covered] & ~SETTLED; rivals !== 0; rivals &= rivals - 1) {
        const rival = entryRow[firstEntry[covered] + lowestBit(rivals)];
        for (let its = firstOne[rival], stop = firstOne[rival + 1]; its < stop; its++) {
          const slot = slotOf[its];
          const left = (live[slot >> 5] ^= 1 << slot);
          if (left === 0) return false;
          if ((left & (left - 1)) === 0) forced.add(slot >> 5);
        }
      }
    }
    return true;
  }
}

/** A column whose rows are being tried, after `depth` chosen ones. */
interface Branch {
  readonly column: number;
  readonly depth: number;
  untried: number;
  isFirstTry: boolean;
}
