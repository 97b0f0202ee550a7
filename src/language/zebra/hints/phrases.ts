import { simpleFactsIn } from '../../../core/zebra/facts.js';
import type { Frame } from '../../../core/zebra/frame.js';
import { modelOf } from '../../../core/zebra/model.js';
import type { NumberedFact, Puzzle } from '../../../core/zebra/puzzle.js';
import { factClause } from '../clause.js';
import type { Language } from '../language.js';
import { capitalised, fill, inSentence, joined, withValue } from '../template.js';
import { Voice } from '../voice.js';
import { withPlainAmounts } from './plain-amounts.js';
import { cellIn, turned, type CellClaim, type PartClaim } from '../../../core/zebra/proof/proof.js';
import type { BeatWords, Mood } from './words.js';

const MOST_WORDS = 25;
/** About three lines on a phone. */
const MOST_LETTERS = 112;
/** A part of a clue that is longer than this would leave no room in its beat. */
const LONGEST_QUOTE = 15;
const SHORT_QUOTE = 8;
const MOST_NAMES = 5;

/** Marks of one kind on one line, which one clause can tell. */
export interface Run {
  readonly value: number;
  readonly others: readonly number[];
  readonly isTrue: boolean;
}

/** The short names of a puzzle's values, and the clauses that hints make of them. */
export class Phrases {
  constructor(
    private readonly puzzle: Puzzle,
    readonly frame: Frame,
    private readonly language: Language,
    readonly words: BeatWords,
  ) {}

  /** "Ada and Cat"; of one category, "houses 1 and 3" or "Age 7 and 9". */
  names(values: readonly number[], conjunction: 'and' | 'or' | 'nor' = 'and'): string {
    const { categoryOf } = this.frame;
    const word = this.language.grammar[conjunction];
    const [first] = values;
    if (values.length === 0 || values.some((value) => categoryOf[value] !== categoryOf[first])) {
      return joined(
        values.map((value) => this.names([value])),
        word,
      );
    }
    const list = joined(
      values.map((value) => this.label(value)),
      word,
    );
    if (this.isHouse(first)) {
      return withValue(
        values.length > 1 ? this.words.manyHouses : this.language.houses.house,
        list,
      );
    }
    // A small number says nothing by itself.
    const isBare = this.puzzle.categories[categoryOf[first]].values.every((label) =>
      /^\d\d?$/.test(label),
    );
    return isBare ? `${capitalised(this.category(first))} ${list}` : list;
  }

  /** The name of a value's category, as it stands in a sentence. */
  category(value: number): string {
    return inSentence(
      this.puzzle.categories[this.frame.categoryOf[value]].name,
      this.language.grammar,
    );
  }

  /** "Ada does not go with Cat or Dog" */
  clause({ value, others, isTrue }: Run, mood: Mood): string {
    const { pairings, houses } = this.words;
    const relation = !isTrue ? 'not' : others.length > 1 ? 'only' : 'is';
    const conjunction = isTrue ? 'or' : 'nor';
    const a = this.names([value]);
    if (!others.every((other) => this.isHouse(other))) {
      return fill(pairings[mood][relation], { a, b: this.names(others, conjunction) });
    }
    const numbers = others.map((house) => this.label(house));
    return fill(houses[mood][relation], {
      a,
      b: joined(numbers, this.language.grammar[conjunction]),
    });
  }

  /** "“Ada is next to Bo” is false" */
  partClause({ part, isTrue }: PartClaim, mood: 'known' | 'would'): string {
    const { puzzle, language, words } = this;
    const [order, ...categories] = puzzle.categories.map((category, index) => ({
      ...withPlainAmounts(category, words, language.grammar),
      who: '{}',
      does: fill(words.pairings.known.is, { a: '', b: '{}' }).trim(),
      forms: this.frame.valuesIn(index).map((value) => this.names([value])),
    }));
    const quote = factClause(new Voice(puzzle, language, { order, categories }), part.fact);
    const names = this.namesIn(part.fact);
    const facts = modelOf(puzzle).facts[part.clue].flatMap(simpleFactsIn);
    const isOnlyOne = facts.filter((fact) => this.namesIn(fact) === names).length < 2;
    // The clue is shown with the beat, in better words than a long quotation would have.
    if (wordsIn(quote) > (isOnlyOne ? SHORT_QUOTE : LONGEST_QUOTE)) {
      return withValue(
        words.parts[mood][`${isTrue !== part.isDenied}`],
        withValue(words.partAbout, names),
      );
    }
    const quoted = withValue(
      language.clues.quoted,
      capitalised(language.grammar.contracted(quote)),
    );
    return withValue(words.parts[mood][`${isTrue}`], quoted);
  }

  /** Two clauses or more as one. The comma keeps the last out of a list in the one before it. */
  together(clauses: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
    if (clauses.length < 2) return clauses.join('');
    return `${clauses.slice(0, -1).join(', ')}, ${this.language.grammar[conjunction]} ${clauses.at(-1)}`;
  }

  sentence(clause: string): string {
    return `${capitalised(this.language.grammar.contracted(clause))}.`;
  }

  /** Marks in as few runs as will tell them. A lone mark has a house or an amount last. */
  runsOf(claims: readonly CellClaim[], subjects: 'best' | 'as-said' = 'best'): Run[] {
    if (claims.length === 0) return [];
    const { categoryOf, amounts } = this.frame;
    const lateness = (value: number): number =>
      amounts[categoryOf[value]] ? (categoryOf[value] === 0 ? 2 : 1) : 0;
    const [first] = claims;
    const ways =
      subjects === 'as-said'
        ? [first]
        : [first, turned(first)].sort((a, b) => lateness(a.value) - lateness(b.value));
    const [run] = ways
      .map(({ value, other, isTrue }) =>
        [...claims, ...claims.map(turned)].filter(
          (each) =>
            each.value === value &&
            each.isTrue === isTrue &&
            categoryOf[each.other] === categoryOf[other],
        ),
      )
      .sort((a, b) => b.length - a.length);
    const others = run.map(({ other }) => other).sort((a, b) => a - b);
    const rest = claims.filter((claim) => !run.some((each) => cellIn(each) === cellIn(claim)));
    return [{ value: run[0].value, others, isTrue: first.isTrue }, ...this.runsOf(rest, subjects)];
  }

  /** A run of ✗ marks as the options that it leaves. */
  asOptions(run: Run): Run {
    const { frame } = this;
    if (run.isTrue) return run;
    const line = frame.valuesIn(frame.categoryOf[run.others[0]]);
    return { ...run, others: line.filter((each) => !run.others.includes(each)), isTrue: true };
  }

  /** Whom a fact is about. The members of a group are not named in its clue. */
  private namesIn(fact: NumberedFact): string {
    const subjects = simpleFactsIn(fact).flatMap(({ kind, values }) =>
      kind === 'among' ? values[0] : values,
    );
    return this.names([...new Set(subjects)].slice(0, MOST_NAMES));
  }

  /** A capital makes a name of a label, so it needs no article. Several words need quotation marks. */
  private label(value: number): string {
    const { categories } = this.puzzle;
    const { quoted } = this.language.clues;
    const { name, values } = categories[this.frame.categoryOf[value]];
    const label = values[value % this.frame.size];
    const isShared = categories.some(
      (each) => each.values !== values && each.values.includes(label),
    );
    const isPhrase = /\s\p{Ll}/u.test(label) && !/\d/.test(label);
    const short = isPhrase
      ? withValue(quoted, label)
      : /\p{Lu}/u.test(label)
        ? label
        : capitalised(label);
    return isShared && !/^\d\d?$/.test(label)
      ? `${short} (${inSentence(name, this.language.grammar)})`
      : short;
  }

  isHouse(value: number): boolean {
    const [{ ring, values }] = this.puzzle.categories;
    return this.puzzle.street === true && !ring && /^\d+$/.test(values[value] ?? '');
  }
}

export function fitsBeat(text: string): boolean {
  return wordsIn(text) <= MOST_WORDS && text.length <= MOST_LETTERS;
}

function wordsIn(text: string): number {
  return text.split(/\s+/).length;
}
