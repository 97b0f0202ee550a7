import { InputError } from '../core/shared/input-error.js';
import type { Puzzle } from '../core/zebra/puzzle.js';
import { readPuzzle, type ReadOptions } from './reader/read-puzzle.js';

/**
 * Reads a puzzle from JSON, or from English as plain text, Markdown or HTML. What it cannot read,
 * it refuses with an `InputError`. Where unknown words join two values, `assumptions` lists them,
 * and `strict` refuses them. With `feedback`, `notes` tells what was chosen.
 */
export function parsePuzzle(text: string, options?: ReadOptions): Puzzle {
  const { puzzle, problems, choices } = readPuzzle(text, options);
  if (!puzzle) {
    throw new InputError(
      problems.map(({ place, cause, line }) => ({ place, cause, ...(line && { line }) })),
    );
  }
  const notes = choices.map(
    ({ line, word, qualified }) =>
      `line ${line}: "${word}" is read as "${qualified}", which gives the puzzle one solution.`,
  );
  return notes.length > 0 ? { ...puzzle, notes } : puzzle;
}
