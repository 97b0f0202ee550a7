export { BudgetError } from '../core/shared/budget-error.js';
export { InputError, type InputProblem } from '../core/shared/input-error.js';
export { countSolutions, type CountOptions } from '../core/exact-cover/count/count-solutions.js';
export { formatDlx } from '../core/exact-cover/format-dlx.js';
export { parseProblem, type ParseOptions } from '../core/exact-cover/parse-problem.js';
export type { Problem, ProblemFormat, Row } from '../core/exact-cover/problem.js';
export { solutions, steps } from '../core/exact-cover/solutions.js';
export type { Step } from '../core/exact-cover/step.js';
