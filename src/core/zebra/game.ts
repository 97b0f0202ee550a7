import { range } from '../shared/range.js';
import { cellOf, valuesOf, type Cell, type Marks, type Placement } from './cell.js';
import type { Puzzle } from './puzzle.js';

const MARKS = ['blank', 'no', 'yes', 'pencil-no', 'pencil-yes'] as const;

/** A pencil mark is a guess: it crosses nothing out, and is never judged. */
export type Mark = (typeof MARKS)[number];

/** One thing that can be undone. It is saved as it stands here. */
export interface Move {
  readonly cells?: readonly (readonly [Cell, Mark])[];
  /** Clues, by index, and whether each is now struck through. */
  readonly clues?: readonly (readonly [number, boolean])[];
}

/** Where a list of moves leads. */
export interface Board {
  /** Every cell that the player has marked. */
  readonly cells: ReadonlyMap<Cell, Mark>;
  /** The same without the pencil marks. */
  readonly marks: Marks;
  readonly struck: ReadonlySet<number>;
}

export function sizeOf(puzzle: Puzzle): number {
  return puzzle.categories[0].values.length;
}

/** The numbers of a category's values. */
export function valuesIn(category: number, size: number): number[] {
  return range(size).map((index) => category * size + index);
}

export function boardAfter(moves: readonly Move[]): Board {
  const cells = new Map<Cell, Mark>();
  const struck = new Set<number>();
  for (const move of moves) {
    for (const [cell, mark] of move.cells ?? []) {
      if (mark === 'blank') cells.delete(cell);
      else cells.set(cell, mark);
    }
    for (const [clue, isStruck] of move.clues ?? []) struck[isStruck ? 'add' : 'delete'](clue);
  }
  const marks = new Map<Cell, 'yes' | 'no'>();
  for (const [cell, mark] of cells) if (mark === 'yes' || mark === 'no') marks.set(cell, mark);
  return { cells, marks, struck };
}

export function isMoveOf(puzzle: Puzzle, data: unknown): data is Move {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return false;
  const size = sizeOf(puzzle);
  const isCell = (cell: number, mark: unknown): boolean => {
    const [a, b] = valuesOf(cell).map((value) => Math.floor(value / size));
    return a < b && b < puzzle.categories.length && MARKS.includes(mark as Mark);
  };
  // A struck clue that the author has since taken out must not cost the player their marks.
  const isClue = (_: number, isStruck: unknown): boolean => typeof isStruck === 'boolean';
  const all = (list: unknown, fits: typeof isCell): boolean =>
    Array.isArray(list) &&
    list.every((item) => Number.isInteger(item?.[0]) && item[0] >= 0 && fits(item[0], item[1]));
  const { cells = [], clues = [] } = data as Move;
  return all(cells, isCell) && all(clues, isClue);
}

/** A restart is a move like any other, so that it can be undone. */
export function clearing({ cells, struck }: Board): Move {
  return {
    cells: [...cells.keys()].map((cell) => [cell, 'blank']),
    clues: [...struck].map((clue) => [clue, false]),
  };
}

/** The move that puts down these ✓ and ✗ marks. */
export function marking({ yes, no }: { yes: readonly Cell[]; no: readonly Cell[] }): Move {
  const each = (cells: readonly Cell[], mark: Mark): [Cell, Mark][] =>
    cells.map((cell) => [cell, mark]);
  return { cells: [...each(yes, 'yes'), ...each(no, 'no')] };
}

/** The other cells of a cell's row and column in its block. */
export function rivalsOf(cell: Cell, size: number): Cell[] {
  const [a, b] = valuesOf(cell);
  const line = (fixed: number, moving: number): Cell[] =>
    valuesIn(Math.floor(moving / size), size).map((value) => cellOf(fixed, value));
  return [...line(a, b), ...line(b, a)].filter((other) => other !== cell);
}

/** The cells that the ✓ marks cross out. They are derived, so they go when their ✓ goes. */
export function crossedOut(marks: Marks, size: number): Set<Cell> {
  const crossed = new Set<Cell>();
  for (const [cell, mark] of marks) {
    if (mark === 'yes') for (const rival of rivalsOf(cell, size)) crossed.add(rival);
  }
  return crossed;
}

function isTrueIn(placement: Placement, cell: Cell): boolean {
  const [a, b] = valuesOf(cell);
  return placement[a] === placement[b];
}

export function mistakesIn(marks: Marks, solution: Placement): Cell[] {
  return [...marks.keys()].filter(
    (cell) => isTrueIn(solution, cell) !== (marks.get(cell) === 'yes'),
  );
}

/** The ✓ marks of an answer, in every block. */
export function ticksOf(placement: Placement): Cell[] {
  return placement.flatMap((house, a) =>
    placement.flatMap((other, b) => (a < b && house === other ? [cellOf(a, b)] : [])),
  );
}

/** The player's answer, once each value has its house and no ✓ disagrees. It may be wrong. */
export function markedAnswer(puzzle: Puzzle, marks: Marks): Placement | undefined {
  const size = sizeOf(puzzle);
  const ticks = [...marks.keys()].filter((cell) => marks.get(cell) === 'yes');
  const placement = range(size * puzzle.categories.length).map((value) =>
    value < size ? value : -1,
  );
  for (const [a, b] of ticks.map(valuesOf)) if (a < size) placement[b] = a;
  const isWhole = !placement.includes(-1) && ticks.every((cell) => isTrueIn(placement, cell));
  return isWhole ? placement : undefined;
}
