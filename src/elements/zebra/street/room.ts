import { html, nothing, type TemplateResult } from 'lit';
import type { Box, GridNeeds } from '../layout/grid-sizes.js';
import { fitLabel, fitOptions } from '../layout/room-fit.js';
import type { RoomState } from '../../../play/zebra/rooms.js';
import type { ZebraState } from '../../../play/zebra/state.js';
import { valuePictures } from '../value-pictures.js';

/** From this height, a room has its picture above its label. */
const TWO_LINES = 34;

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
