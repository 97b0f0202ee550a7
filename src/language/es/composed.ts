import type { ComposedWords } from '../composed/words.js';

export const composed: ComposedWords = {
  expressions: {},
  conditions: ['si {p}, entonces {q}'],
  whoever: 'la persona que {}',
  speeches: ['{who} dice: «{}»', '{who} afirma: «{}»', '{who} asegura: «{}»'],
};
