import type { AnswerTable, Encoding } from '../../exact-cover/encoding.js';
import type { NamedModel } from '../model.js';
import { valuesNamed } from '../value-names.js';
import type { Assignment } from './assignments.js';
import { compactMatrix } from './compact.js';
import type { Strength } from './conditions.js';

/** Up to this many values, checking forward leaves backtracks to watch, and not too many. */
const MOST_FOR_FORWARD = 25;

/** What the rows and columns of a matrix are called. */
export interface Labels {
  /** The columns that assignments cover, in the order of `columnsOf`. */
  readonly columns: readonly string[];
  value(value: number): string;
  /** A value against another category: "House 2 · Pet". */
  line(value: number, category: number): string;
  assignment(assignment: Assignment): string;
  clue(clue: number): string;
  answer(assignments: readonly Assignment[]): AnswerTable;
}

/** All labels but those of the clues are made of the puzzle's own names. */
export function labelsOf(
  { puzzle: { categories }, frame }: NamedModel,
  clue: Labels['clue'],
): Labels {
  const bare = categories.flatMap(({ values }) => values);
  const names = distinct(
    bare.map((name, value) => {
      const isClear = !/^\d+$/.test(name) && valuesNamed(categories, name).length === 1;
      return isClear ? name : `${categories[frame.categoryOf[value]].name} ${name}`;
    }),
  );
  const line: Labels['line'] = (value, category) =>
    `${names[value]} · ${categories[category].name}`;
  const placed = frame.values.slice(frame.size);
  return {
    columns: [
      ...placed.map((value) => names[value]),
      ...placed.map((value) => line(value % frame.size, frame.categoryOf[value])),
    ],
    value: (value) => names[value],
    line,
    assignment: ({ value, house }) => `${names[value]} → ${names[house]}`,
    clue,
    answer(assignments) {
      const rows = categories[0].values.map((house) => categories.map((_, i) => (i ? '' : house)));
      for (const { value, house } of assignments)
        rows[house][frame.categoryOf[value]] = bare[value];
      return { head: categories.map(({ name }) => name), rows };
    },
  };
}

/** The compact matrix as a view shows it. Solving needs none of this, and uses the bare matrix. */
export function labelledCompact(model: NamedModel, labels: Labels, strength?: Strength): Encoding {
  const isSmall = model.frame.values.length - model.frame.size <= MOST_FOR_FORWARD;
  const matrix = compactMatrix(model, strength ?? (isSmall ? 'forward' : 'fixpoint'));
  const { assignments, problem, conditions } = matrix;
  return {
    problem: {
      primary: distinct(labels.columns),
      secondary: [],
      rows: problem.rows.map((row, index) => ({
        name: labels.assignment(assignments[index]),
        ...row,
      })),
    },
    conditions,
    conditionName: labels.clue,
    answer: (chosen) => labels.answer(chosen.map((row) => assignments[row])),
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
