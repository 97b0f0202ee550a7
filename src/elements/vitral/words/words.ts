import { inLanguage } from '../../../core/shared/language.js';
import type { DeductionStep } from '../../../core/vitral/deduce.js';
import type { Judgement } from '../../../core/vitral/judge.js';
import type { Wording } from '../../../core/vitral/wording/wording.js';
import type { GameWords } from '../../shared/game/words.js';
import { english } from './english.js';
import { portuguese } from './portuguese.js';

type HintKind = DeductionStep['technique'] | 'misplaced' | 'possible';

export interface Words {
  readonly game: GameWords;
  readonly wording: Wording;
  /** The chapters' titles, where they are not those of the levels themselves. */
  readonly titles?: readonly string[];
  readonly chapterOf: (number: number, count: number) => string;
  readonly chapters: string;
  readonly nextChapter: string;
  readonly endless: string;
  readonly solved: string;
  readonly help: string;
  readonly window: string;
  readonly rule: string;
  readonly rules: string;
  readonly states: Readonly<Record<Judgement['state'], string>>;
  readonly empty: string;
  readonly emptySlot: string;
  readonly atFault: string;
  readonly invitation: string;
  readonly holding: (die: string) => string;
  readonly pickDie: string;
  readonly letGo: string;
  readonly noneInTray: (pips: string) => string;
  readonly solverAtWork: string;
  readonly newSymbols: (count: number) => string;
  readonly gotIt: string;
  readonly howToPlay: readonly string[];
  readonly keys: string;
  readonly hints: Readonly<Record<HintKind, (die: string, cell: string) => string>>;
  readonly mendFirst: string;
  readonly noHint: string;
  readonly doIt: string;
  readonly why: string;
  readonly wouldBreak: string;
  readonly wouldStrand: string;
  readonly dieIn: (die: string) => string;
  readonly nothingElse: string;
}

export function wordsFor(lang: string): Words {
  return inLanguage({ en: english, pt: portuguese }, lang);
}
