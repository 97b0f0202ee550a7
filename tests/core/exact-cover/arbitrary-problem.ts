import fc from 'fast-check';
import type { Problem, Row } from '../../../src/define/exact-cover.js';

export const KNUTH: Problem = {
  primary: [...'ABCDEFG'],
  secondary: [],
  rows: [
    [2, 4, 5],
    [0, 3, 6],
    [1, 2, 5],
    [0, 3],
    [1, 6],
    [3, 4, 6],
  ].map((columns) => ({ columns })),
};

export function named(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}${index}`);
}

/** Small problems with colours, empty rows, twin rows and rows that have no primary column. */
export function arbitraryProblem(leastPrimaries = 0): fc.Arbitrary<Problem> {
  const sizes = fc.tuple(fc.integer({ min: leastPrimaries, max: 6 }), fc.nat(3));
  return sizes.chain(([primaries, secondaries]) => {
    const all = Array.from({ length: primaries + secondaries }, (_, column) => column);
    const row = fc
      .tuple(
        fc.shuffledSubarray(all, { maxLength: Math.min(3, all.length) }),
        fc.array(fc.constantFrom(null, 'r', 'r', 'green'), { minLength: 3, maxLength: 3 }),
      )
      .map(([columns, palette]): Row => {
        const colors = columns.map((column, i) => (column < primaries ? null : palette[i]));
        return colors.some(Boolean) ? { columns, colors } : { columns };
      });
    return fc.array(row, { maxLength: 14, size: 'max' }).map((rows) => ({
      primary: named('p', primaries),
      secondary: named('s', secondaries),
      rows,
    }));
  });
}
