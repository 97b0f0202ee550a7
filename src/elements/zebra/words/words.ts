import { inLanguage, type ByLanguage } from '../../../core/shared/language.js';
import type { ClueState } from '../../../core/zebra/clue-state.js';
import { GAME_WORDS, type GameWords } from '../../shared/game/words.js';
import type { Look } from '../play/picture.js';
import { ENGLISH } from './english.js';
import { PORTUGUESE } from './portuguese.js';

/** The words around a zebra puzzle. Those of its clues and hints belong to the engine. */
export interface ZebraWords {
  readonly grid: string;
  readonly gridKeys: string;
  readonly looks: Readonly<Record<Look, string>>;
  readonly wrong: string;
  readonly blocks: string;
  readonly block: (rows: string, columns: string) => string;
  readonly moreColumns: string;
  readonly alsoCrossedOut: (cells: string) => string;
  readonly ruledOutCells: (count: number) => string;
  readonly figureStep: (step: number, steps: number) => string;

  readonly clues: string;
  readonly clueCount: (count: number) => string;
  readonly clueKeys: string;
  readonly clueStates: Readonly<Record<ClueState, string>>;

  readonly street: string;
  readonly answers: string;
  readonly answer: string;
  readonly placed: (count: number, all: number) => string;
  readonly nothingYet: string;
  readonly oneOf: (values: readonly string[]) => string;
  readonly place: (value: string) => string;
  readonly ruleOut: (value: string) => string;

  readonly check: string;
  readonly nothingToCheck: string;
  readonly allRight: string;
  readonly mistakes: (count: number) => string;
  readonly cannotCheck: string;
  readonly pencil: string;
  readonly erasePencil: string;

  readonly pressForWhy: string;
  readonly pressForMove: string;
  readonly moveMade: string;
  readonly hasMistake: string;
  readonly pressForWhere: string;
  readonly goBack: string;
  readonly wentBack: string;
  readonly beyondHints: string;
  readonly reveal: string;
  readonly revealed: (cell: string) => string;
  readonly walkThrough: string;
  readonly walkStart: string;
  readonly previous: string;
  readonly next: string;
  readonly play: string;
  readonly pause: string;

  readonly options: string;
  readonly autoCross: string;
  readonly liveClues: string;
  readonly printAnswer: string;
  readonly print: string;
  readonly copyLink: string;
  readonly linkCopied: string;
  readonly link: string;
  readonly houses: string;
  readonly categories: string;
  readonly topic: string;
  readonly gaveLevel: (level: string) => string;
  readonly howToMark: string;
  readonly noGame: string;
}

export type Words = GameWords & ZebraWords;

const tables: ByLanguage<Words> & Record<string, Words> = {
  en: { ...GAME_WORDS.en, ...ENGLISH },
  pt: { ...GAME_WORDS.pt, ...PORTUGUESE },
};

/** What is left out stays as it was, which for a new language is English. */
export function addWords(lang: string, words: Partial<Words> | undefined): void {
  tables[lang.toLowerCase()] = { ...wordsFor(lang), ...words };
}

export function wordsFor(lang: string): Words {
  return inLanguage(tables, lang);
}
