// The clues that the reader guessed at or did not understand.
import type { Guess, Reading } from '../reader/index.js';
import { wordPattern } from './plain-text.js';

export function doubtfulClues({ clues }: Reading): number[] {
  return clues.flatMap(({ problem, guesses }, clue) => (problem || guesses.length > 0 ? clue : []));
}

/** A clue or its line in pieces. Those at odd indices are the words that were guessed at. */
export function splitAtGuesses(text: string, guesses: readonly Guess[]): string[] {
  const patterns = guesses.flatMap(({ words }) => (words ? wordPattern(words).source : []));
  return patterns.length > 0 ? text.split(new RegExp(`(${patterns.join('|')})`, 'iu')) : [text];
}
