import { COMPOUND_KINDS } from '../../core/zebra/clues/compound.js';
import type { CompoundKind, NumberedFact } from '../../core/zebra/puzzle.js';
import type { ExpressionWords } from './expression-words.js';
import { fill, withValue } from './template.js';

/** A clause, and whether it would swallow what follows it unless it stood in brackets. */
export interface Clause {
  readonly text: string;
  readonly isOpenEnded: boolean;
}

/** The clause of a compound fact, from those of its parts. */
export function compoundClause(
  words: ExpressionWords,
  fact: NumberedFact & { readonly kind: CompoundKind },
  parts: readonly Clause[],
): Clause {
  const texts = parts.map(({ text, isOpenEnded }) => (isOpenEnded ? `(${text})` : text));
  const [p, q] = texts;
  const { kind, of = [], not } = fact;
  if (kind === 'if') {
    const text = fill(words.if, { p, q: parts[1].text });
    return { text: not ? withValue(words.isFalse, text) : text, isOpenEnded: true };
  }
  if (kind !== 'count' && !not) {
    if (parts.length === 1) return parts[0];
    // An "or" after a "not", or beside another "or" or a comma, could be read in two ways.
    const areBrief = of.every(
      (part, i) =>
        !part.of &&
        part.values.length <= 2 &&
        !(part.not && kind === 'any') &&
        !texts[i].includes(','),
    );
    if (parts.length === 2 && areBrief) {
      return {
        text: fill(kind === 'all' ? words.both : words.oneOrBoth, { p, q }),
        isOpenEnded: false,
      };
    }
  }

  const count = parts.length;
  const { min, max } = COMPOUND_KINDS[kind].counts(fact);
  const list = texts.join('; ');
  const counted = (least: number, most: number): string =>
    countClause(words, least, Math.min(most, count), count, list);
  // The opposite of a bound at one end is a bound at the other, which reads better than a denial.
  const text = !not
    ? counted(min, max)
    : min === 0 && max < count
      ? counted(max + 1, count)
      : min > 0 && max >= count
        ? counted(0, min - 1)
        : withValue(words.isFalse, counted(min, max));
  return { text, isOpenEnded: true };
}

/** Counts the false parts where they are the fewer: "exactly one of these is false". */
function countClause(
  words: ExpressionWords,
  min: number,
  max: number,
  count: number,
  list: string,
): string {
  if (min === count) return withValue(words.allTrue, list);
  if (max === 0) return withValue(words.noneTrue, list);
  const isOfFalse = max === count - 1 && max > 1 && (min === 0 || min === max);
  const [least, most] = isOfFalse ? [count - max, count - min] : [min, max];
  const bounds = { least: least || undefined, most: most < count || !least ? most : undefined };
  const template = (isOfFalse ? words.areFalse : words.areTrue)[
    (bounds.most ?? least) === 1 ? 0 : 1
  ];
  const number = (each: number): string => words.numbers[each] ?? String(each);
  return fill(template, { '': list, count: boundsPhrase(words, bounds, number) });
}

/** "exactly 2", "at least 2", "at most 4" or "from 2 to 4". `last` words the number at the end. */
export function boundsPhrase(
  words: ExpressionWords,
  { least, most }: { readonly least?: number; readonly most?: number },
  number: (each: number) => string,
  last = number,
): string {
  if (most === undefined) return withValue(words.atLeast, last(least ?? 0));
  if (least === undefined) return withValue(words.atMost, last(most));
  return least === most
    ? withValue(words.exactly, last(most))
    : fill(words.fromTo, { from: number(least), to: last(most) });
}
