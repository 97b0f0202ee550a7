import { html, nothing } from 'lit';
import { columnCount, rowName } from '../../../core/exact-cover/names.js';
import type { Problem } from '../../../core/exact-cover/problem.js';
import type { SolutionTally } from '../../../core/exact-cover/timeline/tally.js';
import type { InputProblem } from '../../../core/shared/input-error.js';
import { view } from '../../../language/en/view.js';
import { wordsIn } from '../../../language/registry.js';
import { button } from '../../shared/button.js';
import { classroomWords } from '../classroom/words.js';
import type { Reading } from './reading.js';

const MOST_FAULTS = 8;
const MOST_NAMES = 100;

interface Report {
  readonly language: string;
  readonly reading: Reading;
  readonly expected?: number;
  /** `undefined` while the solutions are being counted. */
  readonly tally?: SolutionTally;
  /** In an exercise, the number of solutions is for the student to find. */
  readonly hidesCount: boolean;
  goToLine(line: number): void;
  /** Absent where the view is not one that can be sent to a step. */
  showStep?(step: number): void;
}

/** What the editor has made of the text: its faults, or its size and its number of solutions. */
export function report(given: Report): unknown {
  const { language, reading, goToLine } = given;
  const { example, faults, format, isGuess } = reading;
  const words = wordsIn('view', view, language);
  const own = classroomWords(language);
  const fault = ({ place, cause, line }: InputProblem): unknown =>
    html`<button type="button" class="fault" lang="en" @click=${() => goToLine(line ?? 1)}>
      <strong .textContent=${`${place}: `}></strong><span .textContent=${cause}></span>
    </button>`;
  const problem = example?.problem;
  const size = problem
    ? `${words.amount(problem.rows.length, words.row)} × ${words.amount(columnCount(problem), words.column)}`
    : '';
  const guess = isGuess && format ? own.readAs(own.formats[format]) : '';
  const lead = reading.text.trim() ? [guess, size].filter(Boolean).join(' ') : own.typeProblem;
  return html`<div class="report" id="report" part="report" role="status">
    <p class="aside" .textContent=${lead}></p>
    ${faults.slice(0, MOST_FAULTS).map(fault)} ${problem ? count(problem, given) : nothing}
  </div>`;
}

function count(
  problem: Problem,
  { language, expected, tally, hidesCount, showStep }: Report,
): unknown {
  const { amount } = wordsIn('view', view, language);
  const own = classroomWords(language);
  const said = (text: string, kind = '', more: unknown = nothing): unknown =>
    html`<div class="count box ${kind}">
      <p .textContent=${text}></p>
      ${more}
    </div>`;
  if (hidesCount && expected === undefined) return nothing;
  if (!tally) return said(own.counting);
  const { count, complete, extra } = tally;
  const found = own.solutionCount(count, amount);
  if (extra) {
    const names = extra.rows.slice(0, MOST_NAMES).map((row) => rowName(problem, row));
    const text = own.tooMany(own.solutionCount(count - 1, amount), amount(count), names.join(', '));
    return said(
      text,
      'bad',
      showStep ? button(own.showSolution, () => showStep(extra.step)) : nothing,
    );
  }
  if (!complete) return said(own.countStopped(found));
  if (expected === undefined) return said(`${found}.`);
  return count === expected
    ? said(own.asExpected(found), 'good')
    : said(own.tooFew(found, amount(expected)), 'bad');
}
