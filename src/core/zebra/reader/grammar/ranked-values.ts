import { mentionAt, Refusal, type Mention, type Sentence } from '../values/sentence.js';
import type { Scope } from './statement.js';

/** A value that a clue names by its place in an order: "the second oldest", "the far left". */
export interface Ranked extends Pick<Mention, 'typed' | 'isLoose'> {
  readonly by: number;
  /** Counted from 1. */
  readonly nth: number;
  readonly fromTop?: boolean;
  /** "The first house" is house 1, where "the leftmost house" is an end of the row. */
  readonly isNumbered?: boolean;
}

export interface Found {
  readonly match: RegExpExecArray;
  readonly before: string;
  readonly after: string;
}

/** Turns each match into a mention, into other words, or (for `undefined`) leaves it alone. */
export function rewritten(
  scope: Scope,
  pattern: RegExp,
  read: (found: Found) => Ranked | string | undefined,
): Scope {
  const { sentence } = scope;
  const mentions = [...sentence.mentions];
  let text = '';
  let end = 0;
  for (const match of sentence.text.matchAll(pattern)) {
    const start = end;
    end = match.index + match[0].length;
    const result =
      read({
        match,
        before: text + sentence.text.slice(start, match.index),
        after: sentence.text.slice(end),
      }) ?? match[0];
    const words =
      typeof result === 'string' ? result : `@${mentions.push(mentionOf(result, scope)) - 1}`;
    text += sentence.text.slice(start, match.index) + words;
  }
  return end === 0
    ? scope
    : { ...scope, sentence: { ...sentence, mentions, text: text + sentence.text.slice(end) } };
}

/** The number of a mention such as "third". */
export function ordinalAt(sentence: Sentence, mark?: string): number | undefined {
  const quantity = mentionAt(sentence, mark)?.quantity;
  return quantity?.kind === 'ordinal' ? quantity.amount : undefined;
}

function mentionOf(
  { typed, by, nth, fromTop, isNumbered, isLoose }: Ranked,
  { setting }: Scope,
): Mention {
  const amounts = setting.lists[by].scale?.amounts ?? [];
  const amount = [...amounts].sort((a, b) => (fromTop ? b - a : a - b))[nth - 1];
  if (amount === undefined) {
    throw new Refusal(
      `There is no "${typed}" among ${setting.size}. Name the value itself, such as "house 2".`,
    );
  }
  const edge = fromTop ? 'last' : 'first';
  const options = [by * setting.size + amounts.indexOf(amount)];
  return { typed, end: 0, options, isLoose, edge: nth === 1 && !isNumbered ? edge : undefined };
}
