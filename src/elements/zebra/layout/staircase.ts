import { range } from '../../../core/shared/range.js';
import { cellOf, valuesOf, type Cell } from '../../../core/zebra/cell.js';
import type { ValueLabels } from '../../../core/zebra/value-labels.js';

/** A place in the staircase, counted in cells from its top left. */
export interface GridPosition {
  readonly row: number;
  readonly column: number;
}

/**
 * The standard staircase. The first category heads the top band, against all the others; below it
 * the others follow from the last backwards, each band a block shorter than the one above.
 */
export class Staircase {
  /** The value of each column and of each row. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** The number of blocks along the top, and of bands. */
  readonly span: number;
  readonly size: number;

  constructor({ categories, size }: ValueLabels) {
    const [first, ...others] = categories;
    this.columns = others.flat();
    this.rows = [first, ...others.slice(1).reverse()].flat();
    this.span = others.length;
    this.size = size;
  }

  lengthOf(row: number): number {
    return (this.span - Math.floor(row / this.size)) * this.size;
  }

  has({ row, column }: GridPosition): boolean {
    return row >= 0 && column >= 0 && column < this.lengthOf(row);
  }

  /** The top left position of every block, in reading order. */
  get blocks(): GridPosition[] {
    const { span, size } = this;
    return range(span).flatMap((band) =>
      range(span - band).map((block) => ({ row: band * size, column: block * size })),
    );
  }

  blockOf({ row, column }: GridPosition): GridPosition {
    return { row: row - (row % this.size), column: column - (column % this.size) };
  }

  /** The index in `blocks` of the block that holds a position. */
  blockIndexOf(position: GridPosition): number {
    const { row, column } = this.blockOf(position);
    return this.blocks.findIndex((block) => block.row === row && block.column === column);
  }

  cellAt({ row, column }: GridPosition): Cell {
    return cellOf(this.rows[row], this.columns[column]);
  }

  positionOf(cell: Cell): GridPosition {
    const [a, b] = valuesOf(cell);
    const position = { row: this.rows.indexOf(a), column: this.columns.indexOf(b) };
    return this.has(position)
      ? position
      : { row: this.rows.indexOf(b), column: this.columns.indexOf(a) };
  }
}

const known = new WeakMap<ValueLabels, Staircase>();

/** The same labels give the same object, so that a part can skip what has not changed. */
export function staircaseOf(labels: ValueLabels): Staircase {
  const stairs = known.get(labels) ?? new Staircase(labels);
  known.set(labels, stairs);
  return stairs;
}
