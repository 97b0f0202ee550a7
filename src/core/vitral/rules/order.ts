import { FAILED, type RuleKind } from './kind.js';

/** Strictly rising (1) or falling (-1), rightwards or downwards. The state is the last number. */
export function inOrder(direction: 1 | -1): RuleKind {
  return {
    scope: 'line',
    trait: 'value',
    family: 'order',
    blames: (marks, position) =>
      marks.some((mark, other) => {
        const slope = (mark - marks[position]) * (other - position);
        return mark > 0 && other !== position && slope * direction <= 0;
      }),
    next: (last, mark) => (last === 0 || (mark - last) * direction > 0 ? mark : FAILED),
  };
}
