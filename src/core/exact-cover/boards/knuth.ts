import type { Example } from './board.js';

/** The 6×7 matrix of Knuth's paper "Dancing Links". */
export const KNUTH: Example = {
  problem: {
    primary: [...'ABCDEFG'],
    secondary: [],
    rows: ['245', '036', '125', '03', '16', '346'].map((ones) => ({
      columns: [...ones].map(Number),
    })),
  },
};
