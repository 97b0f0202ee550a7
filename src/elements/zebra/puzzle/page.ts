import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { AttributeValue } from '../../shared/attributes.js';
import { layoutFor, NARROW, Staircase, widthWanted } from '../grid/layout.js';
import type { Play } from '../play/play.js';

/** In pixels, near enough: the card's padding, and what the clues take beside the grid. */
const CARD_PADDING = 34;
const CLUES_BESIDE = 360;
/** A longer list scrolls, so that the grid is never far from the clue. */
const MOST_CLUES_IN_SIGHT = 18;

const STREET = html`<zebra-street class="inner" exportparts="house, room"></zebra-street>`;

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
  const stairs = new Staircase(play.cast);
  const room = width - CARD_PADDING;
  const narrow = room < NARROW;
  const beside = room >= widthWanted(stairs) + CLUES_BESIDE;
  const { corner } = layoutFor(stairs, beside ? room - CLUES_BESIDE : room);
  const shape = classMap({
    narrow,
    beside,
    long: play.puzzle.clues.length > MOST_CLUES_IN_SIGHT,
  });
  const isFigure = startAt !== undefined;
  const street = isFigure ? nothing : STREET;
  // On a phone the controls go above the map, so that a hint and its cells are in sight together.
  const controls = (slot?: string): unknown =>
    isFigure
      ? nothing
      : html`<zebra-controls
          class="inner"
          slot=${slot ?? nothing}
          exportparts="button, clock, advice, banner"
        ></zebra-controls>`;
  return html`<div class="card ${shape}" part="card">
    ${renderHeader(play, arrangement)}
    <div class="board">
      <zebra-clues class="inner" exportparts="list, clue"></zebra-clues>
      <div class="work">
        ${showsSolver ? renderSolver() : nothing}
        <zebra-grid
          class="inner ${showsSolver ? 'replaced' : ''}"
          exportparts="grid, cell, map, caption"
          start-at=${startAt ?? nothing}
        >
          ${narrow ? controls('controls') : nothing} ${corner ? street : nothing}
        </zebra-grid>
      </div>
      ${narrow ? nothing : controls()} ${corner ? nothing : street}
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
