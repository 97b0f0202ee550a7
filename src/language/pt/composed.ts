import type { ComposedWords } from '../composed/words.js';

export const composed: ComposedWords = {
  expressions: {},
  conditions: ['se {p}, então {q}'],
  whoever: 'a pessoa que {}',
  speeches: ['{who} diz: “{}”', '{who} afirma: “{}”', '{who} garante: “{}”'],
};
