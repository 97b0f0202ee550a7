import { ENGLISH } from '../en/puzzle.js';
import { wordsIn } from '../registry.js';
import type { Language } from './language.js';

const SECTION = { table: ENGLISH };

/** The table for a language tag, or the English one. */
export function languageFor(lang?: string): Language {
  return wordsIn('puzzle', SECTION, lang).table;
}
