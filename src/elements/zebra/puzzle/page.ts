// What a game draws outside its frame: the header, a still figure, and the answer for paper.
import { html, nothing, type TemplateResult } from 'lit';
import type { ZebraState } from '../../../core/zebra/store/state.js';
import { wordsFor } from '../../../core/zebra/store/words.js';
import { renderAnswerTable } from './answer-table.js';

/** `askedLevel` is the level that the generator was asked for. */
export function renderHeader(
  { puzzle, page, language }: ZebraState,
  askedLevel?: string,
  date?: unknown,
): TemplateResult {
  const { title, story, question, difficulty: reached } = puzzle;
  const words = wordsFor(language);
  const line = (kind: string, text?: string): unknown =>
    text ? html`<p class=${kind} .textContent=${text}></p>` : nothing;
  const fellShort = askedLevel && reached && reached !== askedLevel;
  return html`<div class="header" part="header">
    <div class="title-line">
      ${title ? html`<p class="title" part="title" .textContent=${title}></p>` : nothing} ${date}
      ${page.isFigure ? nothing : line('note screen-only', words.howToMark)}
    </div>
    ${story?.split(/\n\s*\n/).map((paragraph) => line('lines', paragraph))}
    ${line('question', question)}
    ${fellShort ? line('note', words.gaveLevel(words.difficulties[reached])) : nothing}
  </div>`;
}

export function renderFigure(header: TemplateResult, startAt: string): TemplateResult {
  return html`<div class="card figure" part="card">
    ${header}
    <zebra-clues exportparts="list, clue"></zebra-clues>
    <zebra-grid exportparts="grid, cell, map, caption" start-at=${startAt}></zebra-grid>
  </div>`;
}

/** For paper only, on a page of its own. */
export function renderAnswerPage({ labels, solution, language }: ZebraState): unknown {
  return solution ? renderAnswerTable(labels, solution, wordsFor(language).answer) : nothing;
}
