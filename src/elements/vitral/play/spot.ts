import type { Move, Position } from '../../../core/vitral/game.js';

/** Somewhere that a die can be: a cell of the window, or a piece's own slot in the tray. */
export type Spot =
  | { readonly cell: number; readonly slot?: never }
  | { readonly slot: number; readonly cell?: never };

export function isSameSpot(a: Spot | undefined, b: Spot | undefined): boolean {
  return a?.cell === b?.cell && a?.slot === b?.slot;
}

/** The spot that an element is, or is inside. */
export function spotAt(target: EventTarget | null | undefined): Spot | undefined {
  const holder = (target as Element | null)?.closest<HTMLElement>('[data-cell],[data-slot]');
  const { cell, slot } = holder?.dataset ?? {};
  return cell ? { cell: Number(cell) } : slot ? { slot: Number(slot) } : undefined;
}

export function pieceAt({ places }: Position, { cell, slot }: Spot): number | undefined {
  if (cell === undefined) return places[slot] === null ? slot : undefined;
  return places.includes(cell) ? places.indexOf(cell) : undefined;
}

export function spotOf({ places }: Position, piece: number): Spot {
  const cell = places[piece];
  return cell === null ? { slot: piece } : { cell };
}

/** The move that a tap on one spot and then on another means, if it means one. */
export function moveBetween(position: Position, from: Spot, to: Spot): Move | undefined {
  const [first, second] = [pieceAt(position, from), pieceAt(position, to)];
  if (to.cell !== undefined) return first === undefined ? undefined : { piece: first, to: to.cell };
  if (from.cell === undefined) return undefined;
  if (second !== undefined) return { piece: second, to: from.cell };
  return first === undefined ? undefined : { piece: first, to: null };
}
