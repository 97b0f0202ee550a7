import { finish } from '../../core/shared/work.js';
import { isCheckedText, readChecked } from '../../core/zebra/checked-puzzle.js';
import { checking } from '../../core/zebra/checking.js';
import type { PuzzleInput } from '../../core/zebra/puzzle.js';
import { withClueTexts } from '../../language/zebra/clue-texts.js';
import { historyStep } from '../shared/state.js';
import * as clueLogic from './clue-logic.js';
import { publicGame, type ZebraGame } from './public-game.js';
import { createZebraStore } from './zebra-store.js';

export interface GameOptions {
  /** The language of the hints, and of clues that have no text. */
  readonly lang?: string;
}

/**
 * A game with no DOM, of a puzzle or of the checked string that `toHtml` writes. Its clock runs from
 * the first move to the win, and it saves nothing. A puzzle that cannot be played is an `InputError`.
 */
export function createGame(
  given: PuzzleInput | string,
  { lang = 'en' }: GameOptions = {},
): ZebraGame {
  const isChecked = typeof given === 'string' && isCheckedText(given);
  const { puzzle, solution } = isChecked
    ? readChecked(given)
    : finish(checking(given as PuzzleInput));
  const store = createZebraStore({
    puzzle: withClueTexts(puzzle, lang),
    solution,
    language: lang,
    clueLogic,
  });
  store.subscribe((change) => {
    if (!historyStep(change)) return;
    store.dispatch({ type: 'run-clock', isRunning: !change.after.isWon, now: performance.now() });
  });
  return publicGame(store);
}
