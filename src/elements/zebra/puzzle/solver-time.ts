import { compactEncoding } from '../../../language/zebra/encodings.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import type { ZebraStore } from '../../../play/zebra/state.js';
import { searchTime } from '../../shared/game/search-time.js';

/** Times the search that "Show solver" shows, for the ending to set beside the player's time. */
export async function timeSolver(store: ZebraStore): Promise<void> {
  const { puzzle, language } = store.getState();
  const solverTime = await searchTime(compactEncoding(puzzle), wordsFor(language).locale);
  store.dispatch({ type: 'update', with: { solverTime } });
}
