import type { AnswerTable } from '../../exact-cover/encoding.js';
import type { NamedModel } from '../model.js';
import { valuesNamed } from '../naming.js';
import { wordsFor } from '../../../language/zebra/game-words.js';

/** "This value is in that house": a row of both encodings. The house is an index. */
export interface Assignment {
  readonly value: number;
  readonly house: number;
}

/** What the rows and columns of a matrix are called. */
export interface Labels {
  value(value: number): string;
  /** A value against another category: "House 2 · Pet". */
  line(value: number, category: number): string;
  assignment(assignment: Assignment): string;
  clue(clue: number): string;
  answer(assignments: readonly Assignment[]): AnswerTable;
}

export function labelsOf({ puzzle: { categories }, frame }: NamedModel, lang?: string): Labels {
  const bare = categories.flatMap(({ values }) => values);
  const names = distinct(
    bare.map((name, value) => {
      const isClear = !/^\d+$/.test(name) && valuesNamed(categories, name).length === 1;
      return isClear ? name : `${categories[frame.categoryOf[value]].name} ${name}`;
    }),
  );
  return {
    value: (value) => names[value],
    line: (value, category) => `${names[value]} · ${categories[category].name}`,
    assignment: ({ value, house }) => `${names[value]} → ${names[house]}`,
    clue: (clue) => wordsFor(lang ?? 'en').clueNumber(clue + 1),
    answer(assignments) {
      const rows = categories[0].values.map((house) => categories.map((_, i) => (i ? '' : house)));
      for (const { value, house } of assignments)
        rows[house][frame.categoryOf[value]] = bare[value];
      return { head: categories.map(({ name }) => name), rows };
    },
  };
}

/** Primes any name that came before: an author may well call a value "Clue 1". */
export function distinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (let name of names) {
    while (taken.has(name)) name += '′';
    taken.add(name);
  }
  return [...taken];
}
