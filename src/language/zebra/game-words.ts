import { game, type GameWords } from '../en/game.js';
import { zebra, type ZebraWords } from '../en/zebra.js';
import { wordsIn } from '../registry.js';

export type Words = GameWords & ZebraWords;

const joined = new WeakMap<ZebraWords, Words>();

/** The words of a zebra game's buttons and messages. The same words are the same object. */
export function wordsFor(lang: string): Words {
  const own = wordsIn('zebra', zebra, lang);
  const words = joined.get(own) ?? { ...wordsIn('game', game, lang), ...own };
  joined.set(own, words);
  return words;
}
