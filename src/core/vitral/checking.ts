// All that checks a level. The chapters need none of it: they come with their solutions.
export { checkLevel, parseLevel } from './parse-level.js';
export { solutionOf } from './solve.js';
