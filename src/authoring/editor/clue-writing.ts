// What "Write the clues" does to a text. Each step throws an `InputError` that names the cause.
import type { Difficulty } from '../../core/shared/difficulty.js';
import { InputError } from '../../core/shared/input-error.js';
import type { Work } from '../../core/shared/work.js';
import { composedText, composing, swapping, type ComposeOptions } from '../compose/index.js';
import { readPuzzle, withoutAnswer } from '../reader/index.js';
import { rewording, withoutClues } from './clue-edits.js';

export { kindsFor } from '../compose/index.js';

export interface Written {
  readonly text: string;
  /** The sentences that are new. */
  readonly sentences: readonly string[];
  /** The level that the puzzle now has. */
  readonly difficulty?: Difficulty;
}

/** Keeps the answer and every clue but the `dropped` ones, and writes the rest. */
export function* writingClues(
  text: string,
  dropped: ReadonlySet<string>,
  options: ComposeOptions,
): Work<Written> {
  const draft = withoutClues(text, (sentence) => dropped.has(sentence));
  yield;
  const kept = readPuzzle(draft).clues.map((clue) => clue.text);
  const puzzle = yield* composing(draft, options);
  return {
    text: yield* composedText(draft, puzzle),
    sentences: puzzle.clues.map((clue) => clue.text).filter((sentence) => !kept.includes(sentence)),
    difficulty: puzzle.difficulty,
  };
}

/** The same title, story and lists, with a new answer and new clues. */
export function* writingNext(text: string, options: ComposeOptions): Work<Written> {
  return yield* writingClues(
    withoutClues(withoutAnswer(text), () => true),
    new Set(),
    options,
  );
}

export function* swappingClue(text: string, clue: number, options: ComposeOptions): Work<Written> {
  const puzzle = yield* swapping(text, clue, options);
  const sentence = puzzle.clues[clue].text;
  const swapped = yield* rewording(text, clue, sentence, puzzle);
  if (swapped) return { text: swapped, sentences: [sentence] };
  throw new InputError({
    place: `clue ${clue + 1}`,
    cause: 'No other clue was found for its place.',
  });
}
