import { numberFact } from '../../core/zebra/naming.js';
import type { Fact, NumberedFact, Puzzle } from '../../core/zebra/puzzle.js';
import { isReserved } from './grammar/open-words.js';
import { bareLabel } from './lists/typed-list.js';
import { isContent } from './text/english.js';
import { wordsOf } from './text/tokens.js';
import { singular } from './values/word-forms.js';

type Lists = Pick<Puzzle, 'categories' | 'street'>;

/**
 * Facts as English that reads back to them. With `isQualified`, every value names its list, as in
 * "red (Hair)"; otherwise only those that could be mistaken.
 */
export function plainSentences(puzzle: Lists, facts: readonly Fact[], isQualified = false): string {
  const writer = new Writer(puzzle, isQualified);
  return facts
    .map((fact) => writer.clause(numberFact(puzzle.categories, fact)))
    .map(
      (clause) =>
        `${clause.replace(/^(the|it|if|of|all|at|exactly|from) /, (word) => word[0].toUpperCase() + word.slice(1))}.`,
    )
    .join(' ');
}

class Writer {
  readonly #size: number;

  constructor(
    private readonly puzzle: Lists,
    private readonly isQualified: boolean,
  ) {
    this.#size = puzzle.categories[0].values.length;
  }

  clause(fact: NumberedFact): string {
    const predicate = this.#predicate(fact);
    if (predicate) return `${this.#who(fact.values[0])} is ${fact.not ? 'not ' : ''}${predicate}`;
    const whole = this.#statement(fact);
    return fact.not && fact.kind !== 'same' ? `it is not true that (${whole})` : whole;
  }

  /** What follows "is" or "is not", for the kinds that are said so. */
  #predicate(fact: NumberedFact): string | undefined {
    const { kind, by = 0, values, factor } = fact;
    const [, b, c] = values.map((value) => this.#who(value));
    const { name, ring, amounts = [] } = this.puzzle.categories[by];
    const isStreet =
      !!this.puzzle.street &&
      by === 0 &&
      !ring &&
      !this.isQualified &&
      amounts.every((amount, at) => amount === amounts[0] + at);
    // Without a left or a right, a sentence could be about any other order.
    const isClear =
      /before|after|first|last/.test(kind) ||
      this.puzzle.categories.slice(1).every((other) => !other.amounts);
    const order = isStreet && isClear ? '' : ` in order of ${bareLabel(name)}`;
    const gap = gapOf(fact, isStreet);
    const side = /before|first/.test(kind)
      ? isStreet
        ? 'to the left of'
        : 'before'
      : isStreet
        ? 'to the right of'
        : 'after';
    switch (kind) {
      case 'same':
        // "Has" is no certain verb for some lists, such as one of jobs.
        return this.#isName(values[1]) || this.isQualified ? b : undefined;
      case 'before':
      case 'after':
        return `${gap ?? 'somewhere'} ${side} ${b}${order}`;
      case 'just-before':
      case 'just-after':
        return `directly ${side} ${b}${order}`;
      case 'first':
      case 'last':
        return `${side} all the others${order}`;
      case 'next-to':
        return `next to ${b}${order}`;
      case 'opposite':
        return `opposite ${b}${order}`;
      case 'apart':
        return `${gap} away from ${b}${order}`;
      case 'at-end':
        return `at one of the ends${order}`;
      case 'between':
        return `between ${b} and ${c}${order}`;
      case 'between-in-order':
        return `between ${b} and ${c}, in that order${order && `,${order}`}`;
      case 'ratio':
        return `${factor} times as much as ${b} in order of ${bareLabel(name)}`;
      default:
        return undefined;
    }
  }

  #statement({ kind, values, of = [], by = 0, min, max, amount, not }: NumberedFact): string {
    const [a, b, c, d] = values.map((value) => this.#who(value));
    const parts = of.map((part) => `(${this.clause(part)})`);
    const listed = (some: readonly number[]): string => {
      const names = some.map((value) => this.#name(value));
      return names.length > 1
        ? `${names.slice(0, -1).join(', ')} and ${names[names.length - 1]}`
        : names[0];
    };
    switch (kind) {
      case 'either':
        return `${a} is either ${b} or ${c}`;
      case 'neither':
        return `${a} is neither ${b} nor ${c}`;
      case 'pairs':
        return `of ${a} and ${b}, one is ${c} and the other is ${d}`;
      case 'all-different':
        return `${listed(values)} are ${values.length > 2 ? 'all ' : ''}different`;
      case 'among':
        return `${a} goes with at least one of ${listed(values.slice(1))}`;
      case 'sum':
        return `${listed(values)} add up to ${amount} in order of ${bareLabel(this.puzzle.categories[by].name)}`;
      case 'if':
        return `if ${parts[0]}, then ${parts[1]}`;
      case 'all':
        return `all of these are true: ${parts.join('; ')}`;
      case 'any':
        return `at least one of these is true: ${parts.join('; ')}`;
      case 'count':
        return `${bounds(min, max) ?? 'at least 0'} of these are true: ${parts.join('; ')}`;
      default:
        return `${a} ${not ? 'does not have' : 'has'} ${this.#name(values[1])}`;
    }
  }

  #who(value: number): string {
    return this.#isName(value) ? this.#name(value) : `the person with ${this.#name(value)}`;
  }

  #isName(value: number): boolean {
    return /^n[ao]mes?$/i.test(this.puzzle.categories[Math.floor(value / this.#size)].name);
  }

  #name(value: number): string {
    const { categories } = this.puzzle;
    const { name, values } = categories[Math.floor(value / this.#size)];
    const own = values[value % this.#size];
    const keyOf = (text: string): string => wordsOf(text).map(singular).join('');
    const isShared =
      categories.flatMap((each) => each.values).filter((other) => keyOf(other) === keyOf(own))
        .length > 1;
    const isPlain = !isShared && wordsOf(own).every((word) => isContent(word) && !isReserved(word));
    return isPlain && !this.isQualified ? own : `${own} (${name})`;
  }
}

function gapOf(
  { gap, minGap = gap, maxGap = gap }: NumberedFact,
  isStreet: boolean,
): string | undefined {
  const amount = bounds(minGap, maxGap);
  return amount && isStreet ? `${amount} ${(maxGap ?? minGap) === 1 ? 'house' : 'houses'}` : amount;
}

function bounds(least?: number, most?: number): string | undefined {
  if (least === undefined) return most === undefined ? undefined : `at most ${most}`;
  if (most === undefined) return `at least ${least}`;
  return least === most ? `exactly ${least}` : `from ${least} to ${most}`;
}
