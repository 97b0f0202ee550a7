import type { Problem } from './problem.js';
import type { MatrixState, RowState } from './step.js';

const STATES: readonly RowState[] = ['live', 'chosen', 'removed', 'ruled-out'];
const LIVE = 0;
const CHOSEN = 1;
const REMOVED = 2;
const RULED_OUT = 3;
const NO_COLOR = 0;
const OPEN = -1;

/**
 * The matrix of a problem as dancing links.
 *
 * Each 1 is a *node*, linked up and down to the other live nodes of its column. Node number c,
 * for each column c, is the *head* of that ring. A node that is unlinked keeps its own two links,
 * so it knows its way back; all that undoing asks is that rows return in the reverse order of
 * their leaving. The *trail* remembers that order.
 */
export class Matrix implements MatrixState {
  readonly chosen: number[] = [];

  private readonly up: Int32Array;
  private readonly down: Int32Array;
  private readonly columnOf: Int32Array;
  private readonly rowOf: Int32Array;
  private readonly colorOf: Int32Array;
  /** A row's nodes lie side by side, from `firstNode[row]` up to the next row's. */
  private readonly firstNode: Int32Array;

  /** The open primary columns form one more ring, through `root`. */
  private readonly left: Int32Array;
  private readonly right: Int32Array;
  private readonly root: number;

  private readonly sizes: Int32Array;
  private readonly coverers: Int32Array;
  private readonly states: Uint8Array;
  private readonly trail: number[] = [];
  /** How many open primary columns have no live row. */
  private starved: number;

  constructor({ primary, secondary, rows }: Problem) {
    const columns = primary.length + secondary.length;
    const nodes = rows.reduce((sum, row) => sum + row.columns.length, columns);
    const root = (this.root = primary.length);
    this.starved = root;
    this.left = new Int32Array(root + 1).map((_, column) => (column + root) % (root + 1));
    this.right = new Int32Array(root + 1).map((_, column) => (column + 1) % (root + 1));
    this.up = new Int32Array(nodes);
    this.down = new Int32Array(nodes);
    this.columnOf = new Int32Array(nodes);
    this.rowOf = new Int32Array(nodes);
    this.colorOf = new Int32Array(nodes);
    this.firstNode = new Int32Array(rows.length + 1).fill(nodes);
    this.sizes = new Int32Array(columns);
    this.coverers = new Int32Array(columns).fill(OPEN);
    this.states = new Uint8Array(rows.length);

    for (let head = 0; head < columns; head++) this.up[head] = this.down[head] = head;
    const colorNumbers = new Map<string, number>();
    let node = columns;
    rows.forEach(({ columns: ones, colors }, row) => {
      this.firstNode[row] = node;
      for (let i = 0; i < ones.length; i++, node++) {
        const color = colors?.[i];
        if (color && !colorNumbers.has(color)) colorNumbers.set(color, colorNumbers.size + 1);
        this.colorOf[node] = (color && colorNumbers.get(color)) || NO_COLOR;
        this.rowOf[node] = row;
        this.columnOf[node] = this.down[node] = ones[i];
        this.up[node] = this.up[ones[i]];
        this.link(node);
      }
    });
  }

  rowState(row: number): RowState {
    return STATES[this.states[row]];
  }

  coveredBy(column: number): number {
    return this.coverers[column];
  }

  size(column: number): number {
    return this.sizes[column];
  }

  liveRows(column: number): number[] {
    const rows: number[] = [];
    for (let node = this.down[column]; node !== column; node = this.down[node]) {
      rows.push(this.rowOf[node]);
    }
    return rows;
  }

  /** The leftmost open primary column, or `undefined` when all are covered. */
  leftmostColumn(): number | undefined {
    return this.right[this.root] === this.root ? undefined : this.right[this.root];
  }

  /** The open primary column with the fewest live rows; the leftmost of them on a tie. */
  smallestColumn(): number | undefined {
    const { right, root, sizes } = this;
    // Nothing beats this size, so the first column that has it ends the scan.
    const least = this.starved > 0 ? 0 : 1;
    let best = right[root];
    for (let column = best; column !== root && sizes[best] > least; column = right[column]) {
      if (sizes[column] < sizes[best]) best = column;
    }
    return best === root ? undefined : best;
  }

  /** Adds a live row to the partial solution, covers its columns and removes what clashes. */
  choose(row: number): void {
    this.chosen.push(row);
    this.remove(row, CHOSEN);
    for (let node = this.firstNode[row]; node < this.firstNode[row + 1]; node++) {
      const column = this.columnOf[node];
      // An earlier row gave this column the same colour, and removed the others then.
      if (this.coverers[column] !== OPEN) continue;
      this.coverers[column] = row;
      if (column < this.root) {
        // It is about to lose all its rows, and that is as it should be.
        this.starved--;
        this.right[this.left[column]] = this.right[column];
        this.left[this.right[column]] = this.left[column];
      }
      const color = this.colorOf[node];
      for (let other = this.down[column]; other !== column; other = this.down[other]) {
        const agrees = color !== NO_COLOR && this.colorOf[other] === color;
        if (!agrees) this.remove(this.rowOf[other], REMOVED);
      }
    }
  }

  /** Removes a live row on a side condition's word, until the last chosen row is taken back. */
  ruleOut(row: number): void {
    if (this.states[row] === LIVE) this.remove(row, RULED_OUT);
  }

  /** Undoes the last `choose` and everything since, and returns its row. */
  takeBack(): number {
    const row = this.chosen[this.chosen.length - 1];
    this.chosen.pop();
    while (this.states[row] !== LIVE) this.restoreLast();
    for (let node = this.firstNode[row + 1] - 1; node >= this.firstNode[row]; node--) {
      const column = this.columnOf[node];
      if (this.coverers[column] !== row) continue;
      this.coverers[column] = OPEN;
      if (column < this.root) {
        this.starved++;
        this.right[this.left[column]] = this.left[this.right[column]] = column;
      }
    }
    return row;
  }

  /** Back to the whole matrix. */
  reset(): void {
    while (this.chosen.length > 0) this.takeBack();
    while (this.trail.length > 0) this.restoreLast();
  }

  private remove(row: number, state: number): void {
    const { up, down } = this;
    this.states[row] = state;
    this.trail.push(row);
    for (let node = this.firstNode[row]; node < this.firstNode[row + 1]; node++) {
      down[up[node]] = down[node];
      up[down[node]] = up[node];
      const column = this.columnOf[node];
      if (--this.sizes[column] === 0 && column < this.root) this.starved++;
    }
  }

  private restoreLast(): void {
    const row = this.trail[this.trail.length - 1];
    this.trail.pop();
    this.states[row] = LIVE;
    for (let node = this.firstNode[row]; node < this.firstNode[row + 1]; node++) this.link(node);
  }

  private link(node: number): void {
    this.down[this.up[node]] = this.up[this.down[node]] = node;
    const column = this.columnOf[node];
    if (this.sizes[column]++ === 0 && column < this.root) this.starved--;
  }
}
