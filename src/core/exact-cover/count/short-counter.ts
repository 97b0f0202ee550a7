import type { Packed } from './packed.js';
import type { Tally } from './tally.js';
import { bitCount, highestBit, lowBits } from './words.js';
import { zeros } from './zeros.js';

const MOST_ROWS_A_COLUMN = 30;
/** The other two bits are set once a column needs no row, so that it never looks small. */
const SETTLED = 3 << MOST_ROWS_A_COLUMN;
/** Each branch copies all the columns and recurses, so this bounds its cost and the depth. */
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
export class ShortCounter {
  private readonly live: Int32Array;
  /** Where each 1 lies in `live`: 32 × column + bit. */
  private readonly slotOf: Int32Array;
  /** The row of a column's bit b is `entryRow[firstEntry[column] + b]`. */
  private readonly firstEntry: Int32Array;
  private readonly entryRow: Int32Array;
  private readonly forced: Int32Array;
  private readonly copies: Int32Array[] = [];

  constructor(
    private readonly packed: Packed,
    private readonly tally: Tally,
  ) {
    const { columns, rows, firstOne, columnOf, sizes } = packed;
    this.live = zeros(columns);
    this.forced = zeros(columns);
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

  count(): void {
    const { primaries, columns, sizes } = this.packed;
    let noted = 0;
    for (let column = 0; column < columns; column++) {
      this.live[column] = lowBits(sizes[column]);
      if (column >= primaries) this.live[column] |= SETTLED;
      else if (sizes[column] === 1) this.forced[noted++] = column;
      else if (sizes[column] === 0) return;
    }
    if (this.tally.isFull) return;
    if (noted === 0 || this.take(this.forced[noted - 1], 0, noted)) this.branch(0);
  }

  private branch(depth: number): void {
    const { live, tally } = this;
    const column = this.smallestColumn();
    if (column < 0) return tally.addSolution();
    const copy = (this.copies[depth] ??= zeros(live.length));
    copy.set(live);
    for (let untried = live[column]; untried !== 0 && !tally.isFull;) {
      const bit = highestBit(untried);
      untried ^= 1 << bit;
      if (this.take(column, bit, 0)) this.branch(depth + 1);
      if (untried !== 0) live.set(copy);
    }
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

  /**
   * Takes the row at a bit of a column, and then the row of each forced column, of which `noted`
   * are known already. Returns `false` at a dead end.
   */
  private take(column: number, bit: number, noted: number): boolean {
    const { live, slotOf, firstEntry, entryRow, forced, tally } = this;
    const { firstOne } = this.packed;
    for (let row = entryRow[firstEntry[column] + bit]; ;) {
      tally.addTry();
      const start = firstOne[row];
      const end = firstOne[row + 1];
      for (let one = start; one < end; one++) {
        const slot = slotOf[one];
        live[slot >> 5] = (live[slot >> 5] ^ (1 << slot)) | SETTLED;
      }
      for (let one = start; one < end; one++) {
        const covered = slotOf[one] >> 5;
        for (let rivals = live[covered] & ~SETTLED; rivals !== 0;) {
          const place = highestBit(rivals);
          rivals ^= 1 << place;
          const rival = entryRow[firstEntry[covered] + place];
          for (let its = firstOne[rival], stop = firstOne[rival + 1]; its < stop; its++) {
            const slot = slotOf[its];
            const left = (live[slot >> 5] ^= 1 << slot);
            if (left === 0) return false;
            if ((left & (left - 1)) === 0) forced[noted++] = slot >> 5;
          }
        }
      }
      while (noted > 0 && live[forced[noted - 1]] & SETTLED) noted--;
      if (noted === 0) return true;
      const next = forced[--noted];
      row = entryRow[firstEntry[next] + highestBit(live[next])];
    }
  }
}
