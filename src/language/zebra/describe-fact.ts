import { numberFact } from '../../core/zebra/naming.js';
import type { Fact } from '../../core/zebra/puzzle.js';
import { factClause } from './clause.js';
import { languageFor } from './languages.js';
import { Voice, type Setting } from './voice.js';

/** A fact of any puzzle as one plain sentence, made of nothing but the names of its values. */
export function describeFact(puzzle: Setting, fact: Fact, lang?: string): string {
  const voice = new Voice(puzzle, languageFor(lang));
  return voice.sentence(factClause(voice, numberFact(puzzle.categories, fact)));
}
