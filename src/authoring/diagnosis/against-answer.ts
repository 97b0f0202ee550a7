import type { Work } from '../../core/shared/work.js';
import { factsOfAnswer } from '../../core/zebra/answer.js';
import type { Placement } from '../../core/zebra/cell.js';
import type { Fact, Puzzle } from '../../core/zebra/puzzle.js';
import { solving } from '../../core/zebra/solve.js';

export interface Comparison {
  readonly falseClues: readonly number[];
  /** The answer as a solution of the other clues. Absent if the puzzle has no answer. */
  readonly placement?: Placement;
}

/**
 * Finds the clues that are false in the author's answer. An answer may leave out the houses, and two
 * clues can then be false only together: the `doubtful` ones are tried last, so that they get the blame.
 */
export function* comparingWithAnswer(
  puzzle: Puzzle,
  doubtful: readonly number[],
): Work<Comparison> {
  const { categories, street, clues, answer } = puzzle;
  if (!answer) return { falseClues: [] };
  const held = factsOfAnswer(categories, answer);
  const solvingWith = (facts: readonly Fact[]): ReturnType<typeof solving> =>
    solving({ categories, street, clues: [{ facts: [...held, ...facts] }] });

  const whole = yield* solvingWith(clues.flatMap(({ facts }) => facts));
  if (whole.status !== 'none') return { falseClues: [], placement: whole.placements.at(0) };
  const falseClues: number[] = [];
  const certain = [...clues.keys()].filter((clue) => !doubtful.includes(clue));
  for (const clue of [...certain, ...doubtful]) {
    const { facts } = clues[clue];
    if ((yield* solvingWith(facts)).status === 'none') falseClues.push(clue);
    else held.push(...facts);
  }
  return { falseClues: falseClues.sort((a, b) => a - b) };
}
