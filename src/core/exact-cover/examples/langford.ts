import { range } from '../../shared/range.js';
import type { Example } from './example.js';

/** Two each of 1 to n in a line, with k other numbers between the two ks. */
export function langford(n: number): Example {
  const rows = range(n).flatMap((pair) =>
    range(2 * n - pair - 2).map((slot) => ({
      name: `${pair + 1}@${slot + 1}`,
      columns: [pair, n + slot, n + slot + pair + 2],
    })),
  );
  const slots = range(2 * n);
  const primary = [...range(n).map((pair) => `${pair + 1}`), ...slots.map((i) => `@${i + 1}`)];
  return {
    problem: { primary, secondary: [], rows },
    picture: (chosen) => ({
      width: 2 * n,
      tiles: slots.map((slot) => {
        const row = chosen.find((each) => rows[each].columns.includes(n + slot));
        const pair = row === undefined ? row : rows[row].columns[0];
        return pair === undefined ? {} : { text: primary[pair], hue: pair };
      }),
    }),
  };
}
