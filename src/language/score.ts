import type { GameWords } from './en/game.js';

/** "With no hints.", or the help that a win had. */
export function helpSentence(
  { hints, usedSolver }: { readonly hints: number; readonly usedSolver?: boolean },
  words: GameWords,
): string {
  return usedSolver ? words.withSolver(hints) : words.withHints(hints);
}
