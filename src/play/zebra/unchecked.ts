// All that a puzzle needs if it comes unchecked: validation and the solver. A checked one loads none of it.
import { answerOf } from '../../core/zebra/answer.js';
import type { CheckedPuzzle } from '../../core/zebra/checked-puzzle.js';
import { checkUnworded } from '../../core/zebra/puzzle-json.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';

export { checking } from '../../core/zebra/checking.js';
export { readPuzzleJson } from '../../core/zebra/puzzle-json.js';
export { withoutImages } from '../../core/zebra/pictures.js';

/** A checked puzzle as data that `checking` takes, with its solution as the answer. */
export function asData({ puzzle, solution }: CheckedPuzzle): Puzzle {
  const { categories } = checkUnworded(puzzle);
  return Array.isArray(solution) ? { ...puzzle, answer: answerOf(categories, solution) } : puzzle;
}
