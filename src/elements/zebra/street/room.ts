import { html, nothing, type TemplateResult } from 'lit';
import { cellOf } from '../../../core/zebra/cell.js';
import type { Box, GridNeeds } from '../../../core/zebra/layout/grid-sizes.js';
import { fitLabel, fitOptions } from '../../../core/zebra/layout/room-fit.js';
import type { ShownMarks } from '../../../core/zebra/store/selectors.js';
import type { ZebraState } from '../../../core/zebra/store/state.js';
import { wordsFor } from '../../../core/zebra/store/words.js';
import { valuePictures } from '../value-pictures.js';

/** The place of one category in one house. */
export interface Room {
  readonly house: number;
  readonly category: number;
}

/** What the marks say of a room. */
export interface RoomState {
  /** Its one value with a ✓, in ink or else in pencil. */
  readonly placed?: number;
  readonly isPencilled: boolean;
  /** The values that ink has not ruled out, and those of them that pencil has. */
  readonly options: readonly number[];
  readonly doubted: readonly number[];
}

/** From this height, a room has its picture above its label. */
const TWO_LINES = 34;

export function roomState(
  { labels }: ZebraState,
  marks: ShownMarks,
  { house, category }: Room,
): RoomState {
  const values = labels.categories[category];
  const having = (...wanted: string[]): number[] =>
    values.filter((value) => wanted.includes(marks.at(cellOf(house, value))));
  const inked = marks.tenantOf(house, values);
  const guesses = having('pencil-yes');
  const isPencilled = inked === undefined && guesses.length === 1;
  return {
    placed: isPencilled ? guesses[0] : inked,
    isPencilled,
    options: having('blank', 'yes', 'pencil-yes', 'pencil-no'),
    doubted: having('pencil-no'),
  };
}

/** "zebra", "zebra, pencilled in", or "could be fox, zebra (pencilled out)". */
export function describeRoom({ labels, language }: ZebraState, room: RoomState): string {
  const { looks, oneOf } = wordsFor(language);
  const { placed, isPencilled, options, doubted } = room;
  if (placed !== undefined)
    return labels.label(placed) + (isPencilled ? `, ${looks['pencil-yes']}` : '');
  const note = (value: number): string =>
    doubted.includes(value) ? ` (${looks['pencil-no']})` : '';
  return oneOf(options.map((value) => labels.label(value) + note(value)));
}

/** The value in a room, or a small sign for each value that it can still have. */
export function renderContents(
  { labels, puzzle }: ZebraState,
  category: number,
  { placed, options, doubted }: RoomState,
  box: Box,
  { measure, hasPicture }: GridNeeds,
): TemplateResult {
  const names = puzzle.categories[category].values;
  const { pictures } = valuePictures(puzzle);
  if (placed !== undefined) {
    const { size, text } = fitLabel(names, placed % labels.size, box, measure);
    // With one line, a picture says more than a label that is cut.
    const isWhole = text === labels.label(placed);
    const hasBoth = box.height >= TWO_LINES;
    return html`<span class="value" .style=${`font-size: ${size}px`}>
      ${hasBoth || !isWhole ? pictures[placed] : nothing}
      <span
        .textContent=${isWhole ? text : ''}
        data-sign=${!isWhole && (hasBoth || !hasPicture(category)) ? text : ''}
      ></span>
    </span>`;
  }
  const fitted = fitOptions(names, hasPicture(category), options.length, box, measure);
  const sign = (value: number): TemplateResult => {
    const kind = doubted.includes(value) ? 'doubted' : '';
    return fitted.as === 'words'
      ? html`<span class=${kind} data-sign=${fitted.texts[value % labels.size]}></span>`
      : html`<span class=${kind}>${fitted.as === 'pictures' ? pictures[value] : nothing}</span>`;
  };
  const style = `--columns: ${fitted.columns}; font-size: ${fitted.size}px`;
  return html`<span class="options ${fitted.as}" .style=${style}>${options.map(sign)}</span>`;
}
