import type { Problem } from '../../src/define/exact-cover.js';
import { range } from '../../src/core/shared/range.js';

const HOUSES = 5;
const VALUES = [
  ['red', 'green', 'ivory', 'yellow', 'blue'],
  ['English', 'Spanish', 'Ukrainian', 'Norwegian', 'Japanese'],
  ['dog', 'snails', 'fox', 'horse', 'zebra'],
  ['coffee', 'tea', 'milk', 'orange juice', 'water'],
  ['Old Gold', 'Kools', 'Chesterfields', 'Lucky Strike', 'Parliaments'],
].flat();
const FIXED: Partial<Record<string, number>> = { milk: 2, Norwegian: 0 };

/** Two values, and how many houses to the right of the first the second may be. */
const CLUES: readonly [string, string, readonly number[]][] = [
  ['English', 'red', [0]],
  ['Spanish', 'dog', [0]],
  ['coffee', 'green', [0]],
  ['Ukrainian', 'tea', [0]],
  ['ivory', 'green', [1]],
  ['Old Gold', 'snails', [0]],
  ['Kools', 'yellow', [0]],
  ['Chesterfields', 'fox', [-1, 1]],
  ['Kools', 'horse', [-1, 1]],
  ['Lucky Strike', 'orange juice', [0]],
  ['Japanese', 'Parliaments', [0]],
  ['Norwegian', 'blue', [-1, 1]],
];

/**
 * The 1962 puzzle without colours or side conditions, so that any solver can take it. A row puts a
 * value in a house. A clue has a secondary column for each house: its first value takes that of
 * its own house, and its second takes those of all the houses where the first then cannot be.
 */
export function zebra1962(): Problem {
  const primary = [...VALUES, ...VALUES.map((_, slot) => `slot ${slot}`)];
  const secondary = range(CLUES.length * HOUSES).map((column) => `clue ${column}`);
  const rows = VALUES.flatMap((value, index) =>
    range(HOUSES)
      .filter((house) => (FIXED[value] ?? house) === house)
      .map((house) => {
        const slot = VALUES.length + index - (index % HOUSES) + house;
        const claims = CLUES.flatMap(([first, second, offsets], clue) =>
          range(HOUSES)
            .filter((other) =>
              value === first
                ? other === house
                : value === second && !offsets.includes(house - other),
            )
            .map((other) => primary.length + clue * HOUSES + other),
        );
        return { columns: [index, slot, ...claims] };
      }),
  );
  return { primary, secondary, rows };
}
