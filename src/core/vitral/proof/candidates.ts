import { range } from '../../shared/range.js';
import { diceIn, dieOf, KINDS, type Board, type Die, type DieSet } from '../die.js';
import type { Conclusion, ProofStep } from './proof.js';

/** What each cell can still take, at one point in a proof. A filled cell has its own die. */
export interface Candidates {
  readonly board: Board;
  /** The copies of each kind that are not placed. */
  readonly tray: readonly number[];
  readonly dice: readonly DieSet[];
}

/** Before any rule is read, an empty cell can take whatever is in the tray. */
export function firstCandidates(codes: readonly string[], board: Board): Candidates {
  const tray = range(KINDS).fill(0);
  for (const code of codes) tray[dieOf(code)]++;
  for (const die of board) if (die !== null) tray[die]--;
  const inTray = tray.reduce((set, copies, die) => (copies > 0 ? set | (1 << die) : set), 0);
  return { board, tray, dice: board.map((die) => (die === null ? inTray : 1 << die)) };
}

export function without(candidates: Candidates, cell: number, struck: DieSet): Candidates {
  const dice = [...candidates.dice];
  dice[cell] &= ~struck;
  return { ...candidates, dice };
}

export function after(steps: readonly ProofStep[], candidates: Candidates): Candidates {
  const strikes = steps.flatMap((step) => step.strikes);
  return strikes.reduce((left, { cell, dice }) => without(left, cell, dice), candidates);
}

export function unionOf(cells: readonly number[], dice: readonly DieSet[]): DieSet {
  return cells.reduce((all, cell) => all | dice[cell], 0);
}

export function emptyCells(board: Board, among: readonly number[] = range(board.length)): number[] {
  return among.filter((cell) => board[cell] === null);
}

/** The empty cells that can still take this die. */
export function cellsFor({ board, dice }: Candidates, die: Die): number[] {
  return emptyCells(board).filter((cell) => dice[cell] & (1 << die));
}

/** All that can be read off the candidates with no further step. */
export function conclusionsFrom(candidates: Candidates): Conclusion[] {
  const ofCells = emptyCells(candidates.board).flatMap((cell): Conclusion[] => {
    const dice = diceIn(candidates.dice[cell]);
    if (dice.length > 1) return [];
    return [
      dice.length === 0 ? { type: 'no-die', cell } : { type: 'only-die', cell, die: dice[0] },
    ];
  });
  const ofDice = candidates.tray.flatMap((copies, die): Conclusion[] => {
    const cells = copies > 0 ? cellsFor(candidates, die) : [];
    if (copies === 0 || cells.length > copies) return [];
    return [{ type: cells.length < copies ? 'no-cell' : 'only-cells', cells, die }];
  });
  return [...ofCells, ...ofDice];
}

export function holds(conclusion: Conclusion, candidates: Candidates): boolean {
  switch (conclusion.type) {
    case 'only-die':
      return candidates.dice[conclusion.cell] === 1 << conclusion.die;
    case 'no-die':
      return candidates.dice[conclusion.cell] === 0;
    case 'only-cells':
      return cellsFor(candidates, conclusion.die).length === candidates.tray[conclusion.die];
    case 'no-cell':
      return cellsFor(candidates, conclusion.die).length < candidates.tray[conclusion.die];
  }
}

export function isDeadEnd({ type }: Conclusion): boolean {
  return type === 'no-die' || type === 'no-cell';
}
