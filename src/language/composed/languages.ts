import { composed as de } from '../de/composed.js';
import { composed as en } from '../en/composed.js';
import { ENGLISH } from '../en/puzzle.js';
import { composed as es } from '../es/composed.js';
import { composed as pt } from '../pt/composed.js';
import { tagsOf } from '../registry.js';
import { languageFor } from '../zebra/languages.js';

export const COMPOSED_WORDS = { en, pt, es, de };

export type BuiltInLanguage = keyof typeof COMPOSED_WORDS;

/** The built-in language that a tag is worded in. There is none for one that a page has added. */
export function builtInLanguageOf(lang: string): BuiltInLanguage | undefined {
  const base = languageFor(lang) === ENGLISH ? 'en' : tagsOf(lang)[0];
  return Object.hasOwn(COMPOSED_WORDS, base) ? (base as BuiltInLanguage) : undefined;
}
