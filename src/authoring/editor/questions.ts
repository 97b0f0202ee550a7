import { negationOf } from '../../core/zebra/facts.js';
import type { Assumption, Fact } from '../../core/zebra/puzzle.js';
import { plainSentences, withMeaning, withVerb, type Reading } from '../reader/index.js';
import { keyOfFacts } from './meaning.js';

export type Answer = 'together' | 'not-together' | 'next-to';

/** What some words mean, asked once however many clues use them about one list. */
export interface Question {
  readonly assumptions: readonly Assumption[];
  readonly answers: readonly Answer[];
}

export function questionsOf(reading: Reading): Question[] {
  const groups = new Map<string, Assumption[]>();
  for (const assumption of reading.assumptions) {
    const key = JSON.stringify([assumption.words.toLowerCase(), assumption.lists[1]]);
    groups.set(key, [...(groups.get(key) ?? []), assumption]);
  }
  return [...groups.values()].map((assumptions) => {
    const isSimple = assumptions.every((each) => assumedFact(reading, each));
    const others: Answer[] = reading.street ? ['not-together', 'next-to'] : ['not-together'];
    return { assumptions, answers: ['together', ...(isSimple ? others : [])] };
  });
}

/** The text with the answer written in: a verb on its list, or a meaning on each of its clues. */
export function withAnswer(
  text: string,
  reading: Reading,
  { assumptions }: Question,
  answer: Answer,
): string {
  if (answer === 'together') return withVerb(text, assumptions[0]);
  const assumed = assumptions.map((each) => assumedFact(reading, each));
  const meant = (fact: Fact): Fact => {
    if (!assumed.includes(fact)) return fact;
    return answer === 'next-to' ? { ...fact, kind: 'next-to' } : negationOf(fact);
  };
  return assumptions.reduce((answered, { clue }) => {
    const { facts = [] } = reading.clues[clue];
    return withMeaning(answered, clue, plainSentences(reading, facts.map(meant)));
  }, text);
}

/** There is none where the words stand inside something larger, such as "either… or". */
function assumedFact(
  { categories, clues }: Reading,
  { clue, values }: Assumption,
): Fact | undefined {
  const key = keyOfFacts(categories, [{ kind: 'same', values }]);
  return clues[clue].facts?.find(
    (fact) => keyOfFacts(categories, [{ ...fact, not: false }]) === key,
  );
}
