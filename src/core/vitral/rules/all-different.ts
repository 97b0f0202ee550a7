import type { Trait } from '../die.js';
import { countOf, FAILED, type RuleKind } from './kind.js';

/** No repeats: in a line, in every line, or in every touching pair. The state is the marks seen. */
export function allDifferent(scope: RuleKind['scope'], trait: Trait): RuleKind {
  return {
    scope,
    trait,
    family: 'different',
    blames: (marks, position) => countOf(marks, marks[position]) > 1,
    next: (seen, mark) => (seen & (1 << mark) ? FAILED : seen | (1 << mark)),
  };
}
