import { checkOptions, type CountOptions } from '../core/exact-cover/check-options.js';
import { firstSolutions } from '../core/exact-cover/first-solutions.js';
import { BudgetError } from '../core/shared/budget-error.js';
import { finish } from '../core/shared/work.js';
import { checkGenerateOptions } from '../core/vitral/check-options.js';
import { coverOf } from '../core/vitral/cover.js';
import { deduction, type Deduction } from '../core/vitral/deduce.js';
import { generation, type GenerateOptions } from '../core/vitral/generate.js';
import { judgeBoard, type Judgement } from '../core/vitral/judge.js';
import type { Level } from '../core/vitral/level.js';
import { checkBoard, checkWindowRules, checkLevel } from '../core/vitral/parse-level.js';

export { BudgetError } from '../core/shared/budget-error.js';
export { InputError } from '../core/shared/input-error.js';
export { chapters } from '../core/vitral/chapters/chapters.js';
export { parseLevel } from '../core/vitral/parse-level.js';
export type { CountOptions };
export type { Difficulty } from '../core/shared/difficulty.js';
export type { InputProblem } from '../core/shared/input-error.js';
export type { Deduction, DeductionStep } from '../core/vitral/deduce.js';
export type { Color } from '../core/vitral/die.js';
export type { GenerateOptions } from '../core/vitral/generate.js';
export type { Judgement } from '../core/vitral/judge.js';
export type { BoardRule, CellRule, Level, LineRule, Rule } from '../core/vitral/level.js';

/** A level with one solution that `deduce` finds, and of exactly the difficulty asked for. */
export function generate(options?: GenerateOptions): Level {
  return finish(generation(checkGenerateOptions(options)));
}

/** The number of winning boards, by Algorithm X. Like dice do not multiply them. */
export function countSolutions(level: Level, options: CountOptions = {}): number {
  const { problem, conditions } = coverOf(checkLevel(level));
  const { limit = Infinity, budget = Infinity } = checkOptions(options, ['limit', 'budget']);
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
