import { FAILED, type RuleKind } from './kind.js';

/** One colour in the whole line. The state is that colour. */
export const colorsSame: RuleKind = {
  scope: 'line',
  trait: 'color',
  family: 'same',
  blames: (marks, position) => marks.some((mark) => mark > 0 && mark !== marks[position]),
  next: (color, mark) => (color === 0 || color === mark ? mark : FAILED),
};
