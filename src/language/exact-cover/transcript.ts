import { departuresOf } from '../../core/exact-cover/timeline/choosing.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';
import type { Work } from '../../core/shared/work.js';
import type { ClassroomWords } from '../en/view-classroom.js';
import type { PanelWords } from '../en/view-panels.js';
import type { ViewWords } from '../en/view.js';
import type { Wording } from './narration.js';
import { traceOf } from './trace.js';

/** A transcript's first line, in every language. The number is the version of its layout. */
const TRANSCRIPT = 'Algorithm X · v1';
/** A verdict names this many steps at most. */
const MOST_DEPARTURES = 6;

/** A student's exercise as text: the link that replays it, each step, and how it went. */
export function* transcriptOf(
  timeline: Timeline,
  wording: Wording,
  own: PanelWords & ClassroomWords,
  link: string,
): Work<string> {
  const steps = yield* traceOf(timeline, wording, timeline.furthest);
  const verdict = verdictOf(yield* departuresOf(timeline), wording.words, own);
  const ending = timeline.length === undefined ? own.unfinished : own.finished;
  return [TRANSCRIPT, link, '', ...steps, '', `${ending} ${verdict}`].join('\n');
}

/** Says at which steps a student left the fewest-rows rule. */
export function verdictOf(
  departures: readonly number[],
  words: ViewWords,
  own: ClassroomWords,
): string {
  if (departures.length === 0) return own.keptRule;
  const steps = departures.slice(0, MOST_DEPARTURES).map((step) => words.amount(step));
  const last =
    departures.length > steps.length ? own.later(departures.length - steps.length) : steps.pop();
  return own.leftRule(
    steps.length > 0 ? `${steps.join(', ')} ${words.and} ${last}` : `${last}`,
    departures.length > 1,
  );
}
