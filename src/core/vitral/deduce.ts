import { DIFFICULTIES, type Difficulty } from '../shared/difficulty.js';
import type { Work } from '../shared/work.js';
import { codeOf, firstDie, KINDS, type Die } from './die.js';
import type { Setup } from './level.js';
import { CandidateBoard, TRAY, type Strike } from './candidate-board.js';

/** One die that the human-style solver places. */
export interface DeductionStep {
  readonly cell: number;
  readonly die: string;
  /** The cell can take no other die, or the die has only as many cells left as it has copies. */
  readonly technique: 'only-die' | 'only-cell';
  /** Nothing was forced until the solver looked ahead. */
  readonly reach: boolean;
  /** The numbers of the rules that ruled out the other dice, or the other cells. */
  readonly rules: readonly number[];
}

export interface Deduction {
  readonly solved: boolean;
  /** A level that the solver cannot finish is `expert`. */
  readonly difficulty: Difficulty;
  readonly steps: readonly DeductionStep[];
}

export interface Forced {
  readonly cell: number;
  readonly die: Die;
  readonly technique: DeductionStep['technique'];
  readonly reach: boolean;
}

/** The most steps that may need reach at this difficulty, in a window of so many cells. */
export function reachAllowed(difficulty: Difficulty, cells: number): number {
  const oneIn = (steps: number): number => 1 + Math.floor(cells / steps);
  return { easy: 0, medium: oneIn(9), hard: oneIn(4), expert: Infinity }[difficulty];
}

/** Fills the window by sound eliminations alone, with reach on `allowance` steps at most. */
export function* deduction(setup: Setup, allowance = Infinity): Work<Deduction> {
  const marked = new CandidateBoard(setup);
  const steps: DeductionStep[] = [];
  let reaches = 0;
  marked.strikeBreakers();
  for (let forced; (forced = yield* nextForced(marked, reaches < allowance));) {
    const rules = [...new Set(strikesBehind(forced, marked).map(({ rule }) => rule))];
    steps.push({ ...forced, die: codeOf(forced.die), rules });
    if (forced.reach) reaches++;
    marked.place(forced.cell, forced.die);
    marked.strikeBreakers(forced.cell);
  }
  const cells = setup.dice.length;
  const solved = steps.length === cells;
  const fitting = DIFFICULTIES.find((level) => solved && reaches <= reachAllowed(level, cells));
  return { solved, difficulty: fitting ?? 'expert', steps };
}

/** The next die that has to go somewhere, found with as little looking ahead as will do. */
export function* nextForced(marked: CandidateBoard, mayReach = true): Work<Forced | undefined> {
  let searched = -1;
  for (let reach = false; !marked.isContradicted; reach = true) {
    const single = marked.strikes.length > searched && findSingle(marked);
    if (single) return { ...single, reach };
    searched = marked.strikes.length;
    yield;
    if (!mayReach || !marked.lookAhead()) break;
  }
  return undefined;
}

/** The strikes by rules that force a step, less those on dice and cells that are taken anyway. */
export function strikesBehind({ cell, die, technique }: Forced, marked: CandidateBoard): Strike[] {
  const inTray = marked.tray.reduce((set, copies, kind) => (copies ? set | (1 << kind) : set), 0);
  const isOnlyDie = technique === 'only-die';
  return marked.strikes
    .filter((strike) => (isOnlyDie ? strike.cell === cell : marked.board[strike.cell] === null))
    .map((strike) => ({ ...strike, dice: strike.dice & (isOnlyDie ? inTray : 1 << die) }))
    .filter(({ dice, rule }) => dice !== 0 && rule !== TRAY);
}

function findSingle(marked: CandidateBoard): Omit<Forced, 'reach'> | undefined {
  const { candidates, board, tray } = marked;
  const cell = candidates.findIndex((dice, i) => board[i] === null && !(dice & (dice - 1)));
  if (cell >= 0) return { cell, die: firstDie(candidates[cell]), technique: 'only-die' };
  for (let die = 0; die < KINDS; die++) {
    if (tray[die] === 0) continue;
    const cells = marked.cellsFor(die);
    if (cells.length === tray[die]) return { cell: cells[0], die, technique: 'only-cell' };
  }
  return undefined;
}
