// The view's add-on for a course: two rules side by side, estimates, a matrix being built, homework.
import type { Problem } from '../../../core/exact-cover/problem.js';
import { Building } from '../../../core/exact-cover/timeline/building.js';
import type { TimelineOptions } from '../../../core/exact-cover/timeline/measure.js';
import { Race } from '../../../core/exact-cover/timeline/race.js';
import type { StepParts } from '../../../core/exact-cover/timeline/step-parts.js';
import { surveySearch } from '../../../core/exact-cover/timeline/survey.js';
import type { Timeline } from '../../../core/exact-cover/timeline/timeline.js';
import type { Track } from '../../../core/exact-cover/timeline/track.js';
import type { Work } from '../../../core/shared/work.js';
import { narrateBuilding } from '../../../language/exact-cover/building.js';
import type { Cite } from '../../../language/exact-cover/narration.js';
import { sizeOfSearch } from '../../../language/exact-cover/sizes.js';
import { Replay } from '../../../play/exact-cover/replay.js';
import type { ViewOptions } from '../../../play/exact-cover/view-options.js';
import type { Widget } from '../../shared/widget.js';
import { wordingOf } from '../panels/wording.js';
import type { ViewModel } from '../view-model.js';
import { Homework } from './homework.js';
import { raceFigures, raceSentence } from './race.js';
import { classroomWords } from './words.js';

export { classroomStyles as styles } from './classroom.styles.js';

/** Where a method gives `undefined`, the view does as it does without this add-on. */
export class Classroom {
  readonly homework: Homework;

  constructor(host: Widget, model: () => ViewModel | undefined) {
    this.homework = new Homework(host, model);
  }

  trackFor(timeline: Timeline, { mode, rule }: ViewOptions): Track<Timeline> | undefined {
    const { save } = this.homework;
    if (save) return new Replay(timeline, save);
    if (mode === 'build') return new Building(timeline.problem);
    return rule === 'both' ? new Race(timeline) : undefined;
  }

  partsOf(track: Track<Timeline>): StepParts | undefined {
    return track instanceof Building ? track.parts : undefined;
  }

  sentence(model: ViewModel, cite: Cite): string | undefined {
    const { track } = model.player;
    if (track instanceof Race) return raceSentence(model, track);
    if (!(track instanceof Building)) return undefined;
    return narrateBuilding(track, wordingOf(model, cite), classroomWords(model.language));
  }

  figures(model: ViewModel): unknown {
    const { track } = model.player;
    return track instanceof Race ? raceFigures(model, track) : undefined;
  }

  /** The length of a search in words: counted, or estimated where it is too long for that. */
  *sizeOf(
    { words, language }: ViewModel,
    problem: Problem,
    options: TimelineOptions,
  ): Work<string> {
    return sizeOfSearch(yield* surveySearch(problem, options), words, classroomWords(language));
  }
}
