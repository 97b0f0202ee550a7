import { inLanguage } from '../../../core/shared/language.js';
import type { Clash } from '../../../core/zebra/diagnosis/clash.js';
import { GAME_WORDS, type GameWords } from '../../shared/game/words.js';
import type { Format } from '../panels/publisher.js';
import { ENGLISH } from './english.js';
import { PORTUGUESE } from './portuguese.js';

export interface EditorWords {
  /** For `Intl`. */
  readonly locale: string;
  readonly text: string;
  readonly placeholder: string;
  readonly howToWrite: string;
  readonly line: string;

  readonly generate: string;
  readonly blankPage: string;
  readonly original: string;
  readonly wouldReplace: string;
  readonly replace: string;
  readonly keep: string;
  readonly changedElsewhere: string;
  readonly bringBack: string;

  readonly diagnosis: string;
  readonly checking: string;
  readonly empty: string;
  readonly noLists: string;
  readonly listsNote: string;
  readonly likelyLists: string;
  readonly blankLists: string;
  readonly insertLists: string;
  readonly fillBlank: string;
  readonly faults: (count: number) => string;
  readonly more: (count: number) => string;
  readonly chose: (word: string, qualified: string) => string;
  readonly wrote: string;
  readonly writeChoices: string;

  readonly none: string;
  readonly clash: (count: number) => string;
  readonly proven: Readonly<Record<Clash['proven'], string>>;
  readonly many: string;
  readonly solutions: (count: number) => string;
  readonly stillOpen: string;
  readonly moreMayBeOpen: string;
  readonly wouldSettle: (count: number) => string;
  readonly wouldNarrow: string;
  readonly addClues: (count: number) => string;
  readonly directly: (lines: readonly number[]) => string;
  readonly writeDirectly: (lines: readonly number[]) => string;
  readonly unique: string;
  readonly beyondHints: string;
  readonly spare: (count: number) => string;
  readonly noSpare: string;
  readonly moreMayBeSpare: string;
  readonly solution: string;
  readonly undecided: string;
  readonly undecidedNote: string;

  readonly understanding: string;
  readonly notUnderstood: string;
  readonly game: string;
  readonly noGame: string;

  readonly publish: string;
  readonly copy: Readonly<Record<Format, string>>;
  readonly uses: Readonly<Record<Format, string>>;
  readonly outcomes: Readonly<Record<'working' | 'copied' | 'refused', string>>;
  readonly output: string;
  readonly localAddress: (address: string) => string;
  readonly frameTitle: string;
}

export type Words = GameWords & EditorWords;

export function editorWordsFor(lang: string): Words {
  return { ...inLanguage(GAME_WORDS, lang), ...inLanguage({ en: ENGLISH, pt: PORTUGUESE }, lang) };
}
