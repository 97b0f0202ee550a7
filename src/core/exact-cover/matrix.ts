import type { Problem } from './problem.js';
import { SmallestColumn } from './smallest-column.js';
import type { MatrixState, RowState } from './step.js';

const STATES: readonly RowState[] = ['live', 'chosen', 'removed', 'ruled-out'];
const LIVE = 0;
const CHOSEN = 1;
const REMOVED = 2;
const RULED_OUT = 3;
const NO_COLOR = 0;
const OPEN = -1;
/** A covered column counts as this large, so that it is never the smallest. */
const COVERED_SIZE = 2 ** 30 - 1;

/**
 * The matrix of a problem as dancing links.
 *
 * Each 1 is a *node*, linked up and down to the other live nodes of its column. Node number c,
 * for each column c, is the *head* of that ring. A node that is unlinked keeps its own two links,
 * and they are enough to link it in again, as long as rows return in the reverse order of their
 * removal. The *trail* records that order.
 */
export class Matrix implements MatrixState {
  readonly chosen: number[] = [];

  // A test compares these four with the links that the view draws, so they have no `#`.
  private readonly up: Int32Array;
  private readonly down: Int32Array;
  private readonly columnOf: Int32Array;
  private readonly rowOf: Int32Array;
  readonly #colorOf: Int32Array;
  /** A row's nodes lie side by side, from `firstNode[row]` up to the next row's. */
  readonly #firstNode: Int32Array;

  /** The open primary columns form one more ring, through `root`. */
  readonly #left: Int32Array;
  readonly #right: Int32Array;
  readonly #root: number;

  readonly #sizes: Int32Array;
  readonly #coverers: Int32Array;
  readonly #states: Uint8Array;
  readonly #trail: number[] = [];
  readonly #smallest: SmallestColumn;

  constructor({ primary, secondary, rows }: Problem) {
    const columns = primary.length + secondary.length;
    const nodes = rows.reduce((sum, row) => sum + row.columns.length, columns);
    const root = (this.#root = primary.length);
    this.#smallest = new SmallestColumn(root, (column) =>
      this.#coverers[column] === OPEN ? this.#sizes[column] : COVERED_SIZE,
    );
    this.#left = new Int32Array(root + 1).map((_, column) => (column + root) % (root + 1));
    this.#right = new Int32Array(root + 1).map((_, column) => (column + 1) % (root + 1));
    this.up = new Int32Array(nodes);
    this.down = new Int32Array(nodes);
    this.columnOf = new Int32Array(nodes);
    this.rowOf = new Int32Array(nodes);
    this.#colorOf = new Int32Array(nodes);
    this.#firstNode = new Int32Array(rows.length + 1).fill(nodes);
    this.#sizes = new Int32Array(columns);
    this.#coverers = new Int32Array(columns).fill(OPEN);
    this.#states = new Uint8Array(rows.length);

    for (let head = 0; head < columns; head++) this.up[head] = this.down[head] = head;
    const colorNumbers = new Map<string, number>();
    let node = columns;
    rows.forEach(({ columns: ones, colors }, row) => {
      this.#firstNode[row] = node;
      for (let i = 0; i < ones.length; i++, node++) {
        const color = colors?.[i];
        if (color && !colorNumbers.has(color)) colorNumbers.set(color, colorNumbers.size + 1);
        this.#colorOf[node] = (color && colorNumbers.get(color)) || NO_COLOR;
        this.rowOf[node] = row;
        this.columnOf[node] = this.down[node] = ones[i];
        this.up[node] = this.up[ones[i]];
        this.#link(node);
      }
    });
  }

  rowState(row: number): RowState {
    return STATES[this.#states[row]];
  }

  coveredBy(column: number): number {
    return this.#coverers[column];
  }

  size(column: number): number {
    return this.#sizes[column];
  }

  liveRows(column: number): number[] {
    const rows: number[] = [];
    for (let node = this.down[column]; node !== column; node = this.down[node]) {
      rows.push(this.rowOf[node]);
    }
    return rows;
  }

  /** The rows that the last chosen row removed. */
  lastRemoved(): number[] {
    const { chosen } = this;
    const trail = this.#trail;
    const states = this.#states;
    const since = trail.slice(trail.lastIndexOf(chosen[chosen.length - 1]) + 1);
    return since.filter((row) => states[row] === REMOVED).sort((a, b) => a - b);
  }

  /** The leftmost open primary column, or `undefined` when all are covered. */
  leftmostColumn(): number | undefined {
    return this.#right[this.#root] === this.#root ? undefined : this.#right[this.#root];
  }

  /** The open primary column with the fewest live rows; the leftmost of them on a tie. */
  smallestColumn(): number | undefined {
    return this.leftmostColumn() === undefined ? undefined : this.#smallest.find();
  }

  /** Adds a live row to the partial solution, covers its columns and removes what clashes. */
  choose(row: number): void {
    this.chosen.push(row);
    this.#remove(row, CHOSEN);
    for (let node = this.#firstNode[row]; node < this.#firstNode[row + 1]; node++) {
      const column = this.columnOf[node];
      // An earlier row gave this column the same colour, and removed the others then.
      if (this.#coverers[column] !== OPEN) continue;
      this.#coverers[column] = row;
      if (column < this.#root) {
        this.#right[this.#left[column]] = this.#right[column];
        this.#left[this.#right[column]] = this.#left[column];
      }
      const color = this.#colorOf[node];
      for (let other = this.down[column]; other !== column; other = this.down[other]) {
        const agrees = color !== NO_COLOR && this.#colorOf[other] === color;
        if (!agrees) this.#remove(this.rowOf[other], REMOVED);
      }
    }
  }

  /** Removes a live row that fails a side condition, until the last chosen row is taken back. */
  ruleOut(row: number): void {
    if (this.#states[row] === LIVE) this.#remove(row, RULED_OUT);
  }

  /** Undoes the last `choose` and everything since, and returns its row. */
  takeBack(): number {
    const row = this.chosen[this.chosen.length - 1];
    this.chosen.pop();
    while (this.#states[row] !== LIVE) this.#restoreLast();
    for (let node = this.#firstNode[row + 1] - 1; node >= this.#firstNode[row]; node--) {
      const column = this.columnOf[node];
      if (this.#coverers[column] !== row) continue;
      this.#coverers[column] = OPEN;
      if (column < this.#root) {
        this.#right[this.#left[column]] = this.#left[this.#right[column]] = column;
      }
    }
    return row;
  }

  /** Back to the whole matrix. */
  reset(): void {
    while (this.chosen.length > 0) this.takeBack();
    while (this.#trail.length > 0) this.#restoreLast();
  }

  #remove(row: number, state: number): void {
    const { up, down } = this;
    this.#states[row] = state;
    this.#trail.push(row);
    for (let node = this.#firstNode[row]; node < this.#firstNode[row + 1]; node++) {
      down[up[node]] = down[node];
      up[down[node]] = up[node];
      this.#resize(this.columnOf[node], -1);
    }
  }

  #restoreLast(): void {
    const row = this.#trail[this.#trail.length - 1];
    this.#trail.pop();
    this.#states[row] = LIVE;
    for (let node = this.#firstNode[row]; node < this.#firstNode[row + 1]; node++) this.#link(node);
  }

  #link(node: number): void {
    this.down[this.up[node]] = this.up[this.down[node]] = node;
    this.#resize(this.columnOf[node], 1);
  }

  /** Covering a column removes the chosen row from it, so this hears of that too. */
  #resize(column: number, change: number): void {
    this.#sizes[column] += change;
    if (column < this.#root) this.#smallest.changed(column);
  }
}
