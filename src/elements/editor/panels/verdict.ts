import { html, nothing, type TemplateResult } from 'lit';
import {
  CircleAlert,
  CircleCheck,
  CircleHelp,
  Ellipsis,
  ListPlus,
  Plus,
  type IconNode,
} from 'lucide';
import type { Clash } from '../../../core/zebra/diagnosis/clash.js';
import type { Loose, Sound } from '../../../core/zebra/diagnosis/diagnose.js';
import type { Category } from '../../../core/zebra/puzzle.js';
import { button } from '../../shared/button.js';
import { icon } from '../../shared/icon.js';
import { clueNumber, hasOpenQuestions, type Findings } from '../../../core/editor/findings.js';
import { BLANK, withLists } from '../../../core/editor/likely-lists.js';
import { questionsOf } from '../../../core/editor/questions.js';
import { lineAt } from '../../../core/editor/plain-text.js';
import type { Words } from '../words.js';
import type { PanelHost } from '../panel-host.js';
import { renderQuestions } from './questions.js';
import { clueRow, lineRow } from './rows.js';

type Tone = 'good' | 'bad' | 'doubt' | 'quiet';

const ICONS: Record<Tone, IconNode> = {
  good: CircleCheck,
  bad: CircleAlert,
  doubt: CircleHelp,
  quiet: Ellipsis,
};

/** The rest are marked in the text, and come up as these are mended. */
const MOST_FAULTS = 8;
const MOST_OPEN = 10;

/** The diagnosis in a few words. */
export function headlineOf(findings: Findings | undefined, words: Words): [string, Tone] {
  if (!findings) return [words.checking, 'quiet'];
  const { text, missingLists, reading, solved, diagnosis } = findings;
  if (missingLists) return text.trim() ? [words.noLists, 'doubt'] : [words.empty, 'quiet'];
  if (reading.problems.length > 0) return [words.faults(reading.problems.length), 'bad'];
  if (hasOpenQuestions(findings)) return [words.questions(questionsOf(reading).length), 'doubt'];
  switch (solved?.status) {
    case 'unique':
      return [words.unique, 'good'];
    case 'none':
      return [words.none, 'bad'];
    case 'many':
      return [
        diagnosis?.status === 'many' && diagnosis.isAll
          ? words.solutions(diagnosis.count)
          : words.many,
        'doubt',
      ];
    case 'undecided':
      return [words.undecided, 'doubt'];
    case undefined:
      return [words.checking, 'quiet'];
  }
}

export function renderVerdict(host: PanelHost): TemplateResult {
  const [findings, words] = [host.findings(), host.words()];
  const [headline, tone] = headlineOf(findings, words);
  const diagnosis = findings?.diagnosis;
  const level =
    tone === 'good' && diagnosis?.status === 'unique' && words.difficulties[diagnosis.difficulty];
  return html`<div
    class="verdict ${tone}"
    part="diagnosis"
    role="group"
    aria-label=${words.diagnosis}
  >
    <p class="headline">
      ${icon(ICONS[tone])}<strong>${headline}</strong>
      ${level ? html`<span class="level">${words.level}: ${level}</span>` : nothing}
    </p>
    ${findings ? renderDetails(host, findings) : nothing}
  </div>`;
}

function renderDetails(host: PanelHost, findings: Findings): unknown {
  const { missingLists, reading, diagnosis, solved } = findings;
  if (missingLists) return renderMissingLists(host, findings.text, missingLists);
  if (reading.problems.length > 0) return renderFaults(host, findings);
  if (hasOpenQuestions(findings)) return renderQuestions(host, findings);
  switch (diagnosis?.status) {
    case 'none':
      return renderClash(host, diagnosis.clash);
    case 'many':
      return renderManySolutions(host, findings, diagnosis);
    case 'unique':
      return renderOneSolution(host, findings, diagnosis);
    case 'undecided':
      return html`<p>${host.words().undecidedNote}</p>`;
    case undefined:
      return solved ? html`<p class="aside">${host.words().checking}</p>` : nothing;
  }
}

function renderMissingLists(
  host: PanelHost,
  text: string,
  { lines, hasValues }: NonNullable<Findings['missingLists']>,
): TemplateResult {
  const words = host.words();
  const listed = withLists(text, lines);
  const line = lineAt(listed, listed.indexOf(lines) + Math.max(0, lines.indexOf(BLANK)));
  return html`<p>${words.listsNote} ${hasValues ? words.likelyLists : words.blankLists}</p>
    <p class="offer lines" .textContent=${lines}></p>
    <div class="toolbar">
      ${button(words.insertLists, () => host.amend(listed, line), { icon: ListPlus, primary: true })}
    </div>`;
}

function renderFaults(host: PanelHost, { reading: { problems, clues } }: Findings): TemplateResult {
  const words = host.words();
  const rows = problems.slice(0, MOST_FAULTS).map((problem) => {
    const { line, place, cause } = problem;
    const said = cause.startsWith(`"${BLANK}"`)
      ? words.fillBlank
      : html`<span lang="en">${cause}</span>`;
    const clue = clues.findIndex((each) => each.problem === problem);
    if (clue >= 0) return clueRow(host, clue, said, { isFault: true });
    return line ? lineRow(host, line, said) : html`<li lang="en">${place}: ${cause}</li>`;
  });
  const more = problems.length - rows.length;
  return html`<ul class="rows">
      ${rows}
    </ul>
    ${more > 0 ? html`<p class="aside">${words.more(more)}</p>` : nothing}`;
}

function renderClash(host: PanelHost, { clues, proven }: Clash): TemplateResult {
  const words = host.words();
  return html`<p>${words.clash(clues.length)}</p>
    ${renderClues(host, clues)}
    ${clues.length > 1 ? html`<p class="aside">${words.proven[proven]}</p>` : nothing}`;
}

function renderManySolutions(host: PanelHost, findings: Findings, loose: Loose): TemplateResult {
  const words = host.words();
  const { addition, directs } = findings;
  const { open, settlement, directSides } = loose;
  const categories = findings.parsed?.puzzle.categories ?? [];
  const rows = open.values.slice(0, MOST_OPEN).map(({ value, partners }) => {
    const names = partners.map((partner) => categories[0].values[partner]);
    const choices = new Intl.ListFormat(words.locale, { type: 'disjunction' }).format(names);
    return html`<li>
      <strong>${labelOf(categories, value)}</strong>: ${categories[0].name} ${choices}
    </li>`;
  });
  const more = open.values.length - rows.length;
  const direct = directSides.map((clues, index) => {
    const amendment = directs?.[index];
    const numbers = clues.map((clue) => clueNumber(findings, clue));
    return html`<p>${words.directly(numbers)}</p>
      ${amendment ? html`<div class="toolbar">${button(words.writeDirectly(numbers), () => host.amend(amendment.text, amendment.line))}</div>` : nothing}`;
  });
  const { sentences = [], amendment } = addition ?? {};
  return html`${direct}
    <p>${words.stillOpen}</p>
    <ul class="open">
      ${rows}
    </ul>
    ${more > 0 ? html`<p class="aside">${words.more(more)}</p>` : nothing}
    ${open.isComplete ? nothing : html`<p class="aside">${words.moreMayBeOpen}</p>`}
    ${
      addition
        ? html`<p>
              ${settlement.settles ? words.wouldSettle(sentences.length) : words.wouldNarrow}
            </p>
            <p class="offer lines" .textContent=${sentences.join('\n')}></p>`
        : nothing
    }
    ${
      amendment
        ? html`<div class="toolbar">
            ${button(words.addClues(sentences.length), () => host.amend(amendment.text, amendment.line), { icon: Plus, primary: true })}
          </div>`
        : nothing
    }`;
}

function renderOneSolution(
  host: PanelHost,
  { solved, reading }: Findings,
  sound: Sound,
): TemplateResult {
  const words = host.words();
  const { spare, isComplete, isDeducible } = sound;
  const row = (cells: readonly string[]): TemplateResult =>
    html`<tr>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`${isDeducible ? nothing : html`<p>${words.beyondHints}</p>`}
    ${
      spare.length > 0
        ? html`<p>${words.spare(spare.length)}</p>
            ${renderClues(host, spare)}`
        : nothing
    }
    ${isComplete ? (spare.length > 0 ? nothing : html`<p>${words.noSpare}</p>`) : html`<p class="aside">${words.moreMayBeSpare}</p>`}
    <details>
      <summary>${words.solution}</summary>
      <div class="scrolls" role="group" tabindex="0" aria-label=${words.solution}>
        <table>
          <tr>
            ${reading.categories.map(({ name }) => html`<th scope="col">${name}</th>`)}
          </tr>
          ${solved?.rows?.map(row)}
        </table>
      </div>
    </details>`;
}

function renderClues(host: PanelHost, clues: readonly number[]): TemplateResult {
  const all = host.findings()?.reading.clues ?? [];
  return html`<ul class="rows short">
    ${clues.map((clue) => clueRow(host, clue, all[clue].text))}
  </ul>`;
}

/** A number, or a word that two lists have, is shown with its category. */
function labelOf(categories: readonly Category[], value: number): string {
  const size = categories[0].values.length;
  const { name, values } = categories[Math.floor(value / size)];
  const word = values[value % size];
  const isShared = categories.filter((category) => category.values.includes(word)).length > 1;
  return isShared || /^\d+$/.test(word) ? `${word} (${name})` : word;
}
