import type { ComposedWords } from '../composed/words.js';

export const composed: ComposedWords = {
  expressions: { oneOrBoth: 'either {p} or {q}, or both' },
  conditions: ['if {p}, then {q}', 'if {p}, {q}'],
  whoever: 'whoever {}',
  speeches: ['{who} says, “{}”', '{who} claims, “{}”', '{who} insists, “{}”'],
};
