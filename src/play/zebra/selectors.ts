// What follows from a zebra game's state, for the parts that draw it.
import { shownBeat } from '../shared/advice.js';
import { cellOf, type Cell } from '../../core/zebra/cell.js';
import type { ClueState } from '../../core/zebra/clue-state.js';
import { clueValues } from '../../core/zebra/value-names.js';
import { boardAfter, crossedOut, marking, ticksOf, markedAnswer } from '../../core/zebra/game.js';
import type { Board, Mark } from '../../core/zebra/game.js';
import type { Lights } from '../../language/zebra/hints/lights.js';
import type { ZebraAction, ZebraState } from './state.js';

/** How a cell is drawn. `crossed` is the ✗ that a ✓ in its row or column brings. */
export type ShownMark = Mark | 'crossed';

/** The marks to draw: the player's own, a step of the reasoning, or the answer. */
export class ShownMarks {
  readonly #crossed: ReadonlySet<Cell>;

  constructor(
    readonly board: Board,
    size: number,
    readonly crossesOut = true,
  ) {
    this.#crossed = crossesOut ? crossedOut(board.marks, size) : new Set();
  }

  at(cell: Cell): ShownMark {
    return this.board.cells.get(cell) ?? (this.#crossed.has(cell) ? 'crossed' : 'blank');
  }

  /** The one of `values` that has a ✓ in this house. With two, the house has none. */
  tenantOf(house: number, values: readonly number[]): number | undefined {
    const ticked = values.filter((value) => this.at(cellOf(house, value)) === 'yes');
    return ticked.length === 1 ? ticked[0] : undefined;
  }
}

/** So that the same marks are the same object, and a part can skip what has not changed. */
const shown = new WeakMap<Board, ShownMarks>();

export function shownMarks(state: ZebraState): ShownMarks {
  const { puzzle, walk, advice, labels, settings, isWon } = state;
  const isLastBeat = advice?.at === (advice?.beats.length ?? 0) - 1;
  const board = walk ? walk[isLastBeat ? 'after' : 'before'] : state.board;
  // A hint may rest on the ✗ marks that a ✓ brings.
  const isHinting = advice?.tone === 'hint' && advice.offer !== undefined;
  const crossesOut = Boolean(walk) || isHinting || isWon || settings['cross-out'];
  const known = shown.get(board);
  if (known?.crossesOut === crossesOut) return known;
  const answer = isWon && !walk && markedAnswer(puzzle, board.marks);
  const marks = new ShownMarks(answer ? ticked(ticksOf(answer)) : board, labels.size, crossesOut);
  shown.set(board, marks);
  return marks;
}

/** As `shownMarks`, but while the game shows its solver, what the search has placed. */
export function streetMarks(state: ZebraState): ShownMarks {
  if (state.panel !== 'solver') return shownMarks(state);
  const assignments = state.clueLogic?.compactAssignments(state.puzzle) ?? [];
  const cells = (state.search.rows ?? []).flatMap((row) => assignments[row] ?? []);
  return new ShownMarks(
    ticked(cells.map(({ house, value }) => cellOf(house, value))),
    state.labels.size,
  );
}

/** What advice points at; else the lines of a clue, and the clue that a solver is working on. */
export function lightsOf(state: ZebraState): Lights {
  const { puzzle, advice, pointedClue, chosenClue, search, isWon } = state;
  const advised = shownBeat(advice)?.lights;
  const clue = pointedClue ?? (advised || isWon ? undefined : chosenClue);
  return {
    ...advised,
    ...(clue !== undefined && { values: clueValues(puzzle, clue) }),
    ...(search.condition !== undefined && { clues: [search.condition] }),
  };
}

/** How a clue stands, for a player who has asked for live clues. */
export function liveState(state: ZebraState, clue: number): ClueState | undefined {
  return state.settings['live-clues']
    ? state.clueLogic?.clueState(state.puzzle, shownMarks(state).board.marks, clue)
    : undefined;
}

/** What takes the walk-through a beat on or back, unless it is at that end. */
export function walkAction({ walk, advice }: ZebraState, by: 1 | -1): ZebraAction | undefined {
  if (!walk || !advice) return undefined;
  if (advice.beats[advice.at + by]) return { type: 'step-advice', by };
  const step = walk.step + by;
  return step >= 0 && step <= walk.steps ? { type: 'ask-walk', step } : undefined;
}

/** What the win says of the puzzle's question. */
export function shownEnding({ puzzle, board, isWon, clueLogic }: ZebraState): string | undefined {
  const answer = isWon && markedAnswer(puzzle, board.marks);
  return answer ? (puzzle.ending ?? clueLogic?.endingOf(puzzle, answer)) : undefined;
}

export function isLocked({ isWon, walk, page }: ZebraState): boolean {
  return isWon || walk !== undefined || page.isFigure;
}

/** A mark as the tool in hand would make it. */
export function withTool({ usesPencil }: ZebraState, mark: 'yes' | 'no' | 'blank'): Mark {
  return usesPencil && mark !== 'blank' ? `pencil-${mark}` : mark;
}

export function pencilled({ board: { cells, marks } }: ZebraState): Cell[] {
  return cells.size === marks.size ? [] : [...cells.keys()].filter((cell) => !marks.has(cell));
}

/** Whether every house has a ✓ in each category. */
export function isFull({ board, labels }: ZebraState): boolean {
  const [houses, ...others] = labels.categories;
  return houses.every((house) =>
    others.every((values) =>
      values.some((value) => board.marks.get(cellOf(house, value)) === 'yes'),
    ),
  );
}

function ticked(yes: readonly Cell[]): Board {
  return boardAfter([marking({ yes, no: [] })]);
}
