import type { ComposedWords } from '../composed/words.js';

// The marks in square brackets are explained in grammar.ts.
export const composed: ComposedWords = {
  expressions: {},
  conditions: ['[inv] {p}, dann [inv] {q}', '[inv] {p}, so [inv] {q}'],
  whoever: 'wer [end] {},',
  speeches: ['{who} sagt: „{}“', '{who} behauptet: „{}“', '{who} beteuert: „{}“'],
};
