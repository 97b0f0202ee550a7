import { DIFFICULTIES, type Difficulty } from '../shared/difficulty.js';
import type { Work } from '../shared/work.js';
import { codeOf } from './die.js';
import type { Setup } from './level.js';
import { CandidateBoard, cellsOf, forcedIn, type Forced } from './candidate-board.js';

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
  for (let next; (next = yield* nextForced(marked, reaches < allowance));) {
    const { forced, reach } = next;
    const [cell] = cellsOf(forced);
    const rules = rulesBehind(forced, marked);
    steps.push({ cell, die: codeOf(forced.die), technique: forced.type, reach, rules });
    if (reach) reaches++;
    marked.place(cell, forced.die);
    marked.strikeBreakers(cell);
  }
  const cells = setup.dice.length;
  const solved = steps.length === cells;
  const fitting = DIFFICULTIES.find((level) => solved && reaches <= reachAllowed(level, cells));
  return { solved, difficulty: fitting ?? 'expert', steps };
}

/** The next die that has to go somewhere, found with as little looking ahead as will do. */
function* nextForced(
  marked: CandidateBoard,
  mayReach: boolean,
): Work<{ forced: Forced; reach: boolean } | undefined> {
  let searched = -1;
  for (let reach = false; !marked.isContradicted; reach = true) {
    const forced = marked.strikes.length > searched && forcedIn(marked, 1)[0];
    if (forced) return { forced, reach };
    searched = marked.strikes.length;
    yield;
    if (!mayReach || !marked.lookAhead()) break;
  }
  return undefined;
}

/** The rules whose strikes force a step, less those on dice and cells that are taken anyway. */
function rulesBehind(forced: Forced, { board, tray, strikes }: CandidateBoard): number[] {
  const inTray = tray.reduce((set, copies, kind) => (copies ? set | (1 << kind) : set), 0);
  const rules = new Set<number>();
  for (const { cell, dice, group } of strikes) {
    const isBehind =
      forced.type === 'only-die'
        ? cell === forced.cell && dice & inTray
        : board[cell] === null && dice & (1 << forced.die);
    if (group && isBehind) rules.add(group.rule);
  }
  return [...rules];
}
