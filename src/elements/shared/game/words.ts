import { wordsIn } from '../../../core/shared/language-registry.js';
import { game, type GameWords } from '../../../locales/en/game.js';

export function gameWords(lang: string): GameWords {
  return wordsIn('game', game, lang);
}
