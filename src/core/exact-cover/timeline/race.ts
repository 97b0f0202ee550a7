import type { Work } from '../../shared/work.js';
import type { Step } from '../step.js';
import type { SearchLength } from './measure.js';
import { surveySearch, type Survey } from './survey.js';
import { Timeline } from './timeline.js';
import type { Track } from './track.js';

/** One problem searched by both column rules, step for step. The longer search goes on alone. */
export class Race implements Track<Timeline> {
  readonly timelines: readonly Timeline[];
  /** One for each timeline, once the race has been measured. */
  surveys?: readonly Survey[];

  constructor({ problem, options }: Timeline) {
    this.timelines = (['fewest', 'leftmost'] as const).map(
      (rule) => new Timeline(problem, { ...options, rule }),
    );
  }

  get shown(): Timeline {
    const [fewest, leftmost] = this.timelines;
    return leftmost.position > fewest.position ? leftmost : fewest;
  }

  get position(): number {
    return this.shown.position;
  }

  get furthest(): number {
    return Math.max(...this.timelines.map(({ furthest }) => furthest));
  }

  get ended(): boolean {
    return this.timelines.every(({ ended }) => ended);
  }

  *seek(goal: number): Work<void> {
    const behind = (): Timeline[] =>
      this.timelines.filter((one) => !one.ended && one.position < goal);
    const known = Math.min(goal, this.furthest);
    for (const timeline of this.timelines) yield* timeline.seek(known);
    // On new ground they move together, so that a pause finds them level.
    for (; behind().length > 0; yield) for (const timeline of behind()) timeline.forward();
  }

  /** Stops where either search takes such a step. */
  *skipTo(type: Step['type']): Work<void> {
    const hasArrived = ({ position, step }: Timeline): boolean =>
      position === this.position && step?.type === type;
    do {
      yield;
      for (const timeline of this.timelines) timeline.forward();
    } while (!this.ended && !this.timelines.some(hasArrived));
  }

  *measure(): Work<SearchLength> {
    const surveys: Survey[] = [];
    for (const { problem, options } of this.timelines)
      surveys.push(yield* surveySearch(problem, options));
    this.surveys = surveys;
    return (
      surveys.find(({ complete }) => !complete) ??
      surveys[Number(surveys[1].steps > surveys[0].steps)]
    );
  }
}
