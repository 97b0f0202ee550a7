import * as v from 'valibot';
import {
  InputError,
  isInputError,
  refuseIfAny,
  type InputProblem,
} from '../../core/shared/input-error.js';
import { checkShape } from '../../core/shared/shape.js';
import { plainSpacing } from '../../core/shared/text.js';
import { SIZES, type Topic, type TopicCategory } from './topic.js';

function topicShape(): v.GenericSchema<unknown, Topic> {
  const text = v.pipe(
    v.string(),
    v.transform((words) => plainSpacing(words).trim().replace(/\s+/g, ' ')),
    v.nonEmpty('This is empty.'),
  );
  const phrase = (...slots: string[]): v.GenericSchema<string> =>
    v.pipe(
      text,
      v.check(
        (words) => (words.match(/\{\w*\}/g) ?? []).sort().join() === slots.join(),
        `This needs ${slots.join(' and ')}, and nothing else in braces.`,
      ),
    );
  const category = v.strictObject({
    name: text,
    values: v.array(text),
    forms: v.optional(v.array(text)),
    icons: v.optional(v.array(v.string())),
    who: v.optional(phrase('{}')),
    does: v.optional(phrase('{}')),
    house: v.optional(phrase('{}')),
    amounts: v.optional(v.array(v.pipe(v.number(), v.finite('An amount must be finite.')))),
    compare: v.optional(
      v.strictObject({
        less: phrase('{b}'),
        more: phrase('{b}'),
        lessBy: phrase('{b}', '{gap}'),
        moreBy: phrase('{b}', '{gap}'),
        least: text,
        most: text,
        between: v.optional(phrase('{b}', '{c}')),
        apart: v.optional(phrase('{a}', '{b}', '{gap}')),
        unit: v.strictTuple([phrase('{}'), phrase('{}')]),
      }),
    ),
  });
  return v.strictObject({
    title: v.optional(text),
    story: v.optional(text),
    question: v.optional(phrase('{does}')),
    ending: v.optional(phrase('{does}', '{who}')),
    order: v.optional(category),
    categories: v.array(category),
  });
}

/** Checks that data is a topic, and gives it with tidy spacing. Each fault's place starts with `whole`. */
export function checkTopic(data: unknown, whole = 'topic'): Topic {
  const topic = shaped(data, whole);
  const lists = topic.categories.map((list, i): [string, TopicCategory] => [
    `categories[${i}]`,
    list,
  ]);
  if (topic.order) lists.unshift(['order', topic.order]);

  const problems: InputProblem[] = [];
  const complain = (field: string, cause: string): void => {
    problems.push({ place: `${whole}.${field}`, cause });
  };
  if (topic.categories.length < SIZES.categories[0]) {
    const count = topic.categories.length;
    complain(
      'categories',
      `A topic needs at least ${SIZES.categories[0]} categories, and this has ${count}.`,
    );
  }
  const names = new Set<string>();
  const homes = new Map<string, string>();
  for (const [path, category] of lists) {
    const { name, values } = category;
    if (names.has(name.toLowerCase()))
      complain(`${path}.name`, `There is already a category "${name}".`);
    names.add(name.toLowerCase());
    values.forEach((value, i) => {
      const home = homes.get(value.toLowerCase());
      if (home)
        complain(`${path}.values[${i}]`, `"${value}" is repeated: it is already in "${home}".`);
      else homes.set(value.toLowerCase(), name);
    });
    for (const [field, cause] of faultsOf(category, category === topic.order)) {
      complain(`${path}.${field}`, cause);
    }
  }
  refuseIfAny(problems);
  return topic;
}

function shaped(data: unknown, whole: string): Topic {
  try {
    return checkShape(topicShape(), data, '');
  } catch (error) {
    if (!isInputError(error)) throw error;
    throw new InputError(
      error.problems.map(({ place, cause }) => ({
        place: place ? `${whole}.${place}` : whole,
        cause,
      })),
    );
  }
}

function* faultsOf(
  { name, values, forms, icons, amounts, compare }: TopicCategory,
  isOrder: boolean,
): Generator<[field: string, cause: string]> {
  const [least] = SIZES.houses;
  if (values.length < least) {
    yield [
      'values',
      `"${name}" has too few values: it needs at least ${least}, and has ${values.length}.`,
    ];
  }
  for (const [field, list] of Object.entries({ forms, icons, amounts })) {
    if (list && list.length !== values.length) {
      yield [field, `Expected ${values.length}, one for each value, found ${list.length}.`];
    }
  }
  if (!amounts && (isOrder || compare)) {
    yield ['amounts', 'An ordered category needs a number for each value, such as [10, 20, 30].'];
  }
  if (amounts?.some((amount, i) => amount <= amounts[i - 1])) {
    yield [
      'amounts',
      'List the values from the smallest amount to the largest, with no amount twice.',
    ];
  }
}
