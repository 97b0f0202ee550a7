import type { Puzzle } from '../../../core/zebra/puzzle.js';
import type { Heights } from '../../../core/editor/snippets.js';

/** The widths that a frame is likely to get, in pixels. The game's layout changes among them. */
const COLUMNS = [600, 680, 760];
const PHONES = [328, 390];

/** Room for a hint or the winner's banner, which open under the grid. */
const HEADROOM = 120;

/** Plays the puzzle out of sight, as the game page would show it, and measures it. */
export async function measureGame(puzzle: Puzzle, within: Element): Promise<Heights> {
  const game = document.createElement('zebra-puzzle');
  Object.assign(game, { puzzle, save: 'off', sound: 'on', lang: 'en' });
  within.append(game);
  const tallestAt = async (widths: readonly number[]): Promise<number> => {
    let tallest = 0;
    for (const width of widths) {
      game.style.width = `${width}px`;
      await game.updateComplete;
      // The game, then its grid, then its street each learn their width a frame after the last.
      for (let last = -1, still = 0; still < 4; last = game.offsetHeight) {
        await new Promise(requestAnimationFrame);
        still = game.offsetHeight === last ? still + 1 : 0;
      }
      tallest = Math.max(tallest, game.offsetHeight);
    }
    return Math.ceil((tallest + HEADROOM) / 10) * 10;
  };
  try {
    return { column: await tallestAt(COLUMNS), phone: await tallestAt(PHONES) };
  } finally {
    game.remove();
  }
}
