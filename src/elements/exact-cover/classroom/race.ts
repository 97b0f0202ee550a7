import { html, nothing } from 'lit';
import type { Race } from '../../../core/exact-cover/timeline/race.js';
import type { Survey } from '../../../core/exact-cover/timeline/survey.js';
import type { Timeline } from '../../../core/exact-cover/timeline/timeline.js';
import { range } from '../../../core/shared/range.js';
import { roughly, sizeOfSearch } from '../../../language/exact-cover/sizes.js';
import { raceTreeOf, type RaceTree } from './race-tree.js';
import { WIDE, type ViewModel } from '../view-model.js';
import { classroomWords } from './words.js';

/** The heights of the sentence with the controls, of a panel's headings, and of a line of its table. */
const HEIGHTS = { below: 150, headings: 76, line: 16 };
/** A wider tree has no room for a dot on each node. */
const MOST_DOTTED_LEAVES = 60;

/** What both sides are drawn to, so that they can be compared by eye. */
interface Scale {
  readonly leaves: number;
  /** The levels of each line of the table. A deep tree has several to a line. */
  readonly lines: readonly (readonly number[])[];
  readonly mostInLine: number;
}

/** The two column rules side by side: each one's tree so far, and its tries at each level. */
export function raceFigures(model: ViewModel, { timelines, surveys }: Race): unknown {
  const isWide = model.size.width >= WIDE;
  const height = (model.size.height - HEIGHTS.below) / (isWide ? 1 : 2) - HEIGHTS.headings;
  const scale = surveys && scaleOf(surveys, Math.max(1, Math.floor(height / HEIGHTS.line)));
  const side = (timeline: Timeline, i: number): unknown => {
    const name = nameOf(model, timeline);
    return html`<div class="panel" part="panel" role="group" aria-label=${name}>
      <strong .textContent=${name}></strong>
      ${scale ? figure(model, timeline, surveys[i], scale) : html`<progress aria-label=${name}></progress>`}
    </div>`;
  };
  return html`<div class="figures race ${isWide ? 'abreast' : ''}">${timelines.map(side)}</div>`;
}

export function raceSentence(model: ViewModel, { timelines, position }: Race): string {
  const own = classroomWords(model.language);
  const progress = (timeline: Timeline): string =>
    own.progress(
      nameOf(model, timeline),
      own.tried(timeline.search.tries, timeline.search.solutions, model.words.amount),
      timeline.ended,
    );
  return position === 0 ? own.raceStart : timelines.map(progress).join(' ');
}

function nameOf(model: ViewModel, { options }: Timeline): string {
  return classroomWords(model.language).values[options.rule ?? 'fewest'];
}

function scaleOf(surveys: readonly Survey[], mostLines: number): Scale {
  const depthOf = ({ tries, triesByLevel }: Survey): number =>
    Math.max(1, triesByLevel.length, ...tries.map(({ level }) => level + 1));
  const depth = Math.max(...surveys.map(depthOf));
  const each = Math.ceil(depth / mostLines);
  const lines = range(Math.ceil(depth / each)).map((line) =>
    range(each).map((i) => line * each + i),
  );
  return {
    leaves: Math.max(1, ...surveys.map((survey) => raceTreeOf(survey).leaves)),
    lines,
    mostInLine: Math.max(
      1,
      ...surveys.flatMap((survey) => lines.map((line) => triesIn(survey, line))),
    ),
  };
}

function triesIn({ triesByLevel }: Survey, levels: readonly number[]): number {
  return levels.reduce((sum, level) => sum + (triesByLevel[level] ?? 0), 0);
}

function figure(model: ViewModel, timeline: Timeline, survey: Survey, scale: Scale): unknown {
  const { words } = model;
  const own = classroomWords(model.language);
  const tree = raceTreeOf(survey);
  const made = tree.tries.slice(0, timeline.search.tries);
  const lines = (tries: RaceTree['tries']): string => tries.map(({ line }) => line).join('');
  const dots = (tries: RaceTree['tries']): string => tries.map(({ dot }) => dot).join('');
  const solved = made.filter(({ isSolution }) => isSolution).slice(0, timeline.search.solutions);
  const isWhole = survey.complete && tree.tries.length === triesIn(survey, scale.lines.flat());
  const caption = isWhole ? own.titles.tree : own.firstTries(words.amount(tree.tries.length));
  const tableLine = (levels: readonly number[]): unknown => {
    const tries = triesIn(survey, levels);
    // A level that no random path reached may still have tries.
    const estimate = tries > 0 ? `≈ ${roughly(tries, words)}` : '?';
    return html`<tr>
      <th
        scope="row"
        .textContent=${[...new Set([levels[0] + 1, levels[0] + levels.length])].join('–')}
      ></th>
      <td
        .style=${`--share:${(100 * tries) / scale.mostInLine}%`}
        .textContent=${survey.complete ? words.amount(tries) : estimate}
      ></td>
    </tr>`;
  };
  return html`<p class="size" .textContent=${sizeOfSearch(survey, words, own)}></p>
    <div class="levels">
      <table>
        <tr>
          <th scope="col" .textContent=${own.level}></th>
          <th scope="col" .textContent=${own.tries}></th>
        </tr>
        ${scale.lines.map(tableLine)}
      </table>
      <p class="one-line" aria-hidden="true" .textContent=${caption}></p>
      <svg
        role="img"
        aria-label=${caption}
        viewBox="${(tree.leaves - scale.leaves) / 2} 0 ${scale.leaves} ${scale.lines.flat().length}"
        preserveAspectRatio="none"
      >
        <path class="ahead" d=${lines(tree.tries)} />
        <path d=${lines(made)} />
        <path class="nodes" d=${scale.leaves > MOST_DOTTED_LEAVES ? nothing : dots(made)} />
        <path class="solved" d=${dots(solved)} />
      </svg>
    </div>`;
}
