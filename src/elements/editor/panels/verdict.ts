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
import type { Findings } from '../../../core/editor/findings.js';
import { BLANK, withFrame } from '../../../core/editor/likely-lists.js';
import { lineAt } from '../../../core/editor/plain-text.js';
import type { Words } from '../words/words.js';
import type { PanelHost } from '../panel-host.js';
import { lineButton } from './line-button.js';

type Tone = 'good' | 'bad' | 'notice' | 'quiet';

const ICONS: Record<Tone, IconNode> = {
  good: CircleCheck,
  bad: CircleAlert,
  notice: CircleHelp,
  quiet: Ellipsis,
};

/** The rest are marked in the text, and come up as these are mended. */
const MOST_FAULTS = 8;
const MOST_OPEN = 10;

/** The diagnosis in a few words. */
export function headlineOf(findings: Findings | undefined, words: Words): [string, Tone] {
  if (!findings) return [words.checking, 'quiet'];
  const { text, frame, reading, solved, diagnosis } = findings;
  if (frame) return text.trim() ? [words.noLists, 'notice'] : [words.empty, 'quiet'];
  if (reading.problems.length > 0) return [words.faults(reading.problems.length), 'bad'];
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
        'notice',
      ];
    case 'undecided':
      return [words.undecided, 'notice'];
    case undefined:
      return [words.checking, 'quiet'];
  }
}

export function renderVerdict(host: PanelHost): TemplateResult {
  const { findings, words } = host;
  const [headline, tone] = headlineOf(findings, words);
  const diagnosis = findings?.diagnosis;
  const level = diagnosis?.status === 'unique' && words.difficulties[diagnosis.difficulty];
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
  const { frame, reading, diagnosis, solved } = findings;
  if (frame) return renderFrame(host, findings.text, frame);
  if (reading.problems.length > 0) return renderFaults(host, findings);
  switch (diagnosis?.status) {
    case 'none':
      return renderClash(host, diagnosis.clash);
    case 'many':
      return renderLoose(host, findings, diagnosis);
    case 'unique':
      return renderSound(host, findings, diagnosis);
    case 'undecided':
      return html`<p>${host.words.undecidedNote}</p>`;
    case undefined:
      return solved ? html`<p class="aside">${host.words.checking}</p>` : nothing;
  }
}

function renderFrame(
  host: PanelHost,
  text: string,
  { lines, hasValues }: NonNullable<Findings['frame']>,
): TemplateResult {
  const { words } = host;
  const framed = withFrame(text, lines);
  const line = lineAt(framed, framed.indexOf(lines) + Math.max(0, lines.indexOf(BLANK)));
  return html`<p>${words.listsNote} ${hasValues ? words.likelyLists : words.blankLists}</p>
    <p class="offer lines" lang="en" .textContent=${lines}></p>
    <div class="toolbar">
      ${button(words.insertLists, () => host.amend(framed, line), { icon: ListPlus, primary: true })}
    </div>`;
}

function renderFaults(host: PanelHost, { reading: { problems } }: Findings): TemplateResult {
  const { words } = host;
  const rows = problems.slice(0, MOST_FAULTS).map(({ line, place, cause }) => {
    const said = cause.startsWith(`"${BLANK}"`)
      ? words.fillBlank
      : html`<span lang="en">${cause}</span>`;
    return line ? lineButton(host, line, said) : html`<li lang="en">${place}: ${cause}</li>`;
  });
  const more = problems.length - rows.length;
  return html`<ul class="rows">
      ${rows}
    </ul>
    ${more > 0 ? html`<p class="aside">${words.more(more)}</p>` : nothing}`;
}

function renderClash(host: PanelHost, { clues, proven }: Clash): TemplateResult {
  const { words } = host;
  return html`<p>${words.clash(clues.length)}</p>
    ${renderClues(host, clues)}
    ${clues.length > 1 ? html`<p class="aside">${words.proven[proven]}</p>` : nothing}`;
}

function renderLoose(host: PanelHost, findings: Findings, loose: Loose): TemplateResult {
  const { words } = host;
  const { reading, addition, directs } = findings;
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
    const lines = [...new Set(clues.map((clue) => reading.clues[clue].line))];
    return html`<p>${words.directly(lines)}</p>
      ${amendment ? html`<div class="toolbar">${button(words.writeDirectly(lines), () => host.amend(amendment.text, amendment.line))}</div>` : nothing}`;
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
            <p class="offer lines" lang="en" .textContent=${sentences.join('\n')}></p>`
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

function renderSound(host: PanelHost, { solved, reading }: Findings, sound: Sound): TemplateResult {
  const { words } = host;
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
        <table lang="en">
          <tr>
            ${reading.categories.map(({ name }) => html`<th scope="col">${name}</th>`)}
          </tr>
          ${solved?.rows?.map(row)}
        </table>
      </div>
    </details>`;
}

function renderClues(host: PanelHost, clues: readonly number[]): TemplateResult {
  const all = host.findings?.reading.clues ?? [];
  return html`<ul class="rows short">
    ${clues.map((clue) => lineButton(host, all[clue].line, html`<span lang="en">${all[clue].text}</span>`))}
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
