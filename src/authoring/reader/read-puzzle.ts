import { isInputError, type InputProblem } from '../../core/shared/input-error.js';
import { checkTextSize, plainSpacing } from '../../core/shared/text.js';
import { finish, type Work } from '../../core/shared/work.js';
import { checkPuzzle } from '../../language/zebra/clue-texts.js';
import { isJsonText, readPuzzleJson } from '../../core/zebra/json-text.js';
import { LIMITS } from '../../core/zebra/puzzle.js';
import { readEnglish, refused } from './read-english.js';
import type { Reading, ReadingProblem } from './reading.js';
import { withoutHtml } from './text/markup.js';

export interface ReadOptions {
  /** Where a word fits two categories, take the one reading that has exactly one solution. */
  readonly feedback?: boolean;
  /** Refuse a clue that joins values by a verb or phrase that is not known to join them. */
  readonly strict?: boolean;
}

/** Reads a puzzle from JSON or English, as far as it can. Bad input is reported, never thrown. */
export function readPuzzle(text: string, options?: ReadOptions): Reading {
  return finish(readingPuzzle(text, options));
}

/** `readPuzzle` as work that can be run in slices, since `feedback` may solve many puzzles. */
export function* readingPuzzle(text: string, options?: ReadOptions): Work<Reading> {
  let topic: ReadingProblem['topic'] = 'limit';
  try {
    checkTextSize(text, LIMITS.bytes, 'A puzzle');
    const source = plainSpacing(text);
    const json = jsonIn(source);
    if (json === undefined) return yield* readEnglish(source, options ?? {});
    topic = 'json';
    const puzzle = checkPuzzle(readPuzzleJson(json));
    const clues = puzzle.clues.map((clue) => ({ line: 1, ...clue }));
    return {
      puzzle,
      categories: puzzle.categories,
      street: puzzle.street,
      clues,
      problems: [],
      assumptions: [],
      choices: [],
    };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return refused(error.problems.map((problem: InputProblem) => ({ ...problem, topic })));
  }
}

/** JSON may come bare, or in the paragraphs that a blog puts around everything. */
function jsonIn(source: string): string | undefined {
  if (isJsonText(source)) return source;
  return /^\s*(<[^<>]*>\s*){1,9}\{/.test(source) ? withoutHtml(source) : undefined;
}
