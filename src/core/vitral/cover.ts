import type { Problem } from '../exact-cover/problem.js';
import type { MatrixState, SideConditions, Verdict } from '../exact-cover/step.js';
import { range } from '../shared/range.js';
import { diceIn, KINDS, type Board, type Die } from './die.js';
import { groupsOf } from './group.js';
import type { Setup } from './level.js';
import { CandidateBoard, cellsFor } from './candidate-board.js';
import { placementsOf } from './placements.js';

/**
 * A level as exact cover: a column for each cell, and a row for each cell and *kind* of die, so
 * that like dice do not multiply solutions. Side condition number n is rule number n, and the one
 * after the last rule is the tray.
 */
export interface Cover {
  readonly problem: Problem;
  readonly conditions: SideConditions;
  placementOf(row: number): { cell: number; die: Die };
  boardOf(chosen: readonly number[]): Board;
}

interface CoverOptions {
  /** Whether the conditions look ahead, or only rule out what would break a rule at once. */
  readonly reach?: boolean;
  /** Dice that have to stay where they are. */
  readonly given?: Board;
}

export function coverOf(setup: Setup, { reach = true, given = [] }: CoverOptions = {}): Cover {
  const cells = range(setup.dice.length);
  const placements = placementsOf(setup, given);
  const rowOf = new Map(placements.map(({ cell, die }, row) => [cell * KINDS + die, row]));
  const groups = groupsOf(setup);
  const trayCondition = setup.rules.length;

  function* conditions(matrix: MatrixState): Generator<Verdict, void, void> {
    const marked = new CandidateBoard(setup, groups);
    marked.candidates.fill(0);
    placements.forEach(({ cell, die }, row) => {
      if (matrix.rowState(row) === 'live') marked.candidates[cell] |= 1 << die;
    });
    for (const row of matrix.chosen) {
      // These conditions ran to their end before each try, so only the last one is news.
      marked.settle();
      marked.place(placements[row].cell, placements[row].die);
    }
    const last = matrix.chosen.at(-1);
    marked.strikeBreakers(last === undefined ? undefined : placements[last].cell);

    do {
      const rowsByCondition = new Map<number, number[]>();
      for (const { cell, dice, group, reach: isByReach } of marked.strikes.splice(0)) {
        const condition = group?.rule ?? trayCondition;
        // Reach empties every cell of a rule that it cannot complete, the filled ones too.
        if (isByReach && marked.isContradicted) return yield { type: 'broken', condition };
        const rows = diceIn(dice).flatMap((die) => rowOf.get(cell * KINDS + die) ?? []);
        rowsByCondition.set(condition, [...(rowsByCondition.get(condition) ?? []), ...rows]);
      }
      for (const [condition, rows] of rowsByCondition) yield { type: 'rule-out', condition, rows };
      if (!reach || marked.isContradicted) return;
      if (!reserveCells(marked)) return yield { type: 'broken', condition: trayCondition };
      while (marked.strikes.length === 0 && marked.lookAhead());
    } while (marked.strikes.length > 0);
  }

  return {
    problem: {
      primary: cells.map(String),
      secondary: [],
      rows: placements.map(({ cell }) => ({ columns: [cell] })),
    },
    conditions,
    placementOf: (row) => placements[row],
    boardOf(chosen) {
      const board: (Die | null)[] = cells.map(() => null);
      for (const row of chosen) board[placements[row].cell] = placements[row].die;
      return board;
    },
  };
}

/** A die with as many cells as copies keeps them to itself. Returns false if one has fewer. */
function reserveCells(marked: CandidateBoard): boolean {
  return marked.tray.every((copies, die) => {
    if (copies === 0) return true;
    const cells = cellsFor(marked, die);
    if (cells.length === copies) for (const cell of cells) marked.keep(cell, 1 << die);
    return cells.length >= copies;
  });
}
