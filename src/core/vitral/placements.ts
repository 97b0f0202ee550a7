import { range } from '../shared/range.js';
import { dieOf, type Board, type Die } from './die.js';
import type { Setup } from './level.js';

/** The cell and the kind of die that each row of a level's cover stands for. */
export function placementsOf({ dice }: Setup, given: Board = []): { cell: number; die: Die }[] {
  const kinds = [...new Set(dice.map(dieOf))].sort((a, b) => a - b);
  return range(dice.length).flatMap((cell) =>
    kinds.filter((die) => die === (given[cell] ?? die)).map((die) => ({ cell, die })),
  );
}
