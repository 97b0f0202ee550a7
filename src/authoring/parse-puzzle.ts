import { InputError, refuseIfAny, type InputProblem } from '../core/shared/input-error.js';
import { finish } from '../core/shared/work.js';
import { checking } from '../core/zebra/checking.js';
import type { Puzzle } from '../core/zebra/puzzle.js';
import { placeOf } from './reader/causes/clue-readings.js';
import { withoutTopic } from './reader/read-for-play.js';
import { readPuzzle } from './reader/read-puzzle.js';
import type { Reading } from './reader/reading.js';

export interface ReadOptions {
  /** If false, a guessed clue keeps its facts, and is listed in the puzzle's `assumptions`. */
  readonly strict?: boolean;
}

const HOW_TO_CONFIRM = 'Add the answer under the clues, or "(means: …)" after this one.';
/** A page may show the error, and players must not see what a clue means. */
const UNSURE_MEANING = 'Its "(means: …)" cannot be read for certain. Use plainer words there.';

/**
 * Reads a puzzle from JSON, or from English as plain text, Markdown or HTML. It refuses a clue that
 * it cannot read for certain with an `InputError`, unless the text has an answer. Then a guess that
 * the answer does not confirm has no facts, just as a clue that is not understood.
 */
export function parsePuzzle(text: string, { strict = true }: ReadOptions = {}): Puzzle {
  const reading = readPuzzle(text);
  const { puzzle, problems } = reading;
  if (!puzzle) throw new InputError(problems.map(withoutTopic));
  // JSON says for itself what was guessed.
  if (!reading.clues.some(({ passage }) => passage)) return puzzle;
  const { answer } = puzzle;
  if (!answer) refuseIfAny(doubtsIn(reading, strict));
  return answer && strict ? { ...finish(checking(puzzle)).puzzle, answer } : puzzle;
}

function doubtsIn({ clues, answerProblem }: Reading, isStrict: boolean): InputProblem[] {
  const lines = clues.map(({ line }) => line);
  const doubts = clues.flatMap(({ problem, guesses, meaning }, index) => {
    const guessed = isStrict &&
      guesses.length > 0 && [...guesses.map(({ cause }) => cause), HOW_TO_CONFIRM];
    const cause = problem?.cause ?? (guessed && guessed.join(' '));
    return cause ? { ...placeOf(lines, index), cause: meaning ? UNSURE_MEANING : cause } : [];
  });
  return doubts.length > 0 && answerProblem ? [...doubts, withoutTopic(answerProblem)] : doubts;
}
