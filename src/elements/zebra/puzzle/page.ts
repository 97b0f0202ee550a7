import { html, nothing, type TemplateResult } from 'lit';
import type { AttributeValue } from '../../shared/attributes.js';
import { NARROW, widthWanted } from '../grid/layout.js';
import type { Play } from '../play/play.js';

const CARD_PADDING = 28;
/** What the clues take beside the grid, with the gap and the card's padding. */
const CLUES_BESIDE = 370;

export interface Arrangement {
  readonly width: number;
  readonly showsSolver: boolean;
  /** Makes the whole thing a figure. */
  readonly startAt: AttributeValue;
  /** The level that was asked for. */
  readonly difficulty?: string;
}

/** The whole game, as it is drawn when the author gives no layout. */
export function renderGame(play: Play, arrangement: Arrangement): TemplateResult {
  const { width, showsSolver, startAt } = arrangement;
  const { size, categories } = play.cast;
  const isNarrow = width < NARROW + CARD_PADDING;
  const isBeside = width >= widthWanted(size, categories.length - 1) + CLUES_BESIDE;
  const isFigure = startAt !== undefined;
  const street = isFigure
    ? nothing
    : html`<zebra-street class="inner" exportparts="house, room"></zebra-street>`;
  return html`<div class="card ${isNarrow ? 'narrow' : ''}" part="card">
    ${renderHeader(play, arrangement)}
    <div class="board ${isBeside ? 'beside' : ''}">
      <zebra-clues class="inner" exportparts="list, clue" ?inert=${isFigure}></zebra-clues>
      <div class="work">
        ${showsSolver ? renderSolver() : nothing}
        <zebra-grid
          class="inner ${showsSolver ? 'replaced' : ''}"
          exportparts="grid, cell, map, caption"
          start-at=${startAt ?? nothing}
        >
          ${isNarrow ? nothing : street}
        </zebra-grid>
        ${isFigure ? nothing : html`<zebra-controls class="inner" exportparts="button, clock, advice, banner"></zebra-controls>`}
        ${isNarrow ? street : nothing}
      </div>
    </div>
  </div>`;
}

export function renderSolver(): TemplateResult {
  return html`<exact-cover-view class="screen-only" autoplay="on"></exact-cover-view>`;
}

function renderHeader(
  { puzzle, words }: Play,
  { difficulty, startAt }: Arrangement,
): TemplateResult {
  const { title, story, question, difficulty: reached } = puzzle;
  const fellShort = difficulty && reached && reached !== difficulty;
  return html`<div class="header" part="header">
    ${title ? html`<p class="title" part="title">${title}</p>` : nothing}
    ${story ? html`<p class="lines" .textContent=${story}></p>` : nothing}
    ${question ? html`<p class="question">${question}</p>` : nothing}
    ${fellShort ? html`<p class="note">${words.gaveLevel(words.difficulties[reached])}</p>` : nothing}
    ${startAt === undefined ? html`<p class="note screen-only">${words.howToMark}</p>` : nothing}
  </div>`;
}

/** For paper only, on a page of its own. */
export function renderAnswerPage({ cast, solution, words }: Play): TemplateResult | typeof nothing {
  if (!solution) return nothing;
  const { categories } = cast;
  const row = (house: number): TemplateResult[] =>
    categories.map((values) => {
      const [value] = values.filter((candidate) => solution[candidate] === house);
      return html`<td>${cast.label(value)}</td>`;
    });
  return html`<table class="answer">
    <caption class="title">
      ${words.answer}
    </caption>
    <tr>
      ${categories.map((_, category) => html`<th>${cast.categoryName(category)}</th>`)}
    </tr>
    ${categories[0].map(
      (house) =>
        html`<tr>
          ${row(house)}
        </tr>`,
    )}
  </table>`;
}
