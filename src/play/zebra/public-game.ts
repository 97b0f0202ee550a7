// What a site sees of a game. The store stays private behind it.
import { InputError } from '../../core/shared/input-error.js';
import { finish, type Work } from '../../core/shared/work.js';
import { cellOf, valuesOf, type Cell, type Marks } from '../../core/zebra/cell.js';
import { shortestName, valuesNamed } from '../../core/zebra/value-names.js';
import type { Puzzle, ValueName } from '../../core/zebra/puzzle.js';
import { progressOf, reduceGame, type GameProgress } from '../shared/state.js';
import { mistakes } from './advice.js';
import { ShownMarks } from './selectors.js';
import type { ZebraState, ZebraStore } from './state.js';

/** Whether two values belong together. */
export type ZebraMark = 'yes' | 'no' | 'blank';

export interface MarkedPair {
  readonly values: readonly [ValueName, ValueName];
  readonly mark: ZebraMark;
}

export interface ZebraHint {
  /** The sentences, in order. The first is a nudge. */
  readonly beats: string[];
  /** The marks that the sentences lead to. `blank` takes back a wrong one. */
  readonly marks: MarkedPair[];
}

/** One zebra puzzle in play. A value is named as in a fact: `'fox'`, or `['Pet', 'fox']`. */
export interface ZebraGame {
  readonly puzzle: Puzzle;
  readonly progress: GameProgress;
  /** As the grid shows it, with the `no` that a `yes` brings to its row and column. A pencil mark is `blank`. */
  markOf(a: ValueName, b: ValueName): ZebraMark;
  /** Does nothing once the game is won. */
  mark(a: ValueName, b: ValueName, mark: ZebraMark): void;
  undo(): void;
  redo(): void;
  restart(): void;
  /** The marks that are wrong, or `undefined` if the game has no solution to judge by. */
  check(): MarkedPair[] | undefined;
  /** Counts as a hint, and makes no mark. It is empty where the game gives none, as after a win. */
  hint(): Promise<ZebraHint>;
  /** Hears every change. Returns the way to stop. */
  subscribe(listener: () => void): () => void;
}

const MARKS: readonly ZebraMark[] = ['yes', 'no', 'blank'];

/** `run` does long work, which a page does in slices. */
export function publicGame(
  store: ZebraStore,
  run: <Result>(work: Work<Result>) => Result | Promise<Result> = finish,
): ZebraGame {
  const { puzzle } = store.getState();
  return {
    puzzle,
    get progress(): GameProgress {
      return progressOf(store.getState());
    },
    markOf(a, b): ZebraMark {
      const { board, labels, settings } = store.getState();
      const mark = new ShownMarks(board, labels.size, settings['cross-out']).at(
        cellNamed(puzzle, a, b),
      );
      return mark === 'crossed' ? 'no' : mark === 'yes' || mark === 'no' ? mark : 'blank';
    },
    mark(a, b, mark): void {
      if (!MARKS.includes(mark)) {
        const cause = `Expected "yes", "no" or "blank", found ${JSON.stringify(mark)}.`;
        throw new InputError({ place: 'the mark', cause });
      }
      store.dispatch({ type: 'ink', cell: cellNamed(puzzle, a, b), mark });
    },
    undo: () => store.dispatch({ type: 'undo' }),
    redo: () => store.dispatch({ type: 'redo' }),
    restart: () => store.dispatch({ type: 'restart' }),
    check(): MarkedPair[] | undefined {
      const state = store.getState();
      if (!state.solution) return undefined;
      store.dispatch({ type: 'check' });
      return mistakes(state).map((cell) => markedPair(puzzle, state.board.marks, cell));
    },
    async hint(): Promise<ZebraHint> {
      const { adviceFor } = await import('./reasoning.js');
      const state = store.getState();
      if (state.isWon || !state.features.hints) return { beats: [], marks: [] };
      const { beats, offer } = await run(adviceFor(state));
      store.dispatch({ type: 'count-hint' });
      const { marks } = (offer?.actions ?? []).reduce(reduceGame<ZebraState>, state).board;
      return {
        beats: beats.map(({ text }) => text),
        marks: changedMarks(puzzle, state.board.marks, marks),
      };
    },
    subscribe: (listener) => store.subscribe(({ before, after }) => before !== after && listener()),
  };
}

/** Each pair whose mark differs, with its mark `after`. */
export function changedMarks(puzzle: Puzzle, before: Marks, after: Marks): MarkedPair[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((cell) => before.get(cell) !== after.get(cell))
    .map((cell) => markedPair(puzzle, after, cell));
}

function markedPair({ categories }: Puzzle, marks: Marks, cell: Cell): MarkedPair {
  const [a, b] = valuesOf(cell).map((value) => shortestName(categories, value));
  return { values: [a, b], mark: marks.get(cell) ?? 'blank' };
}

function cellNamed({ categories }: Puzzle, ...names: [ValueName, ValueName]): Cell {
  const [a, b] = names.map((name) => {
    const meanings = valuesNamed(categories, Array.isArray(name) ? name : String(name));
    if (meanings.length === 1) return meanings[0];
    const place = JSON.stringify(name);
    const cause = meanings.length
      ? `It stands in several categories: write ["category", ${place}].`
      : 'The puzzle has no such value.';
    throw new InputError({ place, cause });
  });
  const size = categories[0].values.length;
  if (Math.floor(a / size) !== Math.floor(b / size)) return cellOf(a, b);
  throw new InputError({
    place: JSON.stringify(names),
    cause: 'A mark needs values of two different categories.',
  });
}
