import { dieOf, type Board, type Die } from './die.js';
import { judgeBoard, type Judgement } from './judge.js';
import type { Level } from './level.js';

/** A cell's number, or `null` for the tray. */
export type Place = number | null;

/** A *piece* is one die of the level, by its number in `dice`: like dice are different pieces. */
export interface DieMove {
  readonly piece: number;
  readonly to: Place;
}

export type Move = DieMove | 'restart';

/** Everything that follows from a level and the moves played. */
export interface Position {
  /** Where each piece is. */
  readonly places: readonly Place[];
  readonly board: Board;
  readonly judgements: readonly Judgement[];
  readonly isWon: boolean;
}

export function positionAfter(level: Level, moves: readonly Move[]): Position {
  const start: readonly Place[] = level.dice.map(() => null);
  const places = moves.reduce(placesAfter, start);
  const board: (Die | null)[] = level.dice.map(() => null);
  places.forEach((cell, piece) => {
    if (cell !== null) board[cell] = dieOf(level.dice[piece]);
  });
  const judgements = judgeBoard(level, board);
  const isWon = !board.includes(null) && judgements.every(({ state }) => state === 'satisfied');
  return { places, board, judgements, isWon };
}

/** The moves that put these kinds of dice in these cells, each with the first piece that is free. */
export function movesFor(level: Level, placements: readonly { cell: number; die: Die }[]): Move[] {
  const tray: (Die | null)[] = level.dice.map(dieOf);
  return placements.map(({ cell, die }) => {
    const piece = tray.indexOf(die);
    tray[piece] = null;
    return { piece, to: cell };
  });
}

/** Whether something read from a save is a move that this level can have. */
export function isMoveOf({ dice }: Level, data: unknown): data is Move {
  const { piece, to } = Object(data) as Record<string, unknown>;
  const isIndex = (index: unknown): boolean => typeof index === 'number' && index in dice;
  return data === 'restart' || (isIndex(piece) && (to === null || isIndex(to)));
}

/** A die that is in the way goes to where the moved one came from. */
function placesAfter(places: readonly Place[], move: Move): readonly Place[] {
  if (move === 'restart') return places.map(() => null);
  return places.map((place, piece) => {
    if (piece === move.piece) return move.to;
    return place !== null && place === move.to ? places[move.piece] : place;
  });
}
