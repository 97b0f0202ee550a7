import { capitalised } from '../../core/shared/text.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import type { Topic, TopicCategory } from '../topics/topic.js';
import { ENGLISH_PLACES } from '../en/puzzle.js';
import type { Language } from './language.js';
import { fill, inSentence, joined, withValue, type Template } from './template.js';

/** The part of a puzzle that its sentences depend on. */
export type Setting = Pick<Puzzle, 'categories' | 'street'>;

/**
 * How the values of one puzzle are spoken of: by a topic's phrases where there are any ("the tea
 * drinker"), else by their bare names in quotation marks. Values go by their numbers.
 */
export class Voice {
  readonly size: number;
  /** There are no phrases, so the values stand for themselves and not for people. */
  readonly isPlain: boolean;

  constructor(
    readonly setting: Setting,
    readonly language: Language,
    private readonly topic?: Topic,
    /** Values whose owners go by another name. */
    private readonly aliases?: ReadonlyMap<number, string>,
  ) {
    this.size = setting.categories[0].values.length;
    this.isPlain = !setting.categories.some((_, category) => {
      const phrases = this.phrasesOf(category);
      return phrases?.who ?? phrases?.does;
    });
  }

  /** The same voice, but for the owner of one value. */
  calling(value: number, alias: string): Voice {
    return new Voice(this.setting, this.language, this.topic, new Map([[value, alias]]));
  }

  categoryOf(value: number): number {
    return Math.floor(value / this.size);
  }

  phrasesOf(category: number): TopicCategory | undefined {
    return category === 0 ? this.topic?.order : this.topic?.categories[category - 1];
  }

  isStreet(category: number): boolean {
    const { street, categories } = this.setting;
    return category === 0 && street === true && !categories[0].ring;
  }

  /** The category is the houses of a street, or the places at a round table. */
  isNumbered(category: number): boolean {
    return category === 0 && (this.isStreet(0) || this.setting.categories[0].ring === true);
  }

  /** The value as the grid shows it. */
  label(value: number): string {
    return this.setting.categories[this.categoryOf(value)].values[value % this.size];
  }

  /** The value as a hint points at it on the grid. */
  heading(value: number): string {
    if (this.isPlaceNumber(value)) return withValue(this.#placePhrase('place'), this.label(value));
    return this.#isHouseNumber(value)
      ? withValue(this.language.houses.house, this.label(value))
      : this.#quoted(value);
  }

  /** The value in quotation marks, with its category where it could be taken for another. */
  #quoted(value: number): string {
    const { categories } = this.setting;
    const { quoted, qualified } = this.language.clues;
    const label = this.label(value);
    const isShared = categories.filter(({ values }) => values.includes(label)).length > 1;
    const template = isShared || (this.isPlain && /^[\d.,]+$/.test(label)) ? qualified : quoted;
    return fill(template, { '': label, category: categories[this.categoryOf(value)].name });
  }

  /** The value's owner: "the tea drinker". */
  who(value: number): string {
    const { clues, houses } = this.language;
    const alias = this.aliases?.get(value);
    if (alias) return alias;
    if (this.isPlain) return this.heading(value);
    if (this.#isHouseNumber(value)) return withValue(houses.who, this.label(value));
    if (this.isPlaceNumber(value)) return withValue(clues.whoDoes, this.does([value]));
    const { who, does } = this.phrasesOf(this.categoryOf(value)) ?? {};
    const phrase = who ?? (does ? withValue(clues.whoDoes, does) : clues.personWith);
    return withValue(phrase, this.#form(value));
  }

  /** "house 2" or "the red house", where the value describes the house itself. */
  house(value: number): string | undefined {
    if (this.aliases?.has(value)) return undefined;
    if (this.#isHouseNumber(value)) return this.heading(value);
    const phrase = this.setting.street ? this.phrasesOf(this.categoryOf(value))?.house : undefined;
    return phrase && withValue(phrase, this.#form(value));
  }

  /**
   * What is said of the owner of one of these values, all of one category: "owns the cat or the
   * dog". `around` can put words around the list, and `ofHouse` says that the subject is a house.
   */
  does(values: readonly number[], conjunction = '', around = '{}', ofHouse = false): string {
    const [head, tail = ''] = this.#verbPhrase(values[0], ofHouse).split('{}');
    const forms = values.map((value) => this.#form(value));
    const isRunOfNumbers = forms.length > 2 && forms.every((form) => /\d/.test(form));
    const again = isRunOfNumbers ? '' : this.#repeatedEnd(head);
    const list = joined(
      forms.map((form) => again + form),
      conjunction,
    );
    return head.slice(0, head.length - again.length) + withValue(around, list) + tail;
  }

  /** A finished sentence. */
  sentence(clause: string): string {
    const stop = clause.endsWith('?') ? '' : '.';
    return capitalised(this.language.grammar.contracted(clause)) + stop;
  }

  /** The last word or two before a value, from a small word on: "the ", "na casa ". */
  #repeatedEnd(head: string): string {
    const words = head.split(' ').slice(1).slice(-3);
    const start = words.findIndex((word) => this.language.grammar.repeated.includes(word));
    return start < 0 ? '' : words.slice(start).join(' ');
  }

  #verbPhrase(value: number, ofHouse: boolean): Template {
    const { clues, houses } = this.language;
    if (this.isPlaceNumber(value)) return this.#placePhrase('inPlace');
    if (this.#isHouseNumber(value)) {
      return ofHouse ? houses.houseDoes : this.isPlain ? houses.valueDoes : houses.does;
    }
    const { who, does } = this.phrasesOf(this.categoryOf(value)) ?? {};
    return does ?? (who ? withValue(clues.isWho, who) : clues.goesWith);
  }

  /** The value as it stands in a phrase. */
  #form(value: number): string {
    const label = this.label(value);
    if (this.#isHouseNumber(value) || this.isPlaceNumber(value)) return label;
    const phrases = this.phrasesOf(this.categoryOf(value));
    if (!phrases?.who && !phrases?.does) return this.#quoted(value);
    return phrases.forms?.[phrases.values.indexOf(label)] ?? label;
  }

  #placePhrase(phrase: 'place' | 'inPlace'): Template {
    return fill((this.language.expressions ?? ENGLISH_PLACES)[phrase], {
      category: inSentence(this.setting.categories[0].name, this.language.grammar),
    });
  }

  /** The value is a number at the round table. */
  isPlaceNumber(value: number): boolean {
    return (
      value < this.size &&
      this.isNumbered(0) &&
      !this.isStreet(0) &&
      /^\d+$/.test(this.label(value))
    );
  }

  #isHouseNumber(value: number): boolean {
    return this.isStreet(this.categoryOf(value)) && /^\d+$/.test(this.label(value));
  }
}
