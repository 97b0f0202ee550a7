import * as v from 'valibot';
import { DIFFICULTIES } from '../shared/difficulty.js';
import { InputError, refuseIfAny, type InputProblem } from '../shared/input-error.js';
import { excerpt } from '../shared/text.js';
import { readJson } from '../shared/json.js';
import { checkShape } from '../shared/shape.js';
import { checkTextSize } from '../shared/text.js';
import { checkAnswer } from './answer.js';
import {
  checkFact,
  completed,
  FACT_SHAPE,
  simpleCountOf,
  VALUE_NAME,
  within,
  type Complain,
} from './fact-json.js';
import { isPicture } from './pictures.js';
import { LIMITS, type Category, type Puzzle, type PuzzleInput } from './puzzle.js';

/** More than fit in the longest text that is read, so this only stops data made by a program. */
const MOST_FACTS = 4000;

const PHRASE = v.optional(v.pipe(v.string(), v.includes('{}', 'Write {} where the value goes.')));
const PHRASES = v.strictObject({
  who: PHRASE,
  does: PHRASE,
  house: PHRASE,
  forms: v.optional(v.array(v.string())),
});

const SHAPE = v.strictObject({
  $schema: v.optional(v.unknown()),
  title: v.optional(v.string()),
  story: v.optional(v.string()),
  question: v.optional(v.string()),
  ending: v.optional(v.string()),
  street: v.optional(v.boolean()),
  categories: v.array(
    v.strictObject({
      name: v.string(),
      values: v.array(v.string()),
      amounts: v.optional(v.array(v.number())),
      icons: v.optional(v.array(v.string())),
      pictures: v.optional(v.array(v.string())),
      ring: v.optional(v.boolean()),
      groups: v.optional(v.record(v.string(), v.array(v.string()))),
    }),
  ),
  clues: v.array(
    v.strictObject({
      text: v.optional(v.string()),
      facts: v.array(FACT_SHAPE),
      fromStory: v.optional(v.boolean()),
    }),
  ),
  answer: v.optional(v.array(v.array(VALUE_NAME))),
  phrases: v.optional(v.record(v.string(), v.record(v.string(), PHRASES))),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  seed: v.optional(v.string()),
  // Stored puzzles may have `notes`, and more fields in an assumption. They are dropped.
  notes: v.optional(v.array(v.string())),
  assumptions: v.optional(
    v.array(v.object({ clue: v.number(), line: v.number(), words: v.string() })),
  ),
});

/** The data in a puzzle's JSON, still unchecked. */
export function readPuzzleJson(text: string): unknown {
  checkTextSize(text, LIMITS.bytes, 'A puzzle');
  return readJson(text);
}

/**
 * Checks that data is a puzzle, and names each fault by its field. It does not search. A clue that
 * has no text gets an empty one: the wording is apart, since most pages never need it.
 */
export function checkUnworded(data: unknown): Puzzle {
  const puzzle = checkShape(SHAPE, data, 'the puzzle');
  delete puzzle.$schema;
  delete puzzle.notes;
  checkLimits(puzzle);
  const { categories, clues, street } = puzzle;
  categories.forEach((category, index) => {
    if (category.ring || (street && index === 0))
      category.amounts ??= category.values.map((_, i) => i + 1);
  });

  const problems: InputProblem[] = [];
  const complain: Complain = (place, cause) => problems.push({ place, cause });
  categories.forEach((category, index) => {
    checkCategory(puzzle, index, within(`categories[${index}]`, complain));
    checkGroups(category, within(`categories[${index}]`, complain));
  });
  clues.forEach(({ text, facts }, clue) => {
    const path = `clues[${clue}]`;
    if (text?.trim() === '') complain(`${path}.text`, 'This is empty.');
    if (facts.length === 0 && !text)
      complain(`${path}.facts`, 'A clue needs a text or at least one fact.');
    facts.forEach((fact, index) =>
      checkFact(categories, fact, within(`${path}.facts[${index}]`, complain)),
    );
  });
  checkPhrases(puzzle, complain);
  if (problems.length === 0) checkAnswer(puzzle, complain);
  refuseIfAny(problems);

  return {
    ...puzzle,
    clues: clues.map(({ text = '', facts, ...rest }) => ({
      text,
      facts: facts.map((fact) => completed(categories, fact)),
      ...rest,
    })),
  };
}

function checkLimits({ categories, clues }: PuzzleInput): void {
  const facts = clues.reduce((sum, clue) => sum + simpleCountOf(clue.facts), 0);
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

function checkCategory(
  { categories, street }: PuzzleInput,
  index: number,
  complain: Complain,
): void {
  const { name, values, amounts, icons, pictures } = categories[index];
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
  for (const [field, list] of Object.entries({ amounts, icons, pictures })) {
    if (list && list.length !== values.length) {
      complain(field, `Expected ${values.length}, one for each value, found ${list.length}.`);
    }
  }
  pictures?.forEach((picture, i) => {
    if (picture && !isPicture(picture))
      complain(
        `pictures[${i}]`,
        `"${excerpt(picture)}" is neither an emoji nor an image's address.`,
      );
  });
  amounts?.forEach((amount, i) => {
    const field = `amounts[${i}]`;
    if (!Number.isFinite(amount)) complain(field, 'An amount must be finite.');
    else if (amounts.indexOf(amount) < i) complain(field, `${amount} is listed twice.`);
    else if (street && index === 0 && amount < amounts[i - 1]) {
      complain(field, 'The numbers of a street must rise from left to right.');
    }
  });
}

function checkPhrases({ categories, phrases = {} }: PuzzleInput, complain: Complain): void {
  for (const [lang, lists] of Object.entries(phrases)) {
    for (const [name, { forms }] of Object.entries(lists)) {
      const place = `phrases.${lang}.${name}`;
      const size = categories.find((category) => category.name === name)?.values.length;
      if (!size) complain(place, `There is no category "${name}".`);
      else if (forms && forms.length !== size)
        complain(`${place}.forms`, `Expected ${size}, one for each value, found ${forms.length}.`);
    }
  }
}

function checkGroups({ name, values, groups = {} }: Category, complain: Complain): void {
  for (const [group, members] of Object.entries(groups)) {
    const field = `groups.${group}`;
    if (!group.trim()) complain('groups', 'A group needs a name.');
    if (values.includes(group)) complain(field, `"${group}" is already a value of "${name}".`);
    if (members.length === 0) complain(field, 'A group needs at least one value.');
    members.forEach((member, i) => {
      if (!values.includes(member))
        complain(`${field}[${i}]`, `"${name}" has no value "${member}".`);
      else if (members.indexOf(member) < i)
        complain(`${field}[${i}]`, `"${member}" is listed twice.`);
    });
  }
}
