import fc from 'fast-check';
import type { Problem } from '../../../src/core/exact-cover/problem.js';

/** Small problems with secondary columns and colours, in which every row has a primary column. */
export const problems: fc.Arbitrary<Problem> = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 0, max: 2 }))
  .chain(([primaries, secondaries]) => {
    const numbers = (from: number, length: number) => Array.from({ length }, (_, i) => from + i);
    const row = fc
      .tuple(
        fc.subarray(numbers(0, primaries), { minLength: 1, maxLength: Math.min(2, primaries) }),
        fc.subarray(numbers(primaries, secondaries)),
        fc.array(fc.constantFrom(null, 'red', 'blue'), { minLength: 2, maxLength: 2 }),
      )
      .map(([first, second, colors]) => ({
        columns: [...first, ...second],
        colors: [...first.map(() => null), ...second.map((_, i) => colors[i])],
      }));
    return fc.array(row, { maxLength: 22, size: 'max' }).map((rows) => ({
      primary: numbers(0, primaries).map((i) => `p${i}`),
      secondary: numbers(0, secondaries).map((i) => `s${i}`),
      rows,
    }));
  });
