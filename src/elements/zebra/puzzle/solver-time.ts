import { measureSearch } from '../../../core/exact-cover/timeline/measure.js';
import { compactEncoding } from '../../../language/zebra/encodings.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import type { ZebraStore } from '../../../play/zebra/state.js';
import { inSlices } from '../../shared/slices.js';

/** Times the search that "Show solver" shows, for the ending to set beside the player's time. */
export async function timeSolver(store: ZebraStore): Promise<void> {
  const { puzzle, language } = store.getState();
  const { problem, conditions } = compactEncoding(puzzle);
  const { milliseconds, complete } = await inSlices(
    measureSearch(problem, { conditions, firstOnly: true }),
  );
  const amount = new Intl.NumberFormat(wordsFor(language).locale, { maximumSignificantDigits: 2 });
  const solverTime = `${complete ? '' : '> '}${amount.format(Math.max(0.1, milliseconds))}\u00a0ms`;
  store.dispatch({ type: 'update', with: { solverTime } });
}
