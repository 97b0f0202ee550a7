import type { Board } from '../../../core/vitral/die.js';
import { isMoveOf, positionAfter, type Move, type Position } from '../../../core/vitral/game.js';
import type { Level } from '../../../core/vitral/level.js';
import type { Sitting } from '../../shared/game/game-element.js';
import { Session } from '../../shared/game/session.js';

/** One level in play. */
export interface VitralSitting extends Sitting {
  readonly session: Session<Move, Position>;
  readonly level: Level;
  /** A winning board, unless the search for one ran out of budget. */
  readonly solution?: Board;
}

export function sessionFor(level: Level): Session<Move, Position> {
  return new Session({
    isMove: (data) => isMoveOf(level, data),
    stateAfter: (moves) => positionAfter(level, moves),
    isWon: (position) => position.isWon,
  });
}
