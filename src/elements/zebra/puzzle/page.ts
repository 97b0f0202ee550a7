// What a game draws outside its frame: the header, and a still figure.
import { html, nothing, type TemplateResult } from 'lit';
import type { ValueLabels } from '../../../core/zebra/value-labels.js';
import type { ZebraState } from '../../../play/zebra/state.js';
import { paperNotice } from '../../../play/zebra/speech.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { ownPicture } from '../own-picture.js';

/** `askedLevel` is the level that the generator was asked for. */
export function renderHeader(
  state: ZebraState,
  askedLevel?: string,
  date?: unknown,
): TemplateResult {
  const { title, difficulty: reached } = state.puzzle;
  const words = wordsFor(state.language);
  const fellShort = askedLevel && reached && reached !== askedLevel;
  const howToPlay = html`<div class="how-to aside screen-only">
    ${line('for-grid', words.howToMark)} ${line('for-street', words.howToPlace)}
  </div>`;
  return html`<div class="header" part="header">
    <div class="header-text">
      <div class="title-line">
        ${title ? html`<p class="title" part="title" .textContent=${title}></p>` : nothing} ${date}
        ${state.page.isFigure ? nothing : howToPlay}
      </div>
      ${renderStory(state)}
      ${fellShort ? line('aside', words.gaveLevel(words.difficulties[reached])) : nothing}
    </div>
  </div>`;
}

/** The story, the cards, the question, and why a game cannot be won, as far as there are any. */
export function renderStory(state: ZebraState): unknown[] {
  const { story, question } = state.puzzle;
  const paragraphs = story?.split(/\n\s*\n/) ?? [];
  return [
    ...paragraphs.map((text) => line('lines', text)),
    ...state.labels.categories.map((values) => renderCards(state.labels, values)),
    line('question', question),
    line('lines aside screen-only', paperNotice(state)),
  ].filter((paragraph) => paragraph !== nothing);
}

/** A card for each value of a list that has groups, which names those that it is in. */
function renderCards(labels: ValueLabels, values: readonly number[]): unknown {
  if (values.every((value) => labels.groups(value).length === 0)) return nothing;
  const card = (value: number): TemplateResult =>
    html`<li>
      ${ownPicture(labels, value)}<b .textContent=${labels.label(value)}></b>
      <span .textContent=${labels.groups(value).join(', ')}></span>
    </li>`;
  return html`<ul class="cards" aria-label=${labels.categoryName(labels.categoryOf(values[0]))}>
    ${values.map(card)}
  </ul>`;
}

function line(kind: string, text?: string): unknown {
  return text ? html`<p class=${kind} .textContent=${text}></p>` : nothing;
}

export function renderFigure(header: TemplateResult, startAt: string): TemplateResult {
  return html`<div class="card figure" part="card">
    ${header}
    <zebra-clues exportparts="list, clue"></zebra-clues>
    <zebra-grid exportparts="grid, cell, map, caption" start-at=${startAt}></zebra-grid>
  </div>`;
}
