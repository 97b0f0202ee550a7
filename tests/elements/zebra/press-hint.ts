import { waitUntil } from '@open-wc/testing';
import { findAll } from '../../support/dom.js';
import { push } from './game.js';

const HINT_BUTTON = /^(Hint|Why|Next step|Do it|Dica|Por quê|Próximo|Jogar)$/;

export const sentenceOf = (game: Element) => findAll(game, '[part=advice] p')[0]?.textContent;

/** Presses the hint button, and gives the sentence that comes. */
export async function pressHint(game: Element, name: string | RegExp = HINT_BUTTON) {
  const shown = () => findAll(game, '[part=advice]')[0]?.textContent;
  const before = shown();
  await push(game, name);
  await waitUntil(() => shown() !== before, 'no hint came', { timeout: 10_000, interval: 5 });
  return sentenceOf(game);
}
