import type { Work } from '../../core/shared/work.js';
import { narrate, type Wording } from './narration.js';
import { stepParts } from '../../core/exact-cover/timeline/step-parts.js';
import { Timeline } from '../../core/exact-cover/timeline/timeline.js';

/** The steps of a search as numbered sentences. If there are more than `limit`, the last line is "…". */
export function* traceOf(
  { problem, options, picks }: Timeline,
  wording: Wording,
  limit: number,
): Work<string[]> {
  const timeline = new Timeline(problem, options);
  picks.forEach((pick, position) => timeline.picks.set(position, pick));
  const lines: string[] = [];
  while (!timeline.ended && lines.length < limit) {
    yield;
    timeline.forward();
    lines.push(`${timeline.position}. ${narrate(timeline, stepParts(timeline, true), wording)}`);
  }
  return timeline.ended ? lines : [...lines, '…'];
}
