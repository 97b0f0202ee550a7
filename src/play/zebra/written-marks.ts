import { refuseIfAny, type InputProblem } from '../../core/shared/input-error.js';
import { plainSpacing } from '../../core/shared/text.js';
import { cellOf, type Cell } from '../../core/zebra/cell.js';
import { sizeOf, type Mark, type Move } from '../../core/zebra/game.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';

/**
 * Reads an author's marks for a figure: `Ada = fox; House 2 != cat`. A value may have its
 * category before it, and must where its name stands in two.
 */
export function readMarks(puzzle: Puzzle, text: string, place: string): Move {
  const problems: InputProblem[] = [];
  const refuse = (cause: string): [] => (problems.push({ place, cause }), []);
  const spellings = puzzle.categories.flatMap(({ name, values }) =>
    values.map((value) => [value, `${name} ${value}`].map(comparable)),
  );
  const find = (name: string): number[] => {
    const found = spellings.flatMap((ways, value) =>
      ways.includes(comparable(name)) ? value : [],
    );
    if (found.length === 1) return found;
    const fault =
      found.length > 0 ? 'is in two categories: put one before it' : 'is not in the puzzle';
    return refuse(`"${name.trim()}" ${fault}.`);
  };

  const entries = plainSpacing(text).split(/[;\n]|,\s/);
  const cells = entries.flatMap((entry): [Cell, Mark][] => {
    if (entry.trim() === '') return [];
    const [left, sign, right, more] = entry.split(/(!=|≠|=)/);
    if (!sign || more) return refuse(`Write "${entry.trim()}" as "a = b" or "a != b".`);
    const pair = [...find(left), ...find(right)];
    if (pair.length < 2) return [];
    const [a, b] = pair.map((value) => Math.floor(value / sizeOf(puzzle)));
    if (a === b) return refuse(`"${entry.trim()}" names two values of one category.`);
    return [[cellOf(pair[0], pair[1]), sign === '=' ? 'yes' : 'no']];
  });
  refuseIfAny(problems);
  return { cells };
}

function comparable(name: string): string {
  return name
    .toLowerCase()
    .replace(/’/g, "'")
    .replace(/[\s:]+/g, ' ')
    .trim();
}
