import { COLORS, markOfColor } from '../die.js';
import { countOf, FAILED, type RuleKind } from './kind.js';

/** Exactly so many dice of one colour. The state is how many there are so far. */
export const colorCount: RuleKind = {
  scope: 'line',
  trait: 'color',
  family: 'count',
  fields: ['color', 'count'],
  blames(marks, position, { color, count }) {
    const wanted = markOfColor(color);
    const placed = countOf(marks, wanted);
    return marks[position] === wanted ? placed > count : placed + countOf(marks, 0) < count;
  },
  next(placed, mark, { color, count }) {
    if (mark !== markOfColor(color)) return placed;
    return placed < count ? placed + 1 : FAILED;
  },
  ends: (placed, { count }) => placed === count,
  suggest: (marks) => COLORS.map((color) => ({ color, count: countOf(marks, markOfColor(color)) })),
};
