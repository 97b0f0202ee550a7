import type { Hint } from '../../shared/hint.js';
import type { Work } from '../../shared/work.js';
import type { Marks } from '../cell.js';
import type { Deduction } from '../deduce/deduction.js';
import { nextDeduction } from '../deduce/next-deduction.js';
import { marking, type Move } from '../game.js';
import type { Puzzle } from '../puzzle.js';
import { explainDeduction } from '../wording/explain.js';
import type { Lights } from './lights.js';

/** The easiest step from the player's marks, as a hint in the language of that tag. */
export function* hintFor(
  puzzle: Puzzle,
  marks: Marks,
  language?: string,
): Work<Hint<Move, Lights> | undefined> {
  const step = yield* nextDeduction(puzzle, marks);
  yield;
  return step && hintForStep(puzzle, [step], 0, language);
}

/** A step of `deduce` as a hint, for the walk-through and the figures. */
export function hintForStep(
  puzzle: Puzzle,
  steps: readonly Deduction[],
  index: number,
  language?: string,
): Hint<Move, Lights> {
  const step = steps[index];
  const { look, why, move } = explainDeduction(puzzle, step, language);
  const { clues, because, yes, no } = step;
  const lights = { clues, because, moves: [...yes, ...no] };
  return {
    beats: [
      { text: look, lights: { clues, because } },
      { text: why, lights },
    ],
    move: marking(step),
    result: { text: move, lights },
  };
}
