import type { ValueList } from '../lists/value-lists.js';
import { ARTICLE, AUXILIARY, isContent, mayBeVerb, PERSON, PLACE, TITLE } from '../text/english.js';
import { tokensOf, type Token } from '../text/tokens.js';
import { looksLikeNationality, nation, root, singular } from './word-forms.js';

/** The values that some tokens of a sentence name. */
export interface Match {
  readonly options: readonly number[];
  readonly length: number;
  /** It was found by a verb's root or by part of a name, so it may be an ordinary word. */
  readonly isLoose?: boolean;
  /** It is only the last word of a name: "the pie" for "apple pie". */
  readonly isShort?: boolean;
}

interface Entry {
  readonly value: number;
  readonly words: readonly string[];
}

type Form = 'exact' | 'plural' | 'nation' | 'root' | 'part' | 'short';

const MOST_TOKENS = 24;
const SHORTENED = new Map(Object.entries({ street: 'st', avenue: 'ave', road: 'rd' }));

/** Finds the values of the lists in a sentence, through the forms that their words take. */
export class ValueIndex {
  readonly #entries = new Map<string, Entry[]>();
  readonly #labels: ReadonlySet<string>;
  readonly #size: number;
  /** How names begin, so that most words are passed over at a glance. */
  readonly #beginnings = new Set<string>();
  #longest = 1;

  constructor(private readonly lists: readonly ValueList[]) {
    this.#size = lists[0].values.length;
    this.#labels = new Set(lists.flatMap(({ labelWords }) => labelWords.map(singular)));
    lists.forEach((list, number) => {
      // A family goes by its plural: "the Parkers".
      const isOfFirstNames = list.holdsNames && !/^(sur|last)/i.test(list.name);
      list.values.forEach((name, index) => {
        // Numbers and dates are found by their amounts.
        const names = [...(list.scale?.quantities ? [] : [name]), ...list.aliases[index]];
        for (const each of names) this.#learn(each, number * this.#size + index, isOfFirstNames);
      });
    });
  }

  /** The longest name that starts at a token. */
  matchAt(tokens: readonly Token[], start: number): Match | undefined {
    const { word } = tokens[start];
    const mayBegin = [word, singular(word)].some((form) => this.#beginnings.has(form.slice(0, 3)));
    if (!mayBegin) return undefined;
    for (let length = Math.min(this.#longest + 1, tokens.length - start); length > 0; length--) {
      const span = tokens.slice(start, start + length);
      if (isSkipped(span[0].word) || isSkipped(span[length - 1].word)) continue;
      const words = spelling(span);
      const exact = this.#find('exact', words);
      const plurals = this.#find('plural', words.map(singular)).filter(
        ({ value }) => !exact.some((other) => this.#listOf(other.value) === this.#listOf(value)),
      );
      // "Spider man" is Spiderman, but "is a" is not Isa.
      const found = [...exact, ...plurals].filter(
        (entry) => isContent(words[0]) || entry.words[0] === words[0],
      );
      if (found.length > 0 && (length > 1 || !isGrammar(tokens, start))) {
        return this.#withoutCommonNouns(
          found.map(({ value }) => value),
          tokens,
          start,
          length,
        );
      }
    }
    return undefined;
  }

  /** A single word that is no name itself, but another form or a part of one. */
  looseMatchAt(tokens: readonly Token[], start: number): Match | undefined {
    const { word, isCapital } = tokens[start];
    if (!isContent(word) || this.#labels.has(singular(word))) return undefined;
    const nations = this.#find('nation', [nation(word)]).filter(({ words }) =>
      [word, ...words].some(looksLikeNationality),
    );
    const isAlone = ![tokens[start - 1], tokens[start + 1]].some(
      (token) => token?.isCapital && isContent(token.word) && !TITLE.test(token.word),
    );
    const parts = isCapital && isAlone ? this.#find('part', [word]) : [];
    const candidates = [
      nations,
      parts.length === 1 ? parts : [],
      word.length > 3 ? this.#find('root', [root(word)]) : [],
    ];
    const found = candidates.find(({ length }) => length > 0);
    if (found)
      return { options: found.map(({ value }) => value), length: 1, isLoose: found !== nations };
    const [short, rival] = this.#find('short', [singular(word)]);
    const isDefinite = /^(the|his|her|'s)$/.test(tokens[start - 1]?.word ?? '');
    return short && !rival && isDefinite && !PERSON.test(word) && !PLACE.test(word)
      ? { options: [short.value], length: 1, isLoose: true, isShort: true }
      : undefined;
  }

  #learn(name: string, value: number, isPerson: boolean): void {
    const tokens = tokensOf(name).slice(0, MOST_TOKENS);
    const words = spelling(tokens);
    const add = (form: Form, key: readonly string[], own = words): void => {
      const known = this.#find(form, key);
      if (known.some((entry) => entry.value === value)) return;
      this.#entries.set(keyOf(form, key), [...known, { value, words: own }]);
    };
    this.#longest = Math.max(this.#longest, tokens.length);
    const bare =
      words.length > 1 && ARTICLE.test(words[0]) && isContent(words[1]) ? words.slice(1) : words;
    for (const start of [words, bare, bare.map(singular)].map((each) => each.join(''))) {
      for (const length of [1, 2, 3]) this.#beginnings.add(start.slice(0, length));
    }
    add('exact', words);
    add('exact', bare, bare);
    if (!isPerson) add('plural', bare.map(singular), bare);
    if (bare.length > 1) {
      const parts = tokens.filter(
        ({ word, isCapital }) => isCapital && word.length > 2 && !TITLE.test(word),
      );
      for (const { word } of parts) add('part', [word]);
      if (!isPerson) add('short', bare.slice(-1).map(singular));
    } else if (!isPerson && bare.length === 1) {
      add('nation', bare.map(nation), bare);
      add('root', bare.map(root));
      // The hiker goes hiking, and the archer does archery.
      add('root', [root(bare[0].replace(/(ing|ery)$/, 'er'))]);
    }
  }

  /** In "Rose grows the rose", only the first is a person. */
  #withoutCommonNouns(
    values: number[],
    tokens: readonly Token[],
    start: number,
    length: number,
  ): Match | undefined {
    const isPerson = (value: number): boolean =>
      this.#listOf(value).holdsNames &&
      /^\p{Lu}/u.test(this.#listOf(value).values[value % this.#size]);
    if (tokens[start].isCapital || length > 1 || !values.some(isPerson))
      return { options: values, length };
    const others = values.filter((value) => !isPerson(value));
    if (others.length > 0) return { options: others, length };
    return ARTICLE.test(tokens[start - 1]?.word) && !looksLikeNationality(tokens[start].word)
      ? undefined
      : { options: values, length };
  }

  #find(form: Form, words: readonly string[]): Entry[] {
    return this.#entries.get(keyOf(form, words)) ?? [];
  }

  #listOf(value: number): ValueList {
    return this.lists[Math.floor(value / this.#size)];
  }
}

/** Spaces and hyphens do not count, but for those between numbers. */
function keyOf(form: Form, words: readonly string[]): string {
  return `${form}:${words.join(' ').replace(/(?<!\d) | (?!\d)/g, '')}`;
}

function spelling(tokens: readonly Token[]): string[] {
  return tokens
    .map(({ word }, at) => (at > 0 && SHORTENED.get(word)) || word)
    .filter((word) => !isSkipped(word));
}

function isSkipped(word: string): boolean {
  return /^([.?:,]|'s)$/.test(word);
}

/** Values such as "A", "Will" or "left" are also words that a sentence needs for itself. */
function isGrammar(tokens: readonly Token[], at: number): boolean {
  const { word, isCapital } = tokens[at];
  const next = tokens[at + 1]?.word ?? '.';
  if (/^(left|right|more|less|ahead)$/.test(word))
    return /^(of|than|next|before|after)$/.test(next);
  if (isContent(word) || !/^\p{L}/u.test(word)) return false;
  if (!isCapital) return AUXILIARY.test(word) ? !/^[.,]$|^is$/.test(next) : next !== '.';
  return at === 0 && ARTICLE.test(word) && isContent(next) && !mayBeVerb(next);
}
