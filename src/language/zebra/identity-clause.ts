import type { NumberedFact } from '../../core/zebra/puzzle.js';
import { fill, joined, withValue } from './template.js';
import type { Voice } from './voice.js';

/** The clause for a fact about who is who. Its caller words a `not`. */
export function identityClause(
  voice: Voice,
  kind: 'either' | 'neither' | 'pairs' | 'all-different',
  fact: NumberedFact,
): string {
  const { clues, grammar } = voice.language;
  const [a, b, c, d] = fact.values;
  const who = (value: number): string => voice.who(value);
  const does = (value: number): string => voice.does([value]);
  const areOfOneCategory = voice.categoryOf(b) === voice.categoryOf(c);
  switch (kind) {
    case 'either': {
      if (areOfOneCategory) return belongingClause(voice, a, [b, c]);
      const namesSomeone = [b, c].some(
        (value) => does(value) === withValue(clues.isWho, who(value)),
      );
      return namesSomeone
        ? fill(clues.eitherWho, { a: who(a), b: who(b), c: who(c) })
        : fill(clues.either, { a: who(a), b: does(b), c: does(c) });
    }
    case 'neither': {
      const template = areOfOneCategory ? clues.neither : clues.neitherApart;
      if (voice.isPlain && !areOfOneCategory) return noneTogether(voice, fact.values);
      return fill(template, { a: does(a), b: who(b), c: who(c) });
    }
    case 'pairs':
      return fill(voice.isPlain ? clues.pairsOfValues : clues.pairs, {
        a: who(a),
        b: who(b),
        c: does(c),
        d: does(d),
      });
    case 'all-different':
      return voice.isPlain
        ? noneTogether(voice, fact.values)
        : withValue(clues.allDifferent, joined(fact.values.map(who), grammar.and));
  }
}

/** That a value goes with one of `others`, which are of one category, or with none of them. */
export function belongingClause(
  voice: Voice,
  value: number,
  others: readonly number[],
  not = false,
): string {
  const { clues, grammar } = voice.language;
  const isPlace = !voice.isPlain && voice.isStreet(voice.categoryOf(others[0]));
  const house = isPlace ? voice.house(value) : undefined;
  const isChoice = !not && others.length === 2 && !house && !voice.isPlaceNumber(others[0]);
  const around = isChoice ? clues.eitherValue : '{}';
  const phrase = voice.does(others, not ? grammar.nor : grammar.or, around, house !== undefined);
  const predicate = not ? grammar.negated(phrase) : phrase;
  return `${house ?? voice.who(value)} ${grammar.verbMark ?? ''}${predicate}`;
}

/** Two values in the order that reads best: a name is the subject, and an amount is said of it. */
export function subjectFirst(voice: Voice, pair: readonly number[]): number[] {
  const lateness = (value: number): number => {
    const category = voice.categoryOf(value);
    const phrases = voice.phrasesOf(category);
    if (voice.setting.categories[category].amounts) return category === 0 ? 4 : 3;
    if (phrases?.who === '{}') return 0;
    return phrases?.house ? 2 : 1;
  };
  const [a, b] = pair;
  return lateness(a) > lateness(b) ? [b, a] : [a, b];
}

function noneTogether(voice: Voice, values: readonly number[]): string {
  const { clues, grammar } = voice.language;
  const names = values.map((value) => voice.who(value));
  return withValue(clues.noneTogether, joined(names, grammar.and));
}
