import { dieOf, markOf } from '../../core/vitral/die.js';
import type { Move, Position } from '../../core/vitral/game.js';
import type { Setup } from '../../core/vitral/level.js';

/** What can hold a die: a cell of the window, or a piece's own slot in the tray. */
export type Holder =
  | { readonly cell: number; readonly slot?: never }
  | { readonly slot: number; readonly cell?: never };

export function isSameHolder(a: Holder | undefined, b: Holder | undefined): boolean {
  return a?.cell === b?.cell && a?.slot === b?.slot;
}

export function pieceIn({ places }: Position, { cell, slot }: Holder): number | undefined {
  if (cell === undefined) return places[slot] === null ? slot : undefined;
  return places.includes(cell) ? places.indexOf(cell) : undefined;
}

/** The move that a tap on one holder and then on another means, if it means one. */
export function moveBetween(position: Position, from: Holder, to: Holder): Move | undefined {
  if (isSameHolder(from, to)) return undefined;
  const [first, second] = [pieceIn(position, from), pieceIn(position, to)];
  if (to.cell !== undefined) return first === undefined ? undefined : { piece: first, to: to.cell };
  if (from.cell === undefined) return undefined;
  if (second !== undefined) return { piece: second, to: from.cell };
  return first === undefined ? undefined : { piece: first, to: null };
}

/** The move that brings a cell the tray's next die with these pips, colour by colour. */
export function moveForPips(
  { dice }: Setup,
  position: Position,
  cell: number,
  pips: number,
): Move | undefined {
  const kinds = dice.map(dieOf);
  const held = position.board[cell];
  const now = held !== null && markOf(held, 'value') === pips ? held : -1;
  const pieces = [...kinds.keys()]
    .filter((piece) => position.places[piece] === null && markOf(kinds[piece], 'value') === pips)
    .sort((a, b) => kinds[a] - kinds[b]);
  const piece = pieces.find((other) => kinds[other] > now) ?? pieces.at(0);
  return piece === undefined ? undefined : { piece, to: cell };
}
