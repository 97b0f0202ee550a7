// What a game draws outside its frame: the header, and a still figure.
import { html, nothing, type TemplateResult } from 'lit';
import type { ZebraState } from '../../../play/zebra/state.js';
import { paperNotice } from '../../../play/zebra/speech.js';
import { wordsFor } from '../../../language/zebra/game-words.js';

/** `askedLevel` is the level that the generator was asked for. */
export function renderHeader(
  state: ZebraState,
  askedLevel?: string,
  date?: unknown,
): TemplateResult {
  const { puzzle, page, language } = state;
  const { title, story, question, difficulty: reached } = puzzle;
  const words = wordsFor(language);
  const line = (kind: string, text?: string): unknown =>
    text ? html`<p class=${kind} .textContent=${text}></p>` : nothing;
  const fellShort = askedLevel && reached && reached !== askedLevel;
  return html`<div class="header" part="header">
    <div class="title-line">
      ${title ? html`<p class="title" part="title" .textContent=${title}></p>` : nothing} ${date}
      ${page.isFigure ? nothing : line('aside screen-only', words.howToMark)}
    </div>
    ${story?.split(/\n\s*\n/).map((paragraph) => line('lines', paragraph))}
    ${line('question', question)} ${line('aside screen-only', paperNotice(state))}
    ${fellShort ? line('aside', words.gaveLevel(words.difficulties[reached])) : nothing}
  </div>`;
}

export function renderFigure(header: TemplateResult, startAt: string): TemplateResult {
  return html`<div class="card figure" part="card">
    ${header}
    <zebra-clues exportparts="list, clue"></zebra-clues>
    <zebra-grid exportparts="grid, cell, map, caption" start-at=${startAt}></zebra-grid>
  </div>`;
}
