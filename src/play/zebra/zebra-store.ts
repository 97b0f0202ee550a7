// The store of one zebra puzzle: what each action does to the game.
import { remark } from '../shared/advice.js';
import { isSame } from '../shared/save.js';
import { DEFAULT_FEATURES, newGame, reduceGame, type Features } from '../shared/state.js';
import { createStore } from '../shared/store.js';
import type { Cell, Placement } from '../../core/zebra/cell.js';
import { judgedBy, type CheckedPuzzle } from '../../core/zebra/checked-puzzle.js';
import { boardAfter, clearing, isMoveOf, markedAnswer, rivalsOf } from '../../core/zebra/game.js';
import type { Mark, Move } from '../../core/zebra/game.js';
import { checkAdvice } from './advice.js';
import { isFull, isLocked, pencilled, withTool } from './selectors.js';
import type { ZebraAction, ZebraState, ZebraStore } from './state.js';
import { ValueLabels } from '../../core/zebra/value-labels.js';
import { wordsFor } from '../../language/zebra/game-words.js';

const NEXT_IN_INK: Partial<Record<Mark, Mark>> = { no: 'yes', yes: 'blank' };
const NEXT_IN_PENCIL: Partial<Record<Mark, Mark>> = {
  'pencil-no': 'pencil-yes',
  'pencil-yes': 'blank',
};

export function createZebraStore(
  given: Pick<ZebraState, 'puzzle' | 'solution' | 'language' | 'newPuzzles' | 'clueLogic'>,
): ZebraStore {
  const { puzzle, solution, clueLogic } = given;
  const basis = judgedBy(given);
  // A puzzle that the solver gave up on has no solution to compare with, and is won by its clues.
  const wins = (answer: Placement | undefined): boolean =>
    answer !== undefined &&
    basis !== 'nothing' &&
    (solution ? isSame(answer, solution) : clueLogic?.satisfiesClues(puzzle, answer) === true);
  return createStore(reduce, {
    ...newGame({
      isMove: (data) => isMoveOf(puzzle, data),
      boardAfter,
      isWon: ({ marks }) => wins(markedAnswer(puzzle, marks)),
      isBlank: ({ cells }) => cells.size === 0,
    }),
    ...given,
    labels: new ValueLabels(puzzle),
    features: { ...DEFAULT_FEATURES, ...missingFeatures(given) },
    page: {
      check: basis !== 'nothing',
      printAnswer: false,
      offersAnswer: true,
      isFigure: false,
      hasView: false,
    },
    usesPencil: false,
    fillsWindow: false,
  });
}

/** What a game cannot have, whatever its author allows. */
export function missingFeatures(checked: CheckedPuzzle): Partial<Features> {
  return { clues: {}, answer: { solver: false }, nothing: { solver: false, hints: false } }[
    judgedBy(checked)
  ];
}

function reduce(state: ZebraState, action: ZebraAction): ZebraState {
  const next = act(state, action);
  // The walk-through ends when anything else is said, or nothing.
  const isWalking = next.advice === state.advice || ['walk', 'step-advice'].includes(action.type);
  return isWalking ? next : { ...next, walk: undefined };
}

function act(state: ZebraState, action: ZebraAction): ZebraState {
  const { board, walk } = state;
  switch (action.type) {
    case 'cycle': {
      const mark = markAt(state, action.cell);
      const next = state.usesPencil
        ? (NEXT_IN_PENCIL[mark] ?? 'pencil-no')
        : (NEXT_IN_INK[mark] ?? 'no');
      return marked(state, [[action.cell, next]]);
    }
    case 'mark':
      return marked(state, [[action.cell, withTool(state, action.mark)]]);
    case 'ink':
      return marked(state, [[action.cell, action.mark]]);
    case 'place': {
      const tick = withTool(state, 'yes');
      const rivals = rivalsOf(action.cell, state.labels.size).filter(
        (cell) => markAt(state, cell) === tick,
      );
      return marked(state, [
        ...rivals.map((cell) => [cell, 'blank'] as const),
        [action.cell, tick],
      ]);
    }
    case 'rule-out':
      return marked(
        state,
        action.cells.map((cell) => [cell, withTool(state, 'no')]),
      );
    case 'erase-pencil':
      return marked(
        state,
        pencilled(state).map((cell) => [cell, 'blank']),
      );
    case 'ink-pencil': {
      const inkOf = (cell: Cell): Mark => (markAt(state, cell) === 'pencil-yes' ? 'yes' : 'no');
      return marked(
        state,
        pencilled(state).map((cell) => [cell, inkOf(cell)]),
      );
    }
    case 'strike': {
      const move: Move = { clues: [[action.clue, !board.struck.has(action.clue)]] };
      return isLocked(state) ? state : { ...moved(state, move), chosenClue: action.clue };
    }
    case 'restart':
      return {
        ...moved(state, clearing(board)),
        advice: remark('good', wordsFor(state.language).restarted, {}),
      };
    case 'check':
      return reduceGame(state, { type: 'advise', advice: checkAdvice(state) });
    case 'toggle-pencil':
      return { ...state, usesPencil: !state.usesPencil };
    case 'choose-clue':
      return { ...state, chosenClue: action.clue };
    case 'point-at-clue':
      return { ...state, pointedClue: action.clue };
    case 'walk':
      return {
        ...reduceGame(state, { type: 'advise', advice: action.advice, isHint: !walk }),
        walk: action.walk,
      };
    case 'play-walk':
      return { ...state, walk: walk && { ...walk, isPlaying: action.isPlaying } };
    case 'update':
      return { ...state, ...action.with };
    case 'ask-walk':
    case 'ask-new-puzzle':
    case 'ask-focus':
    case 'ask-link':
    case 'ask-street':
      return state;
    default:
      return reduceGame(state, action);
  }
}

function markAt({ board }: ZebraState, cell: Cell): Mark {
  return board.cells.get(cell) ?? 'blank';
}

/** A move of those marks that change something. The pencil leaves ink alone. */
function marked(state: ZebraState, marks: NonNullable<Move['cells']>): ZebraState {
  const cells = marks.filter(
    ([cell, mark]) =>
      mark !== markAt(state, cell) && !(mark.startsWith('pencil') && state.board.marks.has(cell)),
  );
  return isLocked(state) || cells.length === 0 ? state : moved(state, { cells });
}

function moved(state: ZebraState, move: Move): ZebraState {
  const next = reduceGame(state, { type: 'move', move });
  const isNotQuite = !next.isWon && move.cells && isFull(next) && judgedBy(next) !== 'nothing';
  return isNotQuite
    ? { ...next, advice: remark('bad', wordsFor(state.language).notQuite, {}) }
    : next;
}
