import { range } from '../shared/range.js';
import { diceMarked, dieOf, firstDie, KINDS, markOf, type Die, type DieSet } from './die.js';
import { groupsOf, marksIn, type Group } from './group.js';
import type { Setup } from './level.js';
import { reach } from './reach.js';

/** The `rule` of a strike that comes from counting the dice in the tray. */
export const TRAY = -1;

/** Dice that were crossed off a cell's candidates, and why. */
export interface Strike {
  readonly cell: number;
  readonly dice: DieSet;
  readonly rule: number;
  /** They do not break the rule at once, but leave no way to complete it. */
  readonly reach: boolean;
}

/** A window with the dice that each cell can still take. Every strike is sound. */
export class CandidateBoard {
  readonly board: (Die | null)[];
  readonly candidates: DieSet[];
  /** The copies of each kind that are not placed. */
  readonly tray = range(KINDS).fill(0);
  readonly strikes: Strike[] = [];

  /** By cell, the time of its last change; by group, that of the last look at it. */
  private readonly changed: number[];
  private readonly looked: number[];
  private time = 0;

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
    this.changed = setup.dice.map(() => 0);
    this.looked = groups.map(() => -1);
  }

  /** Some cell can take no die at all. */
  get isContradicted(): boolean {
    return this.candidates.includes(0);
  }

  place(cell: number, die: Die): void {
    this.board[cell] = die;
    this.candidates[cell] = 1 << die;
    this.changed[cell] = ++this.time;
    this.tray[die]--;
    for (const other of this.cellsFor(die)) {
      this.changed[other] = this.time;
      if (this.tray[die] === 0) this.keep(other, ~(1 << die), TRAY);
    }
  }

  /** Takes it that reach has nothing to add to the marks as they stand. */
  settle(): void {
    this.looked.fill(this.time);
  }

  /** The empty cells that can still take this die. */
  cellsFor(die: Die): number[] {
    const { board, candidates } = this;
    const cells: number[] = [];
    for (let cell = 0; cell < board.length; cell++) {
      if (board[cell] === null && candidates[cell] & (1 << die)) cells.push(cell);
    }
    return cells;
  }

  /** Strikes every candidate of the cell but `dice`. */
  keep(cell: number, dice: DieSet, rule: number, reach = false): void {
    const struck = this.candidates[cell] & ~dice;
    if (!struck) return;
    this.candidates[cell] &= dice;
    this.changed[cell] = ++this.time;
    this.strikes.push({ cell, dice: struck, rule, reach });
  }

  /** Strikes the dice that would break a rule at once: any rule, or those that cover `around`. */
  strikeBreakers(around?: number): void {
    for (const group of this.groups) {
      const { cells, kind, terms, rule } = group;
      if (around !== undefined && !cells.includes(around)) continue;
      const marks = marksIn(group, this.board);
      cells.forEach((cell, position) => {
        if (marks[position] > 0) return;
        let breakers = 0;
        for (let rest = this.candidates[cell]; rest;) {
          marks[position] = markOf(firstDie(rest), kind.trait);
          const alike = diceMarked(marks[position], kind.trait);
          if (kind.blames(marks, position, terms)) breakers |= alike;
          rest &= ~alike;
        }
        marks[position] = 0;
        this.keep(cell, ~breakers, rule);
      });
    }
  }

  /**
   * Applies reach to one group: as a person would, the one with the fewest empty cells among those
   * that have changed since the last look. Returns false when there is none.
   */
  lookAhead(): boolean {
    const { groups, board, changed, looked } = this;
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
    const { cells, rule } = groups[best];
    const reached = reach(groups[best], board, this.candidates, this.tray);
    cells.forEach((cell, position) => this.keep(cell, reached[position], rule, true));
    looked[best] = this.time;
    return true;
  }
}
