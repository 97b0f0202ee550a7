import { wordsIn } from '../../../core/shared/language-registry.js';
import { game, type GameWords } from '../../../locales/en/game.js';
import { game as portuguese } from '../../../locales/pt/game.js';

export type { GameWords };

/** For the elements that are not on the registry yet. */
export const GAME_WORDS = { en: game, pt: portuguese };

export function gameWords(lang: string): GameWords {
  return wordsIn('game', game, lang);
}
