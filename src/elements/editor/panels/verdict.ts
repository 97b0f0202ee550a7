import { html, nothing, type TemplateResult } from 'lit';
import { CircleAlert, CircleCheck, CircleHelp, Ellipsis, ListChecks } from 'lucide';
import { answered } from '../../../authoring/editor/entered-answer.js';
import type { Findings } from '../../../authoring/editor/findings.js';
import { detailsOf, headlineOf, type Detail } from '../../../authoring/editor/verdict.js';
import { button } from '../../shared/button.js';
import { icon } from '../../shared/icon.js';
import { table } from '../../shared/table.js';
import type { PanelHost } from '../panel-host.js';
import { clueRow, faultRow, readingRow } from './rows.js';

const ICONS = {
  good: CircleCheck,
  bad: CircleAlert,
  doubt: CircleHelp,
  plain: ListChecks,
  quiet: Ellipsis,
};

export function renderVerdict(host: PanelHost): TemplateResult {
  const [findings, words] = [host.findings(), host.words()];
  const [headline, tone] = headlineOf(findings, words);
  const diagnosis = findings?.diagnosis;
  const level =
    tone === 'good' && diagnosis?.status === 'unique' && words.difficulties[diagnosis.difficulty];
  return html`<div
    class="box stack verdict ${tone}"
    part="diagnosis"
    role="group"
    aria-label=${words.diagnosis}
  >
    <p class="headline">
      ${icon(ICONS[tone])}<strong>${headline}</strong>
      ${level ? html`<span class="level">${words.level}: ${level}</span>` : nothing}
    </p>
    ${findings && detailsOf(findings, words).map((detail) => renderDetail(host, findings, detail))}
  </div>`;
}

function renderDetail(host: PanelHost, { text, reading }: Findings, detail: Detail): unknown {
  const words = host.words();
  switch (detail.kind) {
    case 'text':
    case 'aside':
    case 'offer':
      return html`<p class="${detail.kind} lines" .textContent=${detail.text}></p>`;
    case 'action': {
      const { label, amendment, primary } = detail;
      const press = (): void => host.amend(amendment.text, amendment.line);
      return html`<div class="toolbar">${button(label, press, { primary })}</div>`;
    }
    case 'faults':
      return html`<ul class="rows">
        ${detail.problems.map((problem) => faultRow(host, problem))}
      </ul>`;
    case 'clues':
      return html`<ul class="rows short">
        ${detail.clues.map(([clue, text]) => clueRow(host, clue, text))}
      </ul>`;
    case 'open':
      return html`<ul class="open">
        ${detail.values.map(([value, choices]) => html`<li><strong>${value}</strong>: ${choices}</li>`)}
      </ul>`;
    case 'readings':
      return html`<ul class="rows doubts" translate="no">
        ${detail.clues.map((clue) => readingRow(host, reading, clue))}
      </ul>`;
    case 'confirm':
      return html`${renderSolution(words.solution, detail.names, detail.rows)}
        <div class="toolbar">
          ${button(words.yesAnswer, () => host.amend(answered(text, detail.answer)), { primary: true })}
          ${button(words.noAnswer, () => host.enterAnswer())}
        </div>`;
    case 'enter-answer':
      return html`<div class="toolbar">
        ${button(detail.label, () => host.enterAnswer(), { primary: detail.primary })}
      </div>`;
    case 'solution':
      return html`<details>
        <summary>${words.solution}</summary>
        ${renderSolution(words.solution, detail.names, detail.rows)}
      </details>`;
  }
}

function renderSolution(label: string, names: string[], rows: string[][]): TemplateResult {
  return html`<div class="scrolls" role="group" tabindex="0" aria-label=${label} translate="no">
    ${table(names, rows)}
  </div>`;
}
