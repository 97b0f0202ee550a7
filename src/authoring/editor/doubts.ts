// The clues that the reader guessed at or did not understand.
import type { Guess, Reading, ReadingProblem } from '../reader/index.js';
import { wordPattern } from './plain-text.js';

export function doubtfulClues({ clues }: Reading): number[] {
  return clues.flatMap(({ problem, guesses }, clue) => (problem || guesses.length > 0 ? clue : []));
}

/** Why a clue was not understood, less the advice to reword it: the editor has a form for that. */
export function causeOf({ cause }: ReadingProblem): string {
  return cause.replace(/ Reword the clue\b.*$/, '');
}

/** A clue or its line in pieces. Those at odd indices are the words that were guessed at. */
export function splitAtGuesses(text: string, guesses: readonly Guess[]): string[] {
  const patterns = guesses.flatMap(({ words }) => (words ? wordPattern(words).source : []));
  return patterns.length > 0 ? text.split(new RegExp(`(${patterns.join('|')})`, 'iu')) : [text];
}
