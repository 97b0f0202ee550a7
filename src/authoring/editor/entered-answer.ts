// An answer that the author marks in the grid, or agrees to, and how it gets into their text.
import type { Work } from '../../core/shared/work.js';
import { answerOf } from '../../core/zebra/answer.js';
import { nameFact, numberFact } from '../../core/zebra/naming.js';
import type { Category, Fact, Puzzle, ValueName } from '../../core/zebra/puzzle.js';
import { solving } from '../../core/zebra/solve.js';
import { readPuzzle, withAnswer } from '../reader/index.js';
import { asJson, isJson } from './plain-text.js';

export type Answer = NonNullable<Puzzle['answer']>;
export type AnswerLists = Pick<Puzzle, 'categories' | 'street'>;
export type MarkOf = (a: ValueName, b: ValueName) => 'yes' | 'no' | 'blank';

export type Entered =
  | { readonly status: 'whole' | 'partial'; readonly answer: Answer }
  | { readonly status: 'contradictory'; readonly answer?: undefined };

/** A fact for each cell that has a mark. */
export function factsOfMarks({ categories }: AnswerLists, markOf: MarkOf): Fact[] {
  const names = categories.map(({ name, values }) => values.map((value) => [name, value] as const));
  const cells = names.flatMap((list, index) =>
    list.flatMap((a) => names.slice(index + 1).flatMap((other) => other.map((b) => [a, b]))),
  );
  return cells.flatMap(([a, b]) => {
    const mark = markOf(a, b);
    return mark === 'blank' ? [] : { kind: 'same', values: [a, b], not: mark === 'no' };
  });
}

/** The marks need only leave one way to fill the grid. Houses that have no mark are left out. */
export function* readingMarks(
  { categories, street }: AnswerLists,
  marks: readonly Fact[],
): Work<Entered> {
  if (marks.length === 0) return { status: 'partial', answer: [] };
  const hasHouses = marks.some(({ values: [[list]] }) => list === categories[0].name);
  const lists = street && !hasHouses ? categories.slice(1) : categories;
  const { status, placements } = yield* solving({ categories: lists, clues: [{ facts: marks }] });
  if (status === 'none') return { status: 'contradictory' };
  if (status !== 'unique') return { status: 'partial', answer: rowsOfTicks(categories, marks) };
  return { status: 'whole', answer: answerOf(lists, placements[0]) };
}

/** The values that ✓ marks join, in the order of their lists. */
function rowsOfTicks(categories: readonly Category[], marks: readonly Fact[]): Answer {
  let rows: number[][] = [];
  for (const { values, not } of marks.map((fact) => numberFact(categories, fact))) {
    if (not) continue;
    const joined = rows.filter((row) => values.some((value) => row.includes(value)));
    rows = [
      ...rows.filter((row) => !joined.includes(row)),
      [...new Set([...joined.flat(), ...values])],
    ];
  }
  return rows.map(
    (row) => nameFact(categories, { kind: 'same', values: row.sort((a, b) => a - b) }).values,
  );
}

export function answered(text: string, answer: Answer): string {
  return isJson(text) ? asJson({ ...readPuzzle(text).puzzle, answer }) : withAnswer(text, answer);
}
