import { checkOptions, type CountOptions } from '../exact-cover/count/count-solutions.js';
import { firstSolutions } from '../exact-cover/first-solutions.js';
import { BudgetError } from '../shared/budget-error.js';
import { finish } from '../shared/work.js';
import { coverOf } from './cover.js';
import { deduction, type Deduction } from './deduce.js';
import { generation, type GenerateOptions } from './generate.js';
import { judgeBoard, type Judgement } from './judge.js';
import type { Level } from './level.js';
import { checkBoard, checkWindowRules, checkLevel } from './parse-level.js';

export { BudgetError } from '../shared/budget-error.js';
export { InputError } from '../shared/input-error.js';
export { chapters } from './chapters/chapters.js';
export { parseLevel } from './parse-level.js';
export type { CountOptions };
export type { Difficulty } from '../shared/difficulty.js';
export type { InputProblem } from '../shared/input-error.js';
export type { Deduction, DeductionStep } from './deduce.js';
export type { Color } from './die.js';
export type { GenerateOptions } from './generate.js';
export type { Judgement } from './judge.js';
export type { BoardRule, CellRule, Level, LineRule, Rule } from './level.js';

/** A level with one solution that `deduce` finds, and of exactly the difficulty asked for. */
export function generate(options?: GenerateOptions): Level {
  return finish(generation(options));
}

/** The number of winning boards, by Algorithm X. Like dice do not multiply them. */
export function countSolutions(level: Level, options: CountOptions = {}): number {
  const { problem, conditions } = coverOf(checkLevel(level));
  const { limit, budget } = checkOptions(options);
  const { solutions, spent } = finish(firstSolutions(problem, { conditions, limit, budget }));
  if (spent) throw new BudgetError(budget);
  return solutions.length;
}

/** Solves as a person would, with no guessing, and grades the level by how often that needs reach. */
export function deduce(level: Level): Deduction {
  return finish(deduction(checkLevel(level)));
}

/** How each rule stands on a board of codes in reading order, with `null` for an empty cell. */
export function judge(level: Level, board: readonly (string | null)[]): Judgement[] {
  const frame = checkWindowRules(level);
  return judgeBoard(frame, checkBoard(frame, board));
}
