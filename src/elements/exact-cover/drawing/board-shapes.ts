import type { Board, Tile } from '../../../core/exact-cover/boards/board.js';
import type { TileState } from './board-marks.js';

/** The side of a square, in a drawing's own units. */
export const SIDE = 40;
/** The share of a square that a coordinate takes. */
const EDGE = 0.62;
/** A square lists this many candidates at most. More, or any pieces, are a dot. */
const MOST_CANDIDATES = 4;

/** What is written on a tile, and why: a chosen row fills it, it is an open square, or it is its own label. */
export interface TileFace {
  readonly kind: 'filled' | 'open' | 'plain';
  readonly text: string;
  readonly hue?: number;
}

export function faceOf(board: Board, tile: Tile, { marks, row, candidates }: TileState): TileFace {
  // A digit's token can be used again, and a piece's cannot.
  if (row !== undefined && (tile.kind === 'square' || tile.column !== undefined)) {
    const { text, hue } = board.symbolOf(row);
    return { kind: 'filled', text: text || (tile.text ?? ''), hue };
  }
  if (tile.kind !== 'square' || tile.text) return { kind: 'plain', text: tile.text ?? '' };
  const symbols = [...new Set(candidates.map((each) => board.symbolOf(each).text))];
  const isDot = symbols.length > (board.tiles[0].shape ? 0 : MOST_CANDIDATES);
  const sign = marks.includes('tried') ? '↶' : marks.includes('attacked') ? '×' : '';
  return { kind: 'open', text: isDot ? '•' : symbols.join(symbols.length > 2 ? '' : ' ') || sign };
}

/** The squares in reading order, for a screen reader: `· ♛; ♛ ·`. */
export function spokenSquares(tiles: readonly Tile[], faces: readonly TileFace[]): string {
  return tiles
    .flatMap((tile, index) => (tile.kind === 'square' ? { ...tile, face: faces[index] } : []))
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(
      ({ y, face }, i, all) =>
        (face.kind === 'open' ? '·' : face.text) + (all[i + 1]?.y > y ? ';' : ''),
    )
    .join(' ');
}

/** The path of a piece in small, in the part of its token that its name leaves free. */
export function smallShape(shape: NonNullable<Tile['shape']>): string {
  const [width, height] = [0, 1].map(
    (axis) => Math.max(...shape.map((square) => square[axis])) + 1,
  );
  const side = Math.min(8, 32 / height, 24 / width);
  const [left, top] = [25 - (width * side) / 2, 21 - (height * side) / 2];
  return shape
    .map(([x, y]) => `M${left + x * side} ${top + y * side}h${side}v${side}h${-side}z`)
    .join('');
}

/** A line around each group of tiles that have the same key. A tile with no key has none. */
export function outline(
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
export function boundsOf(tiles: readonly Tile[]): number[] {
  const [left, top] = (['x', 'y'] as const).map((axis) =>
    tiles.some((tile) => tile[axis] < 0) ? -EDGE : -0.1,
  );
  const [right, bottom] = (['x', 'y'] as const).map(
    (axis) => Math.max(1, ...tiles.map((tile) => tile[axis] + (tile.size ?? 1))) + 0.1,
  );
  return [left, top, right - left, bottom - top];
}
