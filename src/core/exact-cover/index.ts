export { BudgetError } from '../shared/budget-error.js';
export { InputError, type InputProblem } from '../shared/input-error.js';
export { countSolutions, type CountOptions } from './count/count-solutions.js';
export { formatDlx } from './format-dlx.js';
export { parseProblem, type ParseOptions } from './parse-problem.js';
export type { Problem, ProblemFormat, Row } from './problem.js';
export { solutions, steps } from './solutions.js';
export type { Step } from './step.js';
