import { dieOf } from '../die.js';
import type { Level } from '../level.js';
import { WINDOWS } from './windows.js';

/** The campaign. Each chapter uses only the rules that it or an earlier one introduces. */
export const chapters: readonly Level[] = WINDOWS.map(({ solution, ...window }, index) => ({
  id: `chapter-${index + 1}`,
  ...window,
  dice: solution.split(' ').sort((a, b) => dieOf(a) - dieOf(b)),
  solution: solution.split(' '),
}));
