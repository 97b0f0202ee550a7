import type { Work } from '../shared/work.js';
import { nextForced, strikesBehind, type Forced } from './deduce.js';
import type { Board, Die } from './die.js';
import { judgeBoard } from './judge.js';
import type { Setup } from './level.js';
import { Pencil, type Strike } from './pencil.js';
import { completion } from './solve.js';

export type Hint =
  /** A rule is broken, and that comes first. */
  | { readonly type: 'broken'; readonly rule: number }
  /** This die breaks no rule yet, but the window cannot be finished as it stands. */
  | { readonly type: 'misplaced'; readonly cell: number; readonly die: Die }
  | ({ readonly type: 'forced'; readonly strikes: readonly Strike[] } & Forced)
  /** Nothing is forced, and this die leads on to a solution. */
  | { readonly type: 'possible'; readonly cell: number; readonly die: Die }
  | { readonly type: 'none' };

/** What to do next on the player's board. `known` is a solution of the level, if one is known. */
export function* hintFor(setup: Setup, board: Board, known?: Board): Work<Hint> {
  const rule = judgeBoard(setup, board).findIndex(({ state }) => state === 'broken');
  if (rule >= 0) return { type: 'broken', rule };

  // A level may have several solutions, so to differ from the known one is not yet to be wrong.
  const strayCell = board.findIndex((die, cell) => die !== null && die !== known?.[cell]);
  const solution = strayCell < 0 && known ? known : yield* completion(setup, board);
  const stray = board[strayCell];
  if (solution === 'none' && stray !== null && known) {
    return { type: 'misplaced', cell: strayCell, die: stray };
  }

  const pencil = new Pencil(setup);
  board.forEach((die, cell) => die !== null && pencil.place(cell, die));
  pencil.strikeBreakers();
  const forced = yield* nextForced(pencil);
  if (forced) return { type: 'forced', ...forced, strikes: strikesBehind(forced, pencil) };

  const cell = board.indexOf(null);
  const die = typeof solution === 'string' ? null : (solution[cell] ?? null);
  return die === null ? { type: 'none' } : { type: 'possible', cell, die };
}
