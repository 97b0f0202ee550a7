import { NUMBER_FIELDS } from '../../core/zebra/facts.js';
import type { NumberedFact } from '../../core/zebra/puzzle.js';
import { compoundClause, type Clause } from './compound-clause.js';
import type { TemplateKind } from './expression-words.js';
import { numeral, orderClause } from './order-clause.js';
import { fill, inSentence, joined, withValue } from './template.js';
import type { Voice } from './voice.js';

/** A fact in words, without a capital or a full stop. Where there are several wordings, `turn` picks. */
export function factClause(voice: Voice, fact: NumberedFact, turn = 0): string {
  return clauseOf(voice, fact, turn).text;
}

function clauseOf(voice: Voice, fact: NumberedFact, turn: number): Clause {
  const { kind, of = [], not } = fact;
  const [untrue] = voice.language.clues.untrue.split('{}');
  const simple = (text: string): Clause => ({ text, isOpenEnded: text.startsWith(untrue) });
  switch (kind) {
    case 'all':
    case 'any':
    case 'if':
    case 'count': {
      const parts = of.map((part) => clauseOf(voice, part, turn));
      return compoundClause(voice.expressions, { ...fact, kind }, parts);
    }
    case 'same':
      return simple(belongingClause(voice, fact.values[0], [fact.values[1]], not));
    case 'among':
      return simple(amongClause(voice, fact));
    case 'either':
    case 'neither':
    case 'pairs':
    case 'all-different': {
      const text = identityClause(voice, kind, fact);
      return not
        ? { text: withValue(voice.expressions.isFalse, text), isOpenEnded: true }
        : simple(text);
    }
    case 'before':
    case 'after':
    case 'apart':
    case 'just-before':
    case 'just-after':
    case 'next-to':
    case 'opposite':
    case 'first':
    case 'last':
    case 'at-end':
    case 'between':
    case 'between-in-order':
      return simple(orderClause(voice, { ...fact, kind }, turn));
    default:
      return simple(templateClause(voice, kind, fact));
  }
}

function identityClause(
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

/** Values of one category are offered in turn, with the name of the group that they make up. */
function amongClause(voice: Voice, fact: NumberedFact): string {
  const [value, ...others] = fact.values;
  const home = voice.categoryOf(others[0]);
  if (others.some((other) => voice.categoryOf(other) !== home)) {
    return templateClause(voice, 'among', fact);
  }
  const clause = belongingClause(voice, value, others, fact.not);
  const labels = new Set(others.map((other) => voice.label(other)));
  const [group] =
    Object.entries(voice.setting.categories[home].groups ?? {}).find(
      ([, members]) => members.length === labels.size && members.every((each) => labels.has(each)),
    ) ?? [];
  return group ? fill(voice.expressions.group, { '': clause, group }) : clause;
}

function templateClause(voice: Voice, kind: TemplateKind, fact: NumberedFact): string {
  const { clues, grammar } = voice.language;
  const { values, by = 0, not } = fact;
  const names = values.map((value) => voice.who(value));
  const numbers = NUMBER_FIELDS.map(
    (field) => [field, numeral(fact[field] ?? 0, grammar.decimalMark)] as const,
  );
  const category = inSentence(voice.setting.categories[by].name, grammar);
  const clause = fill(voice.expressions.kinds[kind], {
    ...Object.fromEntries(numbers),
    a: names[0],
    b: names[1],
    values: joined(names, grammar.and),
    others: joined(names.slice(1), grammar.and),
    category: voice.isNumbered(by) ? withValue(voice.expressions.numberOf, category) : category,
  });
  return not ? withValue(clues.untrue, clause) : clause;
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
