import type { Word } from './lexicon.js';

/** One way to make a phrase. `build` gives its meaning, or `undefined` where it makes no sense. */
export interface Rule {
  readonly symbol: string;
  readonly pattern: readonly Element[];
  readonly build: (...parts: unknown[]) => unknown;
  /** Unusual rules cost more. Only the cheapest parses of a sentence count. */
  readonly cost: number;
  /** Its meaning is only the likeliest, so a clue that needs it is a guess. */
  readonly isGuess?: boolean;
}

/** A phrase or a part of speech by its name, or one of some literal words. */
export type Element = { readonly isOptional: boolean } & (
  { readonly symbol: string } | { readonly words: ReadonlySet<string> }
);

export type Grammar = ReadonlyMap<string, readonly Rule[]>;

export interface Phrase<Meaning = unknown> {
  readonly symbol: string;
  readonly start: number;
  readonly end: number;
  readonly meaning: Meaning;
  readonly cost: number;
  readonly isWord?: boolean;
  readonly isGuess?: boolean;
  readonly parts: readonly Phrase[];
}

export interface Parses {
  /** Every parse of the whole sentence, one for each meaning, the cheapest first. */
  readonly phrases: readonly Phrase[];
  /** How many words some parse got through. */
  readonly reach: number;
  /** The sentence has too many parses to list. */
  readonly isCutShort: boolean;
}

/** This keeps the time in line with the text, however ambiguous a sentence is. */
const STEPS_PER_WORD = 1500;
/** The literal that matches, without a word, at the end of a statement. */
const END = '$';

/** Finds every parse, top down, and remembers each phrase. No rule may begin with its own symbol. */
export function parse(grammar: Grammar, goal: string, words: readonly Word[]): Parses {
  const found = Array.from({ length: words.length + 1 }, () => new Map<string, Phrase[]>());
  let steps = STEPS_PER_WORD * words.length;
  let reach = 0;

  function phrasesAt(symbol: string, start: number): readonly Phrase[] {
    let phrases = found[start].get(symbol);
    if (!phrases) {
      const rules = grammar.get(symbol);
      phrases = rules ? byRules(rules, start) : asWord(symbol, start);
      found[start].set(symbol, phrases);
    }
    return phrases;
  }

  function asWord(symbol: string, start: number): Phrase[] {
    const cost = words.at(start)?.parts.get(symbol);
    if (cost === undefined) return [];
    return [
      { symbol, start, end: start + 1, meaning: words[start], cost, isWord: true, parts: [] },
    ];
  }

  function byRules(rules: readonly Rule[], start: number): Phrase[] {
    const phrases: Phrase[] = [];
    for (const rule of rules) extend(rule, start, 0, start, [], phrases);
    return phrases.length > 1 ? cheapestOfEach(phrases) : phrases;
  }

  /** Matches the rest of a rule's pattern. `parts` has a gap for each phrase that was left out. */
  function extend(
    rule: Rule,
    start: number,
    index: number,
    at: number,
    parts: readonly (Phrase | undefined)[],
    into: Phrase[],
  ): void {
    if (index > 0 && --steps < 0) return;
    reach = Math.max(reach, at);
    const element = rule.pattern.at(index);
    if (!element) {
      const meaning = rule.build(...parts.map((part) => part?.meaning));
      const own = parts.filter((part) => part !== undefined);
      const cost = own.reduce((sum, part) => sum + part.cost, rule.cost);
      const { symbol, isGuess } = rule;
      if (meaning !== undefined)
        into.push({ symbol, start, end: at, meaning, cost, isGuess, parts: own });
    } else if ('words' in element) {
      const literal = at < words.length ? words[at].literal : ';';
      const isAtEnd = element.words.has(END) && (literal === ';' || literal === ')');
      if (at < words.length && element.words.has(literal))
        extend(rule, start, index + 1, at + 1, parts, into);
      if (element.isOptional || isAtEnd) extend(rule, start, index + 1, at, parts, into);
    } else {
      for (const part of phrasesAt(element.symbol, at))
        extend(rule, start, index + 1, part.end, [...parts, part], into);
      if (element.isOptional) extend(rule, start, index + 1, at, [...parts, undefined], into);
    }
  }

  const phrases = phrasesAt(goal, 0).filter(({ end }) => end === words.length);
  return { phrases: phrases.sort((a, b) => a.cost - b.cost), reach, isCutShort: steps < 0 };
}

/** Phrases with the same words and the same meaning are one phrase. */
function cheapestOfEach(phrases: readonly Phrase[]): Phrase[] {
  const kept = new Map<string | number, Phrase>();
  for (const phrase of phrases) {
    const hasRival = phrases.some((other) => other !== phrase && other.end === phrase.end);
    const key = hasRival ? `${phrase.end} ${JSON.stringify(phrase.meaning)}` : phrase.end;
    if (phrase.cost < (kept.get(key)?.cost ?? Infinity)) kept.set(key, phrase);
  }
  return [...kept.values()];
}

/** A single word, whose symbol is the part of speech that it was taken for. */
export function isWord(phrase: Phrase): phrase is Phrase<Word> {
  return phrase.isWord === true;
}

export function wordsIn(phrase: Phrase): Phrase<Word>[] {
  return isWord(phrase) ? [phrase] : phrase.parts.flatMap(wordsIn);
}
