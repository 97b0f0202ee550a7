import { ENGLISH_EXPRESSIONS } from '../en/expressions.js';
import type { ExpressionWords } from './expression-words.js';
import type { Language } from './language.js';

/** Apart from `Voice`, so that a generated game, which has no such clues, does not load the words. */
export function expressionsOf(language: Language): ExpressionWords {
  return language.expressions ?? ENGLISH_EXPRESSIONS;
}
