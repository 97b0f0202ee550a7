import { COLORS, markOfColor } from '../die.js';
import { FAILED, type RuleKind, type Terms } from './kind.js';

/** The rules that each die keeps or breaks by itself, whatever stands beside it. */
function eachDie(
  fits: (mark: number, terms: Terms) => boolean,
  kind: Omit<RuleKind, 'family' | 'blames' | 'next'>,
): RuleKind {
  return {
    ...kind,
    family: 'each-die',
    blames: (marks, position, terms) => !fits(marks[position], terms),
    next: (state, mark, terms) => (fits(mark, terms) ? state : FAILED),
  };
}

const ON_PIPS = { scope: 'line', trait: 'value', fields: ['value'] } as const;

export const cellColor = eachDie((mark, { color }) => mark === markOfColor(color), {
  scope: 'cell',
  trait: 'color',
  fields: ['color'],
  suggest: ([mark]) => [{ color: COLORS[mark - 1] }],
});

export const cellValue = eachDie((mark, { value }) => mark === value, {
  ...ON_PIPS,
  scope: 'cell',
  suggest: ([value]) => [{ value }],
});

export const valueNone = eachDie((mark, { value }) => mark !== value, {
  ...ON_PIPS,
  suggest: () => [1, 2, 3, 4, 5, 6].map((value) => ({ value })),
});

// "Below 6" and "above 1" are not suggested: each is a forbidden number in disguise.
export const valuesBelow = eachDie((mark, { value }) => mark < value, {
  ...ON_PIPS,
  values: [1, 7],
  suggest: (marks) => [{ value: Math.min(5, Math.max(...marks) + 1) }],
});

export const valuesAbove = eachDie((mark, { value }) => mark > value, {
  ...ON_PIPS,
  values: [0, 6],
  suggest: (marks) => [{ value: Math.max(2, Math.min(...marks) - 1) }],
});
