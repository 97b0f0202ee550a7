import { html, nothing, svg } from 'lit';
import type { Board, Tile } from '../../../core/exact-cover/boards/board.js';
import { columnBoard } from '../../../core/exact-cover/boards/columns.js';
import { tileStates, type TileMark } from '../drawing/board-marks.js';
import {
  boundsOf,
  faceOf,
  outline,
  SIDE,
  smallShape,
  spokenSquares,
  type TileFace,
} from '../drawing/board-shapes.js';
import { textWidth } from '../drawing/geometry.js';
import { describeLine } from '../../../language/exact-cover/narration.js';
import { pastel } from '../drawing/colors.js';
import type { ViewModel } from '../view-model.js';
import { panelWords, wordingOf } from './wording.js';

/** No square is drawn larger than this, in ems. */
const LARGEST = 6;
const OUTLINED: readonly TileMark[] = ['active', 'stuck', 'current', 'pointed'];

export function boardOf({ subject }: ViewModel): Board {
  return subject.board ?? columnBoard(subject.problem);
}

/** The tile that an event happened on. */
export function tileAt({ target }: Event): number | undefined {
  const tile = (target as Element).closest<SVGElement>('[data-tile]')?.dataset.tile;
  return tile === undefined ? tile : Number(tile);
}

/** The board with the chosen rows on it, and marks for all that the sentence speaks of. */
export function board(model: ViewModel): unknown {
  const { timeline, parts, state } = model;
  const board = boardOf(model);
  const { tiles } = board;
  // A × is a count too: it says that no row is left for its square.
  const showsCounts = model.options.mode !== 'exercise' && model.options.mode !== 'build';
  const states = tileStates(timeline, board, parts, showsCounts, state.pointed);
  for (const tile of state.pressedTiles ?? []) states[tile].marks.push('pointed');
  const bounds = boundsOf(tiles);
  const faces = tiles.map((tile, index) => faceOf(board, tile, states[index]));
  const piece = (tile: number): unknown =>
    tiles[tile].region === undefined ? states[tile].row : undefined;
  const caption = state.pointed
    ? describeLine(timeline, state.pointed, wordingOf(model), showsCounts)
    : '';
  // Named squares share one size of type, in which the longest name fits.
  const widest = Math.max(
    ...tiles.map(({ kind, text = '' }) => (kind === 'square' ? textWidth(text) : 0)),
  );
  const around = (mark: TileMark): unknown =>
    svg`<path class="around-${mark}" d=${outline(tiles, (tile) => states[tile].marks.includes(mark) || undefined)} />`;
  return html`<svg
      class="board"
      part="picture"
      role="img"
      translate="no"
      aria-label="${panelWords(model).titles.picture}: ${spokenSquares(tiles, faces)}"
      viewBox=${bounds.map((each) => each * SIDE).join(' ')}
      .style=${`max-height:${bounds[3] * LARGEST}em`}
    >
      ${tiles.map((tile, index) => drawTile(tile, index, faces[index], states[index].marks, widest))}
      <path class="pieces" d=${outline(tiles, piece, 'square')} />
      <path class="regions" d=${outline(tiles, (tile) => tiles[tile].region ?? 0, 'square')} />
      ${OUTLINED.map(around)}
    </svg>
    <p class="caption one-line screen-only" .textContent=${caption}></p>`;
}

function drawTile(
  tile: Tile,
  index: number,
  face: TileFace,
  marks: readonly TileMark[],
  widest: number,
): unknown {
  const { kind, x, y, size = 1, shaded, shape } = tile;
  const { text, hue } = face;
  // A coordinate stands close to the board, and a piece's name in the corner of its token.
  const [left, top, font] = shape
    ? [7, 8, 13]
    : kind === 'coordinate'
      ? [x < 0 ? 27 : 20, y < 0 ? 28 : 20, 18]
      : [20, 20, Math.min(text === '♛' ? 32 : 24, 36 / Math.max(widest, textWidth(text)))];
  return svg`<g
    class="${kind} ${face.kind} ${shaded ? 'shaded' : ''} ${marks.join(' ')}"
    data-tile=${index}
    transform="translate(${x * SIDE} ${y * SIDE}) scale(${size})"
    .style=${hue === undefined ? '' : `--paint:${pastel(hue)}`}
  >
    <rect width=${SIDE} height=${SIDE} />${shape ? svg`<path d=${smallShape(shape)} />` : nothing}
    <text x=${left} y=${top} font-size=${font} .textContent=${text}></text>
  </g>`;
}
