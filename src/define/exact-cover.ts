export { BudgetError } from '../core/shared/budget-error.js';
export { InputError, type InputProblem } from '../core/shared/input-error.js';
export type {
  CountOptions,
  EstimateOptions,
  StepOptions,
} from '../core/exact-cover/check-options.js';
export type { Estimate } from '../core/exact-cover/estimate.js';
export { countSolutions } from '../core/exact-cover/count/count-solutions.js';
export { formatDlx } from '../core/exact-cover/format-dlx.js';
export { parseProblem, type ParseOptions } from '../core/exact-cover/parse-problem.js';
export type { Problem, ProblemFormat, Row } from '../core/exact-cover/problem.js';
export { estimate, solutions, steps } from '../core/exact-cover/solutions.js';
export type { Step } from '../core/exact-cover/step.js';
