import type { Word } from './lexicon.js';
import type { Rule } from './parser.js';
import { rule, wordings } from './rule.js';
import type { Amount } from './syntax.js';

/** Numbers with their bounds and units, as differences, counts and totals. */
export const AMOUNTS: readonly Rule[] = [
  ...wordings('Bound', 'exactly|precisely|just|only', 'exactly'),
  ...wordings('Bound', 'at least / no|not less|fewer than / a minimum of', 'least'),
  ...wordings('Bound', 'at most / no|not more than / a maximum of / up to', 'most'),
  ...wordings('Bound', 'more than / over', 'over'),
  ...wordings('Bound', 'less|fewer than / under', 'under'),
  ...wordings('BoundAfter', 'or more|over', 'least'),
  ...wordings('BoundAfter', 'or less|fewer|under', 'most'),

  rule('Units', 'Unit Units?', ({ text }, rest = []) =>
    rest.length < 3 ? [text, ...rest] : undefined,
  ),
  rule('Units', 'other|single Units', (rest) => rest),
  rule('Units', 'per|/ Noun', () => []),

  rule('Amount', 'Bound? Number Units?', (bound = 'exactly', number, units) =>
    amount(bound, [number], units),
  ),
  rule(
    'Amount',
    'Number Units? BoundAfter Units?',
    (number, early = [], bound, late = []) => amount(bound, [number], [...early, ...late]),
    -1,
  ),
  rule(
    'Amount',
    'either? Number Units? or Number Units?',
    (a, _, b, units) => amount('either', [a, b], units),
    -1,
  ),
  rule('Amount', 'from? Number Units? to Number Units?', (a, _, b, units) => range(a, b, units)),
  rule('Amount', 'from? Number Units? Dash Number Units?', (a, _, __, b, units) =>
    range(a, b, units),
  ),
  rule('Amount', 'Number Number Units?', range, 1),
  rule('Amount', 'between Number Units? and Number Units?', (a, _, b, units) =>
    amount('range', [a, b], units),
  ),

  rule('Count', 'Amount', (count) => (count.units.length === 0 ? count : undefined)),
  ...wordings('Count', 'none', exactly(0, [])),

  rule('Gap', 'Amount', (gap) => gap),
  rule(
    'Gap',
    'Number Units? and Number Units?',
    (a, _, b, units) => amount('each', [a, b], units),
    -1,
  ),
  rule('Gap', 'Bound? a|an Measure', (bound = 'exactly', { text }) => ({
    ...exactly(1, [text]),
    bound,
  })),
  rule('Gap', 'a|an Measure and a half', ({ text }) => exactly(1.5, [text])),
  rule('Gap', 'half of? a|an Unit', ({ text }) => exactly(0.5, [text])),
  rule('Gap', 'a|one half Unit', ({ text }) => exactly(0.5, [text])),
  ...wordings('Gap', 'a quarter hour', exactly(15, ['minutes'])),
  ...wordings('Gap', 'a fortnight', exactly(2, ['weeks']), -1),
  ...wordings('Gap', 'a dozen', exactly(12, [])),

  // With two houses between them, their numbers differ by three.
  rule('Between', 'Amount standing|sitting? in?', ({ bound, numbers, units }) =>
    units.length > 0
      ? { bound, numbers: numbers.map((count) => count + 1), units: ['places'] }
      : undefined,
  ),
  rule('Between', 'a|an single? Unit in?', () => exactly(2, ['places'])),

  ...wordings('Factor', 'twice|double', 2),
  ...wordings('Factor', 'triple|thrice', 3),
  ...wordings('Factor', 'half', 0.5),
  rule('Factor', 'Number times', ({ amount: factor }) => factor),
];

export function exactly(number: number, units: readonly string[]): Amount {
  return { bound: 'exactly', numbers: [number], units };
}

function range(from: Word, to: Word, units?: readonly string[]): Amount | undefined {
  return from.amount < to.amount ? amount('range', [from, to], units) : undefined;
}

function amount(
  bound: Amount['bound'],
  numbers: readonly Word[],
  units: readonly string[] = [],
): Amount {
  return { bound, numbers: numbers.map((word) => word.amount), bare: numbers[0].bare, units };
}
