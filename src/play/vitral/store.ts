import { newGame, reduceGame, type GameAction, type GameState } from '../shared/state.js';
import { createStore, type Change, type Store } from '../shared/store.js';
import { isMoveOf, positionAfter, type Move, type Position } from '../../core/vitral/game.js';
import type { HintLights } from '../../language/vitral/hints/lights.js';
import { isSameHolder, moveBetween, moveForPips, pieceIn, type Holder } from './holder.js';
import type { Level } from '../../core/vitral/level.js';

export interface VitralState extends GameState<Move, Position, HintLights> {
  readonly level: Level;
  /** Tapped, or being dragged from. */
  readonly chosen?: Holder;
  /** Where a dragged die would land. */
  readonly over?: Holder;
  /** The number of the rule whose glyph was tapped. */
  readonly askedRule?: number;
}

export type VitralAction =
  | GameAction<Move, HintLights>
  | { readonly type: 'tap'; readonly holder: Holder }
  | { readonly type: 'drag'; readonly from: Holder; readonly over?: Holder }
  | { readonly type: 'drop' | 'let-go' }
  | { readonly type: 'bring'; readonly cell: number; readonly pips: number }
  | { readonly type: 'clear'; readonly cell: number }
  | { readonly type: 'ask-rule'; readonly rule: number };

export type VitralStore = Store<VitralState, VitralAction>;
export type VitralChange = Change<VitralState, VitralAction>;

const NOTHING_CHOSEN = { chosen: undefined, over: undefined, askedRule: undefined };

export function createVitralStore(level: Level): VitralStore {
  const game = newGame<Move, Position>({
    isMove: (data) => isMoveOf(level, data),
    boardAfter: (moves) => positionAfter(level, moves),
    isWon: (position) => position.isWon,
    isBlank: ({ places }) => places.every((place) => place === null),
  });
  return createStore(reduce, { ...game, level });
}

export function canMoveDice({ isWon, panel }: VitralState): boolean {
  return !isWon && panel === undefined;
}

function reduce(state: VitralState, action: VitralAction): VitralState {
  const { board, chosen, over } = state;
  switch (action.type) {
    case 'tap':
      return canMoveDice(state) ? tapped(state, action.holder) : state;
    case 'drag':
      return canMoveDice(state) ? { ...state, chosen: action.from, over: action.over } : state;
    case 'drop':
      return played(
        { ...state, ...NOTHING_CHOSEN },
        chosen && over && moveBetween(board, chosen, over),
      );
    case 'let-go':
      return { ...state, ...NOTHING_CHOSEN };
    case 'bring':
      return played(state, moveForPips(state.level, board, action.cell, action.pips));
    case 'clear': {
      const piece = pieceIn(board, { cell: action.cell });
      return played(state, piece === undefined ? undefined : { piece, to: null });
    }
    case 'ask-rule': {
      const askedRule = action.rule === state.askedRule ? undefined : action.rule;
      return { ...state, ...NOTHING_CHOSEN, askedRule };
    }
    default: {
      const next = reduceGame(state, action);
      const hasMovedOn =
        next.history !== state.history ||
        next.advice !== state.advice ||
        next.panel !== state.panel;
      return hasMovedOn ? { ...next, ...NOTHING_CHOSEN } : next;
    }
  }
}

/** A hint stays while the player picks up its die. Any other advice gives way to what is chosen. */
function tapped(state: VitralState, holder: Holder): VitralState {
  const { board, chosen, advice } = state;
  const move = chosen && moveBetween(board, chosen, holder);
  if (move) return played(state, move);
  const isEmptySlot = holder.cell === undefined && pieceIn(board, holder) === undefined;
  return {
    ...state,
    ...NOTHING_CHOSEN,
    chosen: isEmptySlot || isSameHolder(chosen, holder) ? undefined : holder,
    advice: advice?.offer ? advice : undefined,
  };
}

function played(state: VitralState, move: Move | undefined): VitralState {
  return move && canMoveDice(state) ? reduce(state, { type: 'move', move }) : state;
}
