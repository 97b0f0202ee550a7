import type { Example } from './board.js';
import { KNUTH } from './knuth.js';
import { langford } from './langford.js';
import { pentominoes } from './pentominoes.js';
import { queens } from './queens.js';
import { sudokuOnEmptyGrid } from './sudoku.js';

/** Three tasks that share two settings. Only one way to do them all agrees on both. */
const COLORS: Example = {
  problem: {
    primary: [...'ABC'],
    secondary: [...'xy'],
    rows: [
      { columns: [0, 3, 4], colors: [null, 'red', 'red'] },
      { columns: [0, 3], colors: [null, 'blue'] },
      { columns: [1, 3], colors: [null, 'red'] },
      { columns: [1, 3, 4], colors: [null, 'blue', 'green'] },
      { columns: [2, 4], colors: [null, 'green'] },
      { columns: [2, 3, 4], colors: [null, 'red', 'blue'] },
    ],
  },
};

const SUDOKU_4 = '....3.2..3.1....';
const SUDOKU_9 =
  '8.9....74.....96......4..85..4..5..86...2...79..6..4..46..3......84.....53....2.6';

export const EXAMPLE_NAMES =
  'knuth, colors, queens, queens-1 to queens-20, langford, langford-1 to langford-20, ' +
  'pentominoes, pentominoes-6x10, -5x12, -4x15 or -3x20, sudoku, sudoku-4 or sudoku-9';

/** The example that a name such as `queens` or `queens-6` stands for, if there is one. */
export function exampleNamed(name: string): Example | undefined {
  const [, family, size] = /^([a-z]+)(?:-(.+))?$/.exec(name.toLowerCase().replace('×', 'x')) ?? [];
  const takes = (sizes: RegExp): boolean => !size || sizes.test(size);
  const upToTwenty = takes(/^([1-9]|1\d|20)$/);
  if (family === 'knuth' && !size) return KNUTH;
  if (family === 'colors' && !size) return COLORS;
  if (family === 'queens' && upToTwenty) return queens(Number(size ?? 8));
  if (family === 'langford' && upToTwenty) return langford(Number(size ?? 4));
  if (family === 'sudoku' && takes(/^([49])(x\1)?$/)) {
    return sudokuOnEmptyGrid(size?.[0] === '4' ? SUDOKU_4 : SUDOKU_9);
  }
  if (family === 'pentominoes' && takes(/^(6x10|5x12|4x15|3x20)$/)) {
    return pentominoes(Number(size?.[0] ?? 6));
  }
  return undefined;
}
