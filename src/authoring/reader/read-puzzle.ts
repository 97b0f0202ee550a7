import { isInputError, type InputProblem } from '../../core/shared/input-error.js';
import { checkTextSize, plainSpacing } from '../../core/shared/text.js';
import { finish, type Work } from '../../core/shared/work.js';
import { isJsonText } from '../../core/zebra/json-text.js';
import { readPuzzleJson } from '../../core/zebra/puzzle-json.js';
import { LIMITS, type Puzzle } from '../../core/zebra/puzzle.js';
import { checkPuzzle } from '../../language/zebra/clue-texts.js';
import { takePictures } from './lists/pictures.js';
import { readEnglish, refused } from './read-english.js';
import type { ClueReading, Reading, ReadingProblem } from './reading.js';
import { withoutHtml } from './text/markup.js';

/** Reads a puzzle from JSON or English, as far as it can. Bad input is reported, never thrown. */
export function readPuzzle(text: string): Reading {
  return finish(readingPuzzle(text));
}

/** `readPuzzle` as work that can be run in slices, since a guess may take many puzzles to solve. */
export function* readingPuzzle(text: string): Work<Reading> {
  let topic: ReadingProblem['topic'] = 'limit';
  try {
    checkTextSize(text, LIMITS.bytes, 'A puzzle');
    const source = plainSpacing(text);
    const json = jsonIn(source);
    if (json === undefined) return yield* readingWithPictures(source);
    topic = 'json';
    const puzzle = checkPuzzle(readPuzzleJson(json));
    const { categories, street } = puzzle;
    return { puzzle, categories, street, clues: cluesOfData(puzzle), problems: [] };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return refused(error.problems.map((problem: InputProblem) => ({ ...problem, topic })));
  }
}

function* readingWithPictures(text: string): Work<Reading> {
  const { source, withPictures } = takePictures(text);
  const reading = yield* readEnglish(source);
  const categories = withPictures(reading.categories);
  const { puzzle } = reading;
  return { ...reading, categories, ...(puzzle && { puzzle: { ...puzzle, categories } }) };
}

/** JSON may come bare, or in the paragraphs that a blog puts around everything. */
function jsonIn(source: string): string | undefined {
  if (isJsonText(source)) return source;
  return /^\s*(<[^<>]*>\s*){1,9}\{/.test(source) ? withoutHtml(source) : undefined;
}

function cluesOfData({ clues, assumptions = [] }: Puzzle): ClueReading[] {
  return clues.map(({ facts, ...clue }, index) => {
    const guesses = assumptions
      .filter((each) => each.clue === index)
      .map(({ words }) => ({ words, start: 0, end: 0, cause: `"${words}" was a guess.` }));
    if (facts.length > 0 || guesses.length > 0) return { ...clue, line: 1, facts, guesses };
    const problem = { place: `clues[${index}]`, cause: 'It has no facts.', topic: 'clue' } as const;
    return { ...clue, line: 1, guesses, problem };
  });
}
