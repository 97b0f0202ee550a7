// From a value's name to its number, and back.
import type { Category, Puzzle, ValueName } from './puzzle.js';

export function shortestName(categories: readonly Category[], value: number): ValueName {
  const size = categories[0].values.length;
  const category = categories[Math.floor(value / size)];
  const name = category.values[value % size];
  return valuesNamed(categories, name).length === 1 ? name : [category.name, name];
}

/** The numbers of all the values that a name could mean. */
export function valuesNamed(categories: readonly Category[], name: ValueName): number[] {
  const [home, wanted] = typeof name === 'string' ? [undefined, name] : name;
  const found: number[] = [];
  categories.forEach((category, number) => {
    const index = category.values.indexOf(wanted);
    if (index >= 0 && (home ?? category.name) === category.name) {
      found.push(number * category.values.length + index);
    }
  });
  return found;
}

/** The numbers of the values that a clue mentions. */
export function clueValues({ categories, clues }: Puzzle, clue: number): number[] {
  const names = clues[clue].facts.flatMap(({ values }) => values);
  return [...new Set(names.map((name) => valuesNamed(categories, name)[0]))];
}
