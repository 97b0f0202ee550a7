import { ForcedColumns } from './forced-columns.js';
import { NO_COLOR, type Packed } from './packed.js';
import type { Counter, Tally } from './tally.js';
import { zeros } from './zeros.js';

/** Added to the size of a column that needs no row, so that it is never the smallest. */
const SETTLED = 1 << 29;
const NONE = -1;

/**
 * Counts the solutions of any matrix, of any size and to any depth. It is at its best on sparse ones.
 *
 * Each column keeps a fixed list of its 1s, and the number of them that are live. A row leaves by
 * a flag, so there are no links to mend. The moment a size falls to 0 is a dead end, and a column
 * that falls to 1 is noted as *forced*; so most columns are chosen without a look at the others.
 */
export class SparseCounter implements Counter {
  /** A column's entries are those from `firstEntry[column]` up to the next column's. */
  private readonly firstEntry: Int32Array;
  private readonly entryRow: Int32Array;
  private readonly entryColor: Int32Array;
  private readonly sizes: Int32Array;
  private readonly isGone: Int32Array;

  /** The rows that have left, in order. A chosen row stands there as `~row`. */
  private readonly trail: Int32Array;
  private trailLength = 0;
  private readonly forced: ForcedColumns;
  private readonly branches: Branch[] = [];
  private hasStarted = false;
  /** No open column lies to the left of this one. */
  private leftmost = 0;

  constructor(
    private readonly packed: Packed,
    private readonly tally: Tally,
  ) {
    const { primaries, columns, rows, firstOne, columnOf, colorOf } = packed;
    const ones = columnOf.length;
    const firstEntry = (this.firstEntry = zeros(columns + 1));
    const entryRow = (this.entryRow = zeros(ones));
    const entryColor = (this.entryColor = zeros(ones));
    const sizes = (this.sizes = zeros(columns));
    this.isGone = zeros(rows);
    this.trail = zeros(rows);
    this.forced = new ForcedColumns(primaries);

    sizes.set(packed.sizes);
    let end = 0;
    for (let column = 0; column < columns; column++) {
      firstEntry[column] = end += sizes[column];
      if (column >= primaries) sizes[column] += SETTLED;
      else if (sizes[column] === 1) this.forced.add(column);
    }
    firstEntry[columns] = ones;
    for (let row = rows - 1; row >= 0; row--) {
      for (let one = firstOne[row]; one < firstOne[row + 1]; one++) {
        const entry = --firstEntry[columnOf[one]];
        entryRow[entry] = row;
        entryColor[entry] = colorOf[one];
      }
    }
  }

  next(): boolean {
    const { branches, tally } = this;
    if (!this.hasStarted) {
      this.hasStarted = true;
      if (!this.sizes.includes(0) && this.descend()) return true;
    }
    while (branches.length > 0) {
      const branch = branches[branches.length - 1];
      tally.depth = branch.depth;
      if (branch.untried-- === 0) {
        tally.remember();
        branches.pop();
        continue;
      }
      this.backtrackTo(branch);
      const entry = this.firstLive(branch.entry);
      branch.entry = entry + 1;
      if (this.choose(this.entryRow[entry]) && this.descend()) return true;
    }
    return false;
  }

  /** Takes the forced rows, and opens a branch. Returns whether it has a solution or recalls one. */
  private descend(): boolean {
    const { firstEntry, entryRow, sizes, forced, tally } = this;
    for (let column; (column = forced.take()) >= 0;) {
      if (sizes[column] !== 1) continue;
      if (!this.choose(entryRow[this.firstLive(firstEntry[column])])) return false;
    }
    const column = this.smallestColumn();
    if (column === NONE) return tally.addSolution();
    if (tally.recall()) return true;
    const { trailLength, leftmost } = this;
    const entry = firstEntry[column];
    this.branches.push({
      entry,
      untried: sizes[column],
      depth: tally.depth,
      trailLength,
      leftmost,
    });
    return false;
  }

  private firstLive(entry: number): number {
    while (this.isGone[this.entryRow[entry]]) entry++;
    return entry;
  }

  private smallestColumn(): number {
    const { sizes } = this;
    const { primaries } = this.packed;
    while (this.leftmost < primaries && sizes[this.leftmost] >= SETTLED) this.leftmost++;
    let best = NONE;
    let least = SETTLED;
    // None is empty and none is forced, so two rows cannot be beaten.
    for (let column = this.leftmost; column < primaries && least > 2; column++) {
      if (sizes[column] < least) least = sizes[(best = column)];
    }
    return best;
  }

  /** Covers a row's columns and removes what clashes. It stops, with `false`, at a dead end. */
  private choose(row: number): boolean {
    const { firstEntry, entryRow, entryColor, sizes, isGone, trail, forced } = this;
    const { primaries, firstOne, columnOf, colorOf } = this.packed;
    const start = firstOne[row];
    const end = firstOne[row + 1];
    let { trailLength } = this;
    let isViable = true;

    this.tally.addTry(row);
    isGone[row] = 1;
    trail[trailLength++] = ~row;
    for (let one = start; one < end; one++) {
      if (columnOf[one] < primaries) sizes[columnOf[one]] += SETTLED;
    }
    for (let one = start; one < end && isViable; one++) {
      // This row is the only one left in the column.
      if (sizes[columnOf[one]] === SETTLED + 1) continue;
      const color = colorOf[one];
      const last = firstEntry[columnOf[one] + 1];
      for (let entry = firstEntry[columnOf[one]]; entry < last; entry++) {
        const other = entryRow[entry];
        if (isGone[other] || (color !== NO_COLOR && entryColor[entry] === color)) continue;
        isGone[other] = 1;
        trail[trailLength++] = other;
        for (let its = firstOne[other], stop = firstOne[other + 1]; its < stop; its++) {
          const column = columnOf[its];
          const size = --sizes[column];
          if (size > 1) continue;
          if (size === 1) forced.add(column);
          else isViable = false;
        }
      }
    }
    this.trailLength = trailLength;
    return isViable;
  }

  private backtrackTo({ trailLength, leftmost }: Branch): void {
    const { sizes, isGone, trail } = this;
    const { primaries, firstOne, columnOf } = this.packed;
    for (let i = this.trailLength - 1; i >= trailLength; i--) {
      const wasChosen = trail[i] < 0;
      const row = wasChosen ? ~trail[i] : trail[i];
      isGone[row] = 0;
      for (let one = firstOne[row], end = firstOne[row + 1]; one < end; one++) {
        const column = columnOf[one];
        if (!wasChosen) sizes[column]++;
        else if (column < primaries) sizes[column] -= SETTLED;
      }
    }
    this.trailLength = trailLength;
    this.leftmost = leftmost;
    this.forced.clear();
  }
}

/** A column that has rows left to try, from `entry` on, and the state to try them in. */
interface Branch {
  entry: number;
  untried: number;
  readonly depth: number;
  readonly trailLength: number;
  readonly leftmost: number;
}
