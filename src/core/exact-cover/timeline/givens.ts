import type { Work } from '../../shared/work.js';
import { stepParts } from './step-parts.js';
import type { Timeline } from './timeline.js';

/** Whether the last step only dealt with a given digit of a sudoku. */
function isAboutGiven(timeline: Timeline, givens: ReadonlySet<number>): boolean {
  const { branch } = stepParts(timeline);
  return timeline.step?.type === 'rule-out' || (branch.length === 1 && givens.has(branch[0]));
}

/**
 * Goes on in one direction for as long as the steps are about givens. Those steps are mixed in with
 * the others, so this follows every move.
 */
export function* passGivens(
  timeline: Timeline,
  givens: ReadonlySet<number>,
  direction: 1 | -1,
): Work<void> {
  while (isAboutGiven(timeline, givens) && !(direction > 0 && timeline.ended)) {
    yield* timeline.seek(timeline.position + direction);
  }
}
