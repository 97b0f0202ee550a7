import { countOf, FAILED, type Marks, type RuleKind } from './kind.js';

/** The pips add up to `value`. The state is the total so far. */
export const sum: RuleKind = {
  scope: 'line',
  trait: 'value',
  family: 'sum',
  fields: ['value'],
  values: [0, 999],
  blames(marks, _, { value }) {
    const empty = countOf(marks, 0);
    if (empty === 0) return totalOf(marks) !== value;
    return marks.length - empty > 1 && totalOf(marks) >= value;
  },
  next: (total, mark, { value }) => (total + mark > value ? FAILED : total + mark),
  ends: (total, { value }) => total === value,
  suggest: (marks) => [{ value: totalOf(marks) }],
};

function totalOf(marks: Marks): number {
  return marks.reduce((total, mark) => total + mark, 0);
}
