import type { Word } from './lexicon.js';
import type { Element, Rule } from './parser.js';
import type { Conjunction, Part, Phrases } from './syntax.js';

type Symbols = Phrases & Record<Part, Word>;

type MeaningOf<Name extends string> = Name extends keyof Symbols
  ? [Symbols[Name]]
  : Name extends `${infer Bare extends keyof Symbols}?`
    ? [Symbols[Bare] | undefined]
    : [];

type MeaningsOf<Pattern extends string> = Pattern extends `${infer First} ${infer Rest}`
  ? [...MeaningOf<First>, ...MeaningsOf<Rest>]
  : MeaningOf<Pattern>;

/**
 * A rule of the grammar. In its pattern, a name with a capital is a phrase or a part of speech,
 * whose meaning `build` is given. Other words stand for themselves. `a|b` is a choice of words,
 * `?` marks what may be left out, and `$` is the end of a statement.
 */
export function rule<Name extends keyof Phrases, Pattern extends string>(
  symbol: Name,
  pattern: Pattern,
  build: (...parts: MeaningsOf<Pattern>) => Phrases[Name] | undefined,
  cost = 0,
): Rule {
  return untyped(symbol, pattern, build, cost);
}

/** Wordings, with " / " between them, that all have one meaning. */
export function wordings<Name extends keyof Phrases>(
  symbol: Name,
  patterns: string,
  meaning: Phrases[Name],
  cost = 0,
): Rule[] {
  return patterns.split(/\s+\/\s+/).map((pattern) => untyped(symbol, pattern, () => meaning, cost));
}

/** Rules that give only the likeliest meaning. */
export function guessed(...rules: Rule[]): Rule[] {
  return rules.map((each) => ({ ...each, isGuess: true }));
}

/** The rules for "a, b and c", "either a or b", "neither a nor b" and so on, of any phrase. */
export function coordination<Name extends keyof Phrases, Item extends keyof Phrases>(
  symbol: Name,
  item: Item,
  and: string,
  join: (by: Conjunction, items: Phrases[Item][]) => Phrases[Name] | undefined,
  cost = 0,
): Rule[] {
  type Items = Phrases[Item][];
  const listed = (first: Phrases[Item], rest: Items = []): Items => [first, ...rest];
  const tail = (name: string, link: string): Rule[] => [
    untyped(name + item, `${link} ${item} ${name + item}?`, listed),
    untyped(name + item, `, ${item} ${name + item}`, listed),
  ];
  const whole = (pattern: string, by: Conjunction): Rule =>
    untyped(
      symbol,
      pattern.replaceAll('X', item),
      (first: Phrases[Item], rest: Items) => join(by, listed(first, rest)),
      cost,
    );
  return [
    ...tail('And', `,|;? ${and} also?`),
    ...tail('Or', ',? or else?'),
    ...tail('Nor', ',? nor'),
    whole('both? X AndX', 'and'),
    whole('X OrX', 'or'),
    whole('either X OrX', 'either'),
    whole('either? X OrX ,|(? but|and not both )?', 'either'),
    whole('either? X OrX ,|(? or possibly|maybe|perhaps? both )?', 'any'),
    whole('neither X NorX', 'neither'),
    whole('neither X OrX', 'neither'),
    whole('X NorX', 'nor'),
  ];
}

function untyped(
  symbol: string,
  pattern: string,
  build: (...parts: never) => unknown,
  cost = 0,
): Rule {
  return {
    symbol,
    pattern: pattern.split(' ').map(elementOf),
    build: build as Rule['build'],
    cost,
  };
}

function elementOf(written: string): Element {
  const isOptional = written.endsWith('?');
  const name = isOptional ? written.slice(0, -1) : written;
  return /^[A-Z]/.test(name)
    ? { isOptional, symbol: name }
    : { isOptional, words: new Set(name.split('|')) };
}
