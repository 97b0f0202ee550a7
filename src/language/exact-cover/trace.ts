import type { Work } from '../../core/shared/work.js';
import { rerunOf } from '../../core/exact-cover/timeline/choosing.js';
import { narrate, type Wording } from './narration.js';
import { stepParts } from '../../core/exact-cover/timeline/step-parts.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';

/** The steps of a search as numbered sentences. If there are more than `limit`, the last line is "…". */
export function* traceOf(original: Timeline, wording: Wording, limit: number): Work<string[]> {
  const timeline = rerunOf(original);
  const lines: string[] = [];
  while (!timeline.ended && lines.length < limit) {
    yield;
    timeline.forward();
    lines.push(`${timeline.position}. ${narrate(timeline, stepParts(timeline, true), wording)}`);
  }
  return timeline.ended ? lines : [...lines, '…'];
}
