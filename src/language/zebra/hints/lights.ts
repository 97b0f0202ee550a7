import type { Cell } from '../../../core/zebra/cell.js';

/** What the board shows for one beat of a hint. */
export interface Lights {
  readonly clues?: readonly number[];
  /** Values whose headings are lit, and their whole lines too where no cell is. */
  readonly values?: readonly number[];
  /** The cells of the rows and columns to look along. */
  readonly lines?: readonly Cell[];
  /** The marks that the beat rests on. */
  readonly because?: readonly Cell[];
  /** The cells that it is about, or that it decides. */
  readonly moves?: readonly Cell[];
  /** The cells that clash. */
  readonly wrong?: readonly Cell[];
  /** All the ghost marks that stand at this beat. They are drawn, and never written to the game. */
  readonly supposed?: readonly (readonly [Cell, 'yes' | 'no'])[];
}

/** Every cell that has to be in sight, the most telling first. */
export function litCells({ wrong = [], moves = [], because = [], lines = [] }: Lights): Cell[] {
  return [...wrong, ...moves, ...because, ...lines];
}

/** How a cell is lit, as the names of its classes. `values` are its own two. */
export function lightOf(lights: Lights, cell: Cell, values: number[]): string {
  if (lights.wrong?.includes(cell)) return 'wrong';
  if (lights.moves?.includes(cell)) return 'move';
  if (lights.because?.includes(cell)) return 'because';
  if (lights.lines?.includes(cell)) return 'lit';
  const count = values.filter((value) => lights.values?.includes(value)).length;
  return count > 0 && litCells(lights).length === 0 ? ['lit', 'lit crossing'][count - 1] : '';
}
