import { html, nothing, svg } from 'lit';
import type { Board, Tile } from '../../../core/exact-cover/boards/board.js';
import { columnBoard } from '../../../core/exact-cover/boards/columns.js';
import { tileStates, type TileState } from '../../../core/exact-cover/drawing/board-marks.js';
import { columnName, rowName } from '../../../core/exact-cover/names.js';
import { pastel } from '../colors.js';
import type { ViewModel } from '../view-model.js';
import { panelWords, wordingOf } from './wording.js';

/** The side of a square, in the drawing's own units. */
const SIDE = 40;
/** No square is drawn larger than this, in pixels. */
const LARGEST = 64;
/** The share of a square that a coordinate takes. */
const EDGE = 0.62;

export function boardOf({ subject }: ViewModel): Board {
  return subject.board ?? columnBoard(subject.problem);
}

/** A board's width and height, in squares. */
export function sizeOfBoard({ tiles }: Board): number[] {
  return boundsOf(tiles).slice(2);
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
  const states = tileStates(timeline, board, parts, state.pointed);
  for (const tile of state.pressedTiles ?? []) states[tile].marks.push('pointed');
  const bounds = boundsOf(tiles);
  const has = (mark: string) => (tile: number) =>
    states[tile].marks.some((each) => each === mark) || undefined;
  const symbolOn = (tile: number): string | undefined => {
    const { row } = states[tile];
    return (row !== undefined && board.symbolOf(row).text) || tiles[tile].text;
  };
  const spoken = [...tiles.keys()]
    .filter((tile) => tiles[tile].kind === 'square')
    .sort((a, b) => tiles[a].y - tiles[b].y || tiles[a].x - tiles[b].x)
    .map(
      (tile, i, all) => (symbolOn(tile) ?? '·') + (tiles[all[i + 1]]?.y > tiles[tile].y ? ';' : ''),
    );
  const piece = (tile: number): unknown =>
    tiles[tile].region === undefined ? states[tile].row : undefined;
  return html`<svg
      class="board"
      part="picture"
      role="img"
      translate="no"
      aria-label="${panelWords(model).titles.picture}: ${spoken.join(' ')}"
      viewBox=${bounds.map((each) => each * SIDE).join(' ')}
      .style=${`max-height:${bounds[3] * LARGEST}px`}
    >
      ${tiles.map((tile, index) => drawTile(board, tile, index, states[index]))}
      <path class="pieces" d=${outline(tiles, piece, 'square')} />
      <path class="regions" d=${outline(tiles, (tile) => tiles[tile].region ?? 0, 'square')} />
      ${['active', 'stuck', 'current', 'pointed'].map((mark) => svg`<path class="around-${mark}" d=${outline(tiles, has(mark))} />`)}
    </svg>
    <p class="caption screen-only" .textContent=${pointedCaption(model)}></p>`;
}

function drawTile(
  board: Board,
  tile: Tile,
  index: number,
  { marks, row, candidates }: TileState,
): unknown {
  const { kind, x, y, size = 1, shaded, shape } = tile;
  // A digit's token can be used again, and a piece's cannot.
  const symbol =
    row !== undefined && (kind === 'square' || tile.column !== undefined)
      ? board.symbolOf(row)
      : undefined;
  const offers = [...new Set(candidates.map((each) => board.symbolOf(each).text))];
  const isOpen = kind === 'square' && !symbol && !tile.text;
  const sign =
    marks.includes('tried') && !offers.length ? '↩\ufe0e' : marks.includes('attacked') ? '×' : '';
  const offer =
    offers.length > (board.tiles[0].shape ? 0 : 4)
      ? '•'
      : offers.join(offers.length > 2 ? '' : ' ');
  const text = isOpen ? offer || sign : symbol?.text || (tile.text ?? '');
  const [dx, dy] = kind === 'coordinate' ? [x < 0 ? 9 : 0, y < 0 ? 9 : 0] : [0, 0];
  const font =
    kind === 'coordinate' || shape ? 14 : Math.min(text === '♛' ? 32 : 24, 58 / text.length);
  return svg`<g
    class="${kind} ${symbol ? 'filled' : isOpen ? 'open' : ''} ${shaded ? 'shaded' : ''} ${marks.join(' ')}"
    data-tile=${index}
    transform="translate(${x * SIDE} ${y * SIDE}) scale(${size})"
    .style=${symbol ? `--paint:${symbol.hue === undefined ? '#d9d9de' : pastel(symbol.hue)}` : ''}
  ><rect width=${SIDE} height=${SIDE} />${shape ? smallShape(shape) : nothing}<text x=${shape ? 7 : SIDE / 2 + dx} y=${shape ? 8 : SIDE / 2 + dy} font-size=${shape ? 11 : font} .textContent=${text}></text></g>`;
}

/** A piece in small, in the corner of its token that its name leaves free. */
function smallShape(shape: NonNullable<Tile['shape']>): unknown {
  const [width, height] = [0, 1].map(
    (axis) => Math.max(...shape.map((square) => square[axis])) + 1,
  );
  const side = Math.min(8, 32 / height, 24 / width);
  const [left, top] = [25 - (width * side) / 2, 21 - (height * side) / 2];
  return svg`<path d=${shape.map(([x, y]) => `M${left + x * side} ${top + y * side}h${side}v${side}h${-side}z`).join('')} />`;
}

/** A line around each group of tiles that have the same key. A tile with no key has none. */
function outline(
  tiles: readonly Tile[],
  keyOf: (tile: number) => unknown,
  only?: Tile['kind'],
): string {
  const keyed = tiles.flatMap((tile, index) => {
    const key =
      tile.kind === 'coordinate' || (only && tile.kind !== only) ? undefined : keyOf(index);
    return key === undefined ? [] : { ...tile, key };
  });
  const keys = new Map(keyed.map(({ x, y, key }) => [`${x},${y}`, key]));
  return keyed
    .map(({ x, y, size = 1, key }) => {
      const edge = (dx: number, dy: number): string =>
        keys.get(`${x + dx},${y + dy}`) === key
          ? ''
          : `M${(x + (dx > 0 ? size : 0)) * SIDE} ${(y + (dy > 0 ? size : 0)) * SIDE}${dx ? 'v' : 'h'}${size * SIDE}`;
      return edge(-1, 0) + edge(1, 0) + edge(0, -1) + edge(0, 1);
    })
    .join('');
}

/** Left, top, width and height, in squares. */
function boundsOf(tiles: readonly Tile[]): number[] {
  const [left, top] = (['x', 'y'] as const).map((axis) =>
    tiles.some((tile) => tile[axis] < 0) ? -EDGE : -0.1,
  );
  const [right, bottom] = (['x', 'y'] as const).map(
    (axis) => Math.max(1, ...tiles.map((tile) => tile[axis] + (tile.size ?? 1))) + 0.1,
  );
  return [left, top, right - left, bottom - top];
}

/** What the row or column that is pointed at stands for. An exercise does not count rows for the student. */
function pointedCaption(model: ViewModel): string {
  const { timeline, state, words, options } = model;
  if (!state.pointed) return '';
  const { kind, index } = state.pointed;
  const { phrases } = wordingOf(model);
  const { problem, search } = timeline;
  if (kind === 'row')
    return [`${words.row} ${rowName(problem, index)}`, phrases?.put(index)]
      .filter(Boolean)
      .join(': ');
  const isCovered = search.matrix.coveredBy(index) >= 0;
  const left = options.mode !== 'exercise' && phrases?.left(index, search.matrix.size(index));
  return [`${words.column} ${columnName(problem, index)}`, isCovered ? words.covered : left]
    .filter(Boolean)
    .join(': ');
}
