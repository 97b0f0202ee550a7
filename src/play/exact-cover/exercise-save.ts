import type { RecordFormat } from '../shared/saved-record.js';
import type { Work } from '../../core/shared/work.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';

/** What a student has done: each choice by the step at which it was made, and where they are. */
export interface ExerciseSave {
  readonly version: 1;
  readonly picks: readonly (readonly [position: number, pick: number])[];
  readonly furthest: number;
  readonly position: number;
}

export const exerciseFormat: RecordFormat<ExerciseSave> = {
  parse(data) {
    const { version, picks, furthest, position } = Object(data) as Record<string, unknown>;
    const areCounts = (pair: unknown): boolean =>
      Array.isArray(pair) &&
      pair.length === 2 &&
      pair.every((each) => Number.isInteger(each) && each >= 0);
    const isSave =
      version === 1 && Array.isArray(picks) && [...picks, [furthest, position]].every(areCounts);
    return isSave ? (data as ExerciseSave) : undefined;
  },
  merge: (mine, theirs) => ({ kept: mine, displaced: theirs }),
};

export function exerciseSaveOf({ picks, furthest, position }: Timeline): ExerciseSave {
  return { version: 1, picks: [...picks], furthest, position };
}

/** Makes the saved choices again, as far as each is one that can be made. */
export function* replayExercise(timeline: Timeline, save: ExerciseSave): Work<void> {
  const { problem, search } = timeline;
  const picks = new Map(save.picks);
  yield* timeline.seek(0);
  while (timeline.position < save.furthest && !timeline.ended) {
    const pick = picks.get(timeline.position) ?? -1;
    const isRow = search.awaiting === 'row' && search.branches.at(-1)?.untried.includes(pick);
    const isColumn =
      search.awaiting === 'column' && pick in problem.primary && search.matrix.coveredBy(pick) < 0;
    if (isRow || isColumn) timeline.steer(pick);
    else if (search.awaiting) break;
    else timeline.forward();
    yield;
  }
  yield* timeline.seek(Math.min(save.position, timeline.position));
}
