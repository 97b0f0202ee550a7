// What the stores of both games have in common: history, the clock, advice, settings and panels.
import type { DailyState } from '../daily/record.js';
import { NO_MOVES, playedMoves, rewound, withMove, type History } from './history.js';
import type { Change } from './store.js';
import { remark, type Advice } from './advice.js';
import { timeOn, type Clock } from './clock.js';
import type { Score } from './save.js';

/** All that a game has to say about itself to get undo, a clock, saves and a win. */
export interface Rules<Move, Board> {
  /** Checks a move that comes out of a save. */
  isMove(data: unknown): data is Move;
  boardAfter(moves: readonly Move[]): Board;
  isWon(board: Board): boolean;
  isBlank(board: Board): boolean;
}

/** What the author allows. */
export interface Features {
  readonly sound: boolean;
  readonly hints: boolean;
  readonly solver: boolean;
}

export const DEFAULT_FEATURES: Features = { sound: false, hints: true, solver: true };

/** The player's switches, shared by every game on a site. The names are those that are stored. */
export const DEFAULT_SETTINGS = {
  clock: true,
  effects: true,
  music: true,
  'cross-out': true,
  'live-clues': false,
};
export type Settings = Readonly<typeof DEFAULT_SETTINGS> & {
  /** The zebra game shows its street, and not its grid. Absent until the player has chosen. */
  readonly street?: boolean;
};

export interface GameState<Move = unknown, Board = unknown, Lights = unknown> {
  readonly rules: Rules<Move, Board>;
  readonly history: History<Move>;
  readonly board: Board;
  readonly isWon: boolean;
  /** It has been won since the board was last blank. To win it again from there is the same win. */
  readonly wasWon: boolean;
  readonly clock: Clock;
  readonly hints: number;
  readonly usedSolver: boolean;
  /** The win that the player left by starting again, for when they undo that. */
  readonly lastWin?: Score;
  readonly advice?: Advice<Move, Lights>;
  /** What stands in the board's place: `menu`, `solver`, or one of the game's own. */
  readonly panel?: string;
  /** Where a solver view has come to: its chosen rows, and the clue or rule at work. */
  readonly search: { readonly rows?: readonly number[]; readonly condition?: number };
  readonly features: Features;
  readonly settings: Settings;
  /** The last write to storage failed. */
  readonly isUnsaved: boolean;
  readonly daily?: DailyState;
  /** What the player has asked for, while its code or its result is on the way. */
  readonly awaited?: 'hint' | 'menu' | 'solver';
}

export type GameAction<Move = unknown, Lights = unknown> =
  | { readonly type: 'move'; readonly move: Move }
  | { readonly type: 'undo' | 'redo' }
  /** Undoes until `played` moves are left. */
  | { readonly type: 'rewind'; readonly played: number }
  | {
      readonly type: 'restore';
      readonly history: History<Move>;
      readonly score: Score;
      readonly lastWin?: Score;
    }
  | { readonly type: 'run-clock'; readonly isRunning: boolean; readonly now: number }
  | { readonly type: 'advise'; readonly advice: Advice<Move, Lights>; readonly isHint?: boolean }
  | { readonly type: 'step-advice'; readonly by: 1 | -1 }
  | { readonly type: 'accept-advice' | 'dismiss-advice' }
  /** A hint that the site shows in its own way. */
  | { readonly type: 'count-hint' }
  | { readonly type: 'show-panel'; readonly panel: string | undefined }
  | { readonly type: 'follow-search'; readonly search: GameState['search'] }
  | { readonly type: 'set'; readonly setting: keyof Settings; readonly isOn: boolean }
  /** What the page and the storage decide. */
  | {
      readonly type: 'configure';
      readonly with: Partial<
        Pick<GameState, 'features' | 'settings' | 'isUnsaved' | 'daily' | 'awaited'>
      >;
    }
  | { readonly type: 'update-daily'; readonly with: Partial<DailyState> }
  /** Requests, which change nothing here: a controller answers them. */
  | { readonly type: 'ask-hint' }
  | { readonly type: 'ask-day'; readonly date: string };

/** Either game's store, as the shared controllers and controls see it. */
export interface GameStore {
  getState(): GameState;
  /** They have no moves or lights of their own to send. */
  dispatch(action: GameAction<never, never>): void;
  subscribe(listener: (change: Change<GameState, { readonly type: string }>) => void): () => void;
}

/** A game's own actions come this way too, and match none of the shared types. */
export type GameChange = Change<GameState, GameAction>;

export function newGame<Move, Board>(rules: Rules<Move, Board>): GameState<Move, Board, never> {
  return {
    rules,
    history: NO_MOVES,
    board: rules.boardAfter([]),
    isWon: false,
    wasWon: false,
    ...stateOfScore({ time: 0, hints: 0 }),
    search: {},
    features: DEFAULT_FEATURES,
    settings: DEFAULT_SETTINGS,
    isUnsaved: false,
  };
}

export function reduceGame<State extends GameState>(state: State, action: GameAction): State {
  const { history, advice, clock, hints } = state;
  switch (action.type) {
    case 'move': {
      const moved = withHistory(state, withMove(history, action.move));
      if (!state.isWon) return moved;
      return { ...moved, lastWin: scoreOf(state), ...stateOfScore({ time: 0, hints: 0 }) };
    }
    case 'undo':
      return reduceGame(state, { type: 'rewind', played: history.played - 1 });
    case 'redo':
      return reduceGame(state, { type: 'rewind', played: history.played + 1 });
    case 'rewind': {
      const wanted = rewound(history, action.played);
      if (wanted.played === history.played) return state;
      const moved = withHistory(state, wanted);
      const isBackAtWin = moved.isWon && wanted.played < history.played;
      return isBackAtWin && state.lastWin ? { ...moved, ...stateOfScore(state.lastWin) } : moved;
    }
    case 'restore':
      return {
        // The moves that were undone may lead to a win.
        ...withHistory(withHistory(state, rewound(action.history, Infinity)), action.history),
        ...stateOfScore(action.score),
        lastWin: action.lastWin,
      };
    case 'run-clock': {
      const since = action.isRunning ? action.now : undefined;
      return { ...state, clock: { elapsed: timeOn(clock, action.now), since } };
    }
    case 'advise': {
      const isCounted = action.isHint && !state.isWon;
      return {
        ...state,
        advice: action.advice,
        hints: hints + (isCounted ? 1 : 0),
        panel: undefined,
      };
    }
    case 'count-hint':
      return { ...state, hints: hints + 1 };
    case 'step-advice': {
      const at = (advice?.at ?? 0) + action.by;
      return advice?.beats[at] ? { ...state, advice: { ...advice, at }, panel: undefined } : state;
    }
    case 'accept-advice': {
      if (!advice?.offer) return state;
      const { text, lights } = advice.offer.result;
      const done = { ...advice.offer.actions.reduce(reduceGame<State>, state), panel: undefined };
      return done.isWon ? done : { ...done, advice: remark('good', text, lights) };
    }
    case 'dismiss-advice':
      return { ...state, advice: undefined };
    case 'show-panel': {
      const { panel } = action;
      const usedSolver = state.usedSolver || (panel === 'solver' && !state.isWon);
      return { ...state, panel, usedSolver, advice: panel ? undefined : advice };
    }
    case 'follow-search': {
      // A view that the author has put beside the game is help only once it places something.
      const usedSolver = state.usedSolver || (Boolean(action.search.rows?.length) && !state.isWon);
      return { ...state, usedSolver, search: { ...state.search, ...action.search } };
    }
    case 'set':
      return { ...state, settings: { ...state.settings, [action.setting]: action.isOn } };
    case 'configure': {
      const isBarred = state.panel === 'solver' && action.with.features?.solver === false;
      return { ...state, ...action.with, panel: isBarred ? undefined : state.panel };
    }
    case 'update-daily':
      return { ...state, daily: state.daily && { ...state.daily, ...action.with } };
    case 'ask-hint':
    case 'ask-day':
      return state;
  }
}

/** How far a player has come with a puzzle. */
export interface GameProgress {
  readonly solved: boolean;
  /** In milliseconds. */
  readonly time: number;
  /** The moves in force. */
  readonly moves: number;
  readonly hints: number;
  /** The player watched the solver before the win. */
  readonly usedSolver: boolean;
}

export function progressOf(state: GameState | undefined): GameProgress {
  if (!state) return { solved: false, moves: 0, time: 0, hints: 0, usedSolver: false };
  return { solved: state.isWon, moves: state.history.played, ...scoreOf(state) };
}

export function scoreOf({ clock, hints, usedSolver }: GameState): Required<Score> {
  return { time: timeOn(clock), hints, usedSolver };
}

function stateOfScore({
  time,
  hints,
  usedSolver = false,
}: Score): Pick<GameState, 'clock' | 'hints' | 'usedSolver'> {
  return { clock: { elapsed: time }, hints, usedSolver };
}

/** Shows that a button is busy until `result` is there. */
export async function whileWaiting<Result>(
  store: GameStore,
  awaited: GameState['awaited'],
  result: Promise<Result>,
): Promise<Result> {
  store.dispatch({ type: 'configure', with: { awaited } });
  try {
    return await result;
  } finally {
    store.dispatch({ type: 'configure', with: { awaited: undefined } });
  }
}

/** Whether leaving this puzzle would leave work unfinished. */
export function isUnderWay({ history, isWon }: GameState): boolean {
  return history.moves.length > 0 && !isWon;
}

/** What the player did to the history, if anything. A save that comes in is not their doing. */
export function historyStep(
  change: Change<GameState, { readonly type: string }>,
): 'move' | 'undo' | 'redo' | undefined {
  const [before, after] = [change.before.history, change.after.history];
  if (before === after || change.action.type === 'restore') return undefined;
  if (before.moves !== after.moves) return 'move';
  return after.played < before.played ? 'undo' : 'redo';
}

function withHistory<State extends GameState>(state: State, history: History<unknown>): State {
  const board = state.rules.boardAfter(playedMoves(history));
  const isWon = state.rules.isWon(board);
  const wasWon = isWon || (state.wasWon && !state.rules.isBlank(board));
  return { ...state, history, board, isWon, wasWon, advice: undefined };
}
