import fc from 'fast-check';
import type { Level, Rule } from '../../../src/define/vitral.js';

export const SEEDED = { seed: 16 };

const color = fc.constantFrom('red', 'yellow', 'green');
const value = fc.integer({ min: 1, max: 6 });

/** Three colours only, so that repeats and matches are common. */
export const code = fc.tuple(fc.constantFrom('R', 'Y', 'G'), value).map((parts) => parts.join(''));

export function rule(rows: number, cols: number): fc.Arbitrary<Rule> {
  const type = (...types: string[]) => fc.constantFrom(...types);
  const cell = { row: fc.nat(rows - 1), col: fc.nat(cols - 1) };
  const inLine = (line: string, lines: number, length: number) => {
    const place = { line: fc.constant(line), index: fc.nat(lines - 1) };
    const bare = type('colors-unique', 'values-unique', 'colors-same', 'ascending', 'descending');
    return [
      fc.record({ ...place, type: bare }),
      fc.record({ ...place, type: type('color-count'), color, count: fc.nat(length) }),
      fc.record({ ...place, type: type('sum'), value: fc.integer({ min: 2, max: 5 * length }) }),
      fc.record({ ...place, type: type('value-none', 'values-below', 'values-above'), value }),
    ];
  };
  return fc.oneof(
    fc.record({ ...cell, type: type('cell-color'), color }),
    fc.record({ ...cell, type: type('cell-value'), value }),
    fc.record({ type: type('adjacent-colors-differ', 'adjacent-values-differ') }),
    fc.record({ type: type('lines-colors-unique', 'lines-values-unique') }),
    ...inLine('row', rows, cols),
    ...inLine('col', cols, rows),
  ) as fc.Arbitrary<Rule>;
}

/** Any small level: it may have no solution, or many. */
export const smallLevel: fc.Arbitrary<Level> = fc
  .constantFrom([1, 4], [2, 2], [2, 3], [3, 2])
  .chain(([rows, cols]) =>
    fc.record({
      id: fc.constant('any'),
      title: fc.constant('Any'),
      rows: fc.constant(rows),
      cols: fc.constant(cols),
      dice: fc.array(code, { minLength: rows * cols, maxLength: rows * cols }),
      rules: fc.array(rule(rows, cols), { minLength: 1, maxLength: 4 }),
    }),
  );
