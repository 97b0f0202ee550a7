import { numberFact } from '../../core/zebra/naming.js';
import type { Fact, Puzzle } from '../../core/zebra/puzzle.js';
import { plainSentences, type ClueReading } from '../reader/index.js';
import { capitalised } from '../../language/zebra/template.js';
import { wordPattern } from './plain-text.js';

/** A sentence for the player, with a meaning where the reader needs one. */
export interface Wording {
  readonly text: string;
  readonly meaning?: string;
}

/** Stands for a value in a phrase of the author's. */
const SLOT = '\ue000';
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const PLACE = new RegExp(`\\b(?:${ORDINALS.join('|')}|middle|last|\\d+)\\b`);

/** A subject that holds one value, and the verb that follows it. */
const CLAUSE = new RegExp(
  `^(?:(?:Either|Neither) )?((?:The (?:\\w+ (?:who|that|with|in) )?[^,${SLOT}]{0,20})?${SLOT}\\S*(?: [a-z]+)??) ((?:is|was|has|had|does|did|doesn['’]t|didn['’]t|isn['’]t|[a-z]+(?:[^s]s|ed)) .*)\\.$`,
);
/** With these, a sentence says more than that two values belong together. */
const SAYS_MORE = /[,;]|\b(?:s?he|his|her|and|but|n?or)\b/i;

/**
 * Ways to say that two values belong together, made of the author's own phrases, the best first.
 * They are only guesses, which the caller must read back.
 */
export function* inAuthorsManner(
  puzzle: Puzzle,
  clues: readonly ClueReading[],
  fact: Fact,
): Iterable<Wording> {
  const { categories, street } = puzzle;
  const size = categories[0].values.length;
  const names = categories.flatMap(({ values }) => values);
  const listOf = (value: number): number => Math.floor(value / size);
  const isPlace = (value: number): boolean => street === true && value < size;
  const patternOf = (value: number): RegExp => (isPlace(value) ? PLACE : wordPattern(names[value]));
  const swapped = (phrase: string, old: number, value: number): string =>
    phrase.replace(patternOf(old), (word) =>
      isPlace(old) && /\D/.test(word) ? ORDINALS[value] : names[value],
    );

  const wanted = numberFact(categories, fact);
  if (wanted.kind !== 'same' || wanted.not) return;
  const samples = clues.flatMap(({ text, meaning, facts = [] }) =>
    facts.length === 1 ? { text, meaning, ...numberFact(categories, facts[0]) } : [],
  );
  const links = samples.filter(
    ({ text, kind, values }) =>
      kind === 'same' && !SAYS_MORE.test(text) && values.every((old) => patternOf(old).test(text)),
  );

  for (const { text, meaning, values, not } of links) {
    const fresh = values.map((old) => wanted.values.find((value) => listOf(value) === listOf(old)));
    const [a, b] = fresh;
    if (not || a === undefined || b === undefined || a === b) continue;
    yield {
      text: tidied(swapped(swapped(text, values[0], a), values[1], b), !meaning),
      ...(meaning && { meaning: plainSentences(puzzle, [fact]) }),
    };
  }

  /** The author's subjects and predicates about the list of a value, with that value put in. */
  const phrasesFor = (value: number): { subjects: string[]; predicates: string[] } => {
    const [subjects, predicates]: string[][] = [[], []];
    for (const sample of samples.filter(({ meaning }) => !meaning)) {
      for (const first of sample.values.filter((each) => !isPlace(each))) {
        const [, subject, predicate] =
          CLAUSE.exec(sample.text.replace(patternOf(first), SLOT)) ?? [];
        if (!subject) continue;
        if (listOf(first) === listOf(value))
          subjects.push(subject.replace(SLOT, () => names[value]));
        const other = links.includes(sample) ? sample.values.find((each) => each !== first) : first;
        if (other !== undefined && other !== first && listOf(other) === listOf(value)) {
          predicates.push(swapped(affirmed(predicate), other, value));
        }
      }
    }
    if (/^(first )?names?$/i.test(categories[listOf(value)].name)) subjects.push(names[value]);
    if (isPlace(value))
      predicates.push(`is in the ${ORDINALS[value]} ${categories[0].name.toLowerCase()}`);
    return { subjects, predicates };
  };

  const [one, other] = wanted.values.map(phrasesFor);
  const pairs = [
    [one.subjects, other.predicates],
    [other.subjects, one.predicates],
    [one.subjects, other.subjects.map((subject) => `is ${subject.replace(/^The /, 'the ')}`)],
  ];
  for (const [subjects, predicates] of pairs) {
    for (const subject of subjects.slice(0, 2)) {
      for (const predicate of predicates.slice(0, 2)) {
        yield { text: tidied(`${subject} ${predicate}.`, true) };
      }
    }
  }
}

/** "does not drink tea" becomes "drinks tea". */
function affirmed(predicate: string): string {
  const third = (verb: string): string =>
    verb === 'have' ? 'has' : verb.replace(/([^aeiou])y$/, '$1ie').replace(/[osxh]$/, '$&e') + 's';
  return predicate
    .replace(/^(is|was)(?: not|n['’]t)/, '$1')
    .replace(/^does(?: not|n['’]t) (\w+)/, (_, verb: string) => third(verb));
}

function tidied(sentence: string, isEnglish: boolean): string {
  const agreed = sentence.replace(/\b([Aa])n? (?=(\p{L}))/gu, (_, a: string, next: string) =>
    /[aeiou]/i.test(next) ? `${a}n ` : `${a} `,
  );
  return capitalised(isEnglish ? agreed : sentence);
}
