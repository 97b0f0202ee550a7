// The one reasoner. `deduce`, the generator, the search and the hints all read its strikes.
import { range } from '../shared/range.js';
import {
  diceMarked,
  dieOf,
  firstDie,
  KINDS,
  markOf,
  type Board,
  type Die,
  type DieSet,
} from './die.js';
import { groupsOf, marksIn, type Group } from './group.js';
import type { Setup } from './level.js';
import { reach } from './reach.js';

/** A window, its tray, and the dice that each cell can still take. A filled cell has its own. */
export interface BoardState {
  readonly board: Board;
  /** The copies of each kind that are not placed. */
  readonly tray: readonly number[];
  readonly candidates: readonly DieSet[];
}

/** What can be read off the candidates with no further strike. */
export type Conclusion = Forced | DeadEnd;

export type Forced =
  | { readonly type: 'only-die'; readonly cell: number; readonly die: Die }
  /** The die has these cells left, one for each copy. */
  | { readonly type: 'only-cell'; readonly cells: readonly number[]; readonly die: Die };

export type DeadEnd =
  | { readonly type: 'no-die'; readonly cell: number }
  /** The die has only these cells left, which are fewer than its copies. */
  | { readonly type: 'no-cell'; readonly cells: readonly number[]; readonly die: Die };

/** Dice that were crossed off a cell's candidates, and why. */
export interface Strike {
  readonly cell: number;
  readonly dice: DieSet;
  /** The cells within which a rule was read. A strike without them comes from counting the tray. */
  readonly group?: Group;
  /** They do not break the rule at once, but leave no way to complete it. */
  readonly reach: boolean;
}

/** Crosses candidates off, and records each strike. Every strike is sound. */
export class CandidateBoard implements BoardState {
  readonly board: (Die | null)[];
  readonly candidates: DieSet[];
  readonly tray = range(KINDS).fill(0);
  readonly strikes: Strike[] = [];

  /** By cell, the time of its last change; by group, that of the last look at it. */
  readonly #changed: number[];
  readonly #looked: number[];
  #time = 0;

  constructor(
    setup: Setup,
    private readonly groups: readonly Group[] = groupsOf(setup),
  ) {
    let all = 0;
    for (const die of setup.dice.map(dieOf)) {
      this.tray[die]++;
      all |= 1 << die;
    }
    this.board = setup.dice.map(() => null);
    this.candidates = setup.dice.map(() => all);
    this.#changed = setup.dice.map(() => 0);
    this.#looked = groups.map(() => -1);
  }

  /** Some cell can take no die at all. */
  get isContradicted(): boolean {
    return this.candidates.includes(0);
  }

  place(cell: number, die: Die): void {
    this.board[cell] = die;
    this.candidates[cell] = 1 << die;
    this.#changed[cell] = ++this.#time;
    this.tray[die]--;
    for (const other of cellsFor(this, die)) {
      this.#changed[other] = this.#time;
      if (this.tray[die] === 0) this.keep(other, ~(1 << die));
    }
  }

  /** Takes it that reach has nothing to add to the marks as they stand. */
  settle(): void {
    this.#looked.fill(this.#time);
  }

  /** Strikes every candidate of the cell but `dice`. */
  keep(cell: number, dice: DieSet, group?: Group, reach = false): void {
    const struck = this.candidates[cell] & ~dice;
    if (!struck) return;
    this.candidates[cell] &= dice;
    this.#changed[cell] = ++this.#time;
    this.strikes.push({ cell, dice: struck, group, reach });
  }

  /** Strikes the dice that would break a rule at once: any rule, or those that cover `around`. */
  strikeBreakers(around?: number): void {
    for (const group of this.groups) {
      if (around !== undefined && !group.cells.includes(around)) continue;
      const marks = marksIn(group, this.board);
      group.cells.forEach((cell, position) => {
        if (marks[position] > 0) return;
        this.keep(cell, ~breakers(group, marks, position, this.candidates[cell]), group);
      });
    }
  }

  /**
   * Applies reach to one group: as a person would, the one with the fewest empty cells among those
   * that have changed since the last look. Returns false when there is none.
   */
  lookAhead(): boolean {
    const { groups, board } = this;
    const changed = this.#changed;
    const looked = this.#looked;
    let best = -1;
    let fewest = Infinity;
    groups.forEach(({ cells }, number) => {
      let empty = 0;
      let isStale = false;
      for (const cell of cells) {
        if (board[cell] === null) empty++;
        isStale ||= changed[cell] > looked[number];
      }
      // With one cell left, reach is no more than not breaking the rule.
      if (isStale && empty > 1 && empty < fewest) [best, fewest] = [number, empty];
    });
    if (best < 0) return false;
    const group = groups[best];
    const reached = reach(group, board, this.candidates, this.tray);
    group.cells.forEach((cell, position) => this.keep(cell, reached[position], group, true));
    looked[best] = this.#time;
    return true;
  }
}

/** Those of `dice` that would break the rule at once in an empty position. `marks` is scratch. */
export function breakers(
  { kind, terms }: Group,
  marks: number[],
  position: number,
  dice: DieSet,
): DieSet {
  let found = 0;
  for (let rest = dice; rest;) {
    marks[position] = markOf(firstDie(rest), kind.trait);
    const alike = diceMarked(marks[position], kind.trait);
    if (kind.blames(marks, position, terms)) found |= alike;
    rest &= ~alike;
  }
  marks[position] = 0;
  return found;
}

/** The empty cells that can still take this die. */
export function cellsFor({ board, candidates }: BoardState, die: Die): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < board.length; cell++) {
    if (board[cell] === null && candidates[cell] & (1 << die)) cells.push(cell);
  }
  return cells;
}

/** The dice that have to go somewhere, `limit` at most: by cell, and then by die. */
export function forcedIn(state: BoardState, limit = Infinity): Forced[] {
  const { board, candidates, tray } = state;
  const found: Forced[] = [];
  for (let cell = 0; cell < board.length && found.length < limit; cell++) {
    const dice = candidates[cell];
    const isSingle = board[cell] === null && dice !== 0 && !(dice & (dice - 1));
    if (isSingle) found.push({ type: 'only-die', cell, die: firstDie(dice) });
  }
  for (let die = 0; die < KINDS && found.length < limit; die++) {
    if (tray[die] === 0) continue;
    const cells = cellsFor(state, die);
    if (cells.length === tray[die]) found.push({ type: 'only-cell', cells, die });
  }
  return found;
}

export function deadEndsIn(state: BoardState): DeadEnd[] {
  const ofCells = state.candidates.flatMap((dice, cell): DeadEnd[] =>
    dice === 0 && state.board[cell] === null ? [{ type: 'no-die', cell }] : [],
  );
  const ofDice = state.tray.flatMap((copies, die): DeadEnd[] => {
    const cells = copies > 0 ? cellsFor(state, die) : [];
    return cells.length < copies ? [{ type: 'no-cell', cells, die }] : [];
  });
  return [...ofCells, ...ofDice];
}

/** The cells that a conclusion names. */
export function cellsOf(conclusion: Conclusion): readonly number[] {
  return 'cell' in conclusion ? [conclusion.cell] : conclusion.cells;
}
