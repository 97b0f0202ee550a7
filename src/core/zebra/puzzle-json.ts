import * as v from 'valibot';
import { DIFFICULTIES } from '../shared/difficulty.js';
import { InputError, refuseIfAny, type InputProblem } from '../shared/input-error.js';
import { checkShape } from '../shared/shape.js';
import { KINDS } from './clues/kinds.js';
import { valuesNamed } from './naming.js';
import { LIMITS, type Category, type Fact, type FactKind, type Puzzle } from './puzzle.js';

/** More than fit in the longest text that is read, so this only stops data made by a program. */
const MOST_FACTS = 4000;

const SHAPE = v.strictObject({
  $schema: v.optional(v.unknown()),
  title: v.optional(v.string()),
  story: v.optional(v.string()),
  question: v.optional(v.string()),
  street: v.optional(v.boolean()),
  categories: v.array(
    v.strictObject({
      name: v.string(),
      values: v.array(v.string()),
      amounts: v.optional(v.array(v.number())),
      icons: v.optional(v.array(v.string())),
    }),
  ),
  clues: v.array(
    v.strictObject({
      text: v.string(),
      facts: v.array(
        v.strictObject({
          kind: v.picklist(Object.keys(KINDS) as FactKind[]),
          values: v.array(
            v.union(
              [v.string(), v.strictTuple([v.string(), v.string()])],
              'Expected the name of a value, or ["category", "value"].',
            ),
          ),
          by: v.optional(v.string()),
          gap: v.optional(v.number()),
          not: v.optional(v.boolean()),
        }),
      ),
    }),
  ),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  seed: v.optional(v.string()),
  notes: v.optional(v.array(v.string())),
});

type Complain = (field: string, cause: string) => void;

/** Checks that data is a puzzle, and names each fault by its field. It does not search. */
export function checkPuzzle(data: unknown): Puzzle {
  const puzzle = checkShape(SHAPE, data, 'the puzzle');
  delete puzzle.$schema;
  checkLimits(puzzle);
  const { categories, clues, street } = puzzle;
  if (street) categories[0].amounts ??= categories[0].values.map((_, index) => index + 1);

  const problems: InputProblem[] = [];
  const at =
    (path: string): Complain =>
    (field, cause) =>
      problems.push({ place: `${path}.${field}`, cause });
  categories.forEach((_, index) => checkCategory(puzzle, index, at(`categories[${index}]`)));
  clues.forEach(({ text, facts }, clue) => {
    const path = `clues[${clue}]`;
    if (!text.trim()) at(path)('text', 'This is empty.');
    if (facts.length === 0) at(path)('facts', 'A clue needs at least one fact.');
    facts.forEach((fact, index) => checkFact(categories, fact, at(`${path}.facts[${index}]`)));
  });
  refuseIfAny(problems);
  return puzzle;
}

function checkLimits({ categories, clues }: Puzzle): void {
  const facts = clues.reduce((sum, clue) => sum + clue.facts.length, 0);
  const problems = [
    ...outside('categories', categories.length, 2, LIMITS.categories, 'A puzzle', 'categories'),
    ...categories.flatMap(({ values }, index) =>
      outside(
        `categories[${index}].values`,
        values.length,
        2,
        LIMITS.values,
        'A category',
        'values',
      ),
    ),
    ...outside('clues', clues.length, 0, LIMITS.clues, 'A puzzle', 'clues'),
    ...outside('clues', facts, 0, MOST_FACTS, 'A puzzle', 'facts'),
  ];
  if (problems.length > 0) throw new InputError(problems);
}

function outside(
  place: string,
  count: number,
  least: number,
  most: number,
  whole: string,
  parts: string,
): InputProblem[] {
  if (count >= least && count <= most) return [];
  const limit = count < least ? `needs at least ${least}` : `can have at most ${most}`;
  return [{ place, cause: `${whole} ${limit} ${parts}, and this has ${count}.` }];
}

function checkCategory({ categories, street }: Puzzle, index: number, complain: Complain): void {
  const { name, values, amounts, icons } = categories[index];
  const size = categories[0].values.length;
  if (!name.trim()) complain('name', 'This is empty.');
  else if (categories.findIndex((other) => other.name === name) < index) {
    complain('name', `There is already a category "${name}".`);
  }
  if (values.length !== size) {
    complain('values', `"${name}" has ${values.length} values, and the first category ${size}.`);
  }
  values.forEach((value, i) => {
    if (!value.trim()) complain(`values[${i}]`, 'This is empty.');
    else if (values.indexOf(value) < i) complain(`values[${i}]`, `"${value}" is listed twice.`);
  });
  for (const [field, list] of Object.entries({ amounts, icons })) {
    if (list && list.length !== values.length) {
      complain(field, `Expected ${values.length}, one for each value, found ${list.length}.`);
    }
  }
  amounts?.forEach((amount, i) => {
    const field = `amounts[${i}]`;
    if (!Number.isFinite(amount)) complain(field, 'An amount must be finite.');
    else if (amounts.indexOf(amount) < i) complain(field, `${amount} is listed twice.`);
    else if (street && index === 0 && amount < amounts[i - 1]) {
      complain(field, 'The numbers of a street must rise from left to right.');
    }
  });
}

function checkFact(categories: readonly Category[], fact: Fact, complain: Complain): void {
  const { kind, values, by, gap, not } = fact;
  const { arity, ordered, affirmative, gap: takesGap } = KINDS[kind];
  const [least, most] = arity === 'many' ? [2, categories[0].values.length] : [arity, arity];
  if (values.length < least || values.length > most) {
    const wanted = least === most ? least : `${least} to ${most}`;
    const noun = most === 1 ? 'value' : 'values';
    complain('values', `"${kind}" takes ${wanted} ${noun}, and this has ${values.length}.`);
  }
  values.forEach((name, index) => {
    const meanings = valuesNamed(categories, name).length;
    const quoted = JSON.stringify(name);
    if (meanings === 0) complain(`values[${index}]`, `There is no value ${quoted}.`);
    if (meanings > 1 && typeof name === 'string') {
      const cause = `${quoted} stands in several categories: write ["category", ${quoted}].`;
      complain(`values[${index}]`, cause);
    }
  });

  const axis = by === undefined ? categories[0] : categories.find(({ name }) => name === by);
  if (!axis) complain('by', `There is no category "${by}".`);
  else if (!ordered && by !== undefined) complain('by', `"${kind}" compares nothing.`);
  else if (ordered && !axis.amounts) {
    complain('by', `"${kind}" needs an ordered category, and "${axis.name}" has no amounts.`);
  }

  if (gap === undefined) {
    if (takesGap === 'needed') complain('gap', `"${kind}" needs a gap.`);
  } else if (!takesGap) complain('gap', `"${kind}" takes no gap.`);
  else if (!(gap > 0 && gap < Infinity)) complain('gap', 'A gap must be a number above 0.');
  if (not && affirmative) complain('not', `"${kind}" cannot be negated.`);
}
