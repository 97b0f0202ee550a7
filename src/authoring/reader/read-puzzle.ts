import { isInputError, type InputProblem } from '../../core/shared/input-error.js';

import { finish, type Work } from '../../core/shared/work.js';

import { readPuzzleJson } from '../../core/zebra/puzzle-json.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { checkPuzzle } from '../../language/zebra/clue-texts.js';
import { faultOf, spansOf } from './causes/answer-faults.js';
import { cluesOf } from './causes/clue-readings.js';
import { readEnglish, type EnglishReading } from './read-english.js';
import { sourceOf } from './read-for-play.js';
import type { ClueReading, Reading, ReadingProblem } from './reading.js';

/** Reads a puzzle from JSON or English, as far as it can. Bad input is reported, never thrown. */
export function readPuzzle(text: string): Reading {
  return finish(readingPuzzle(text));
}

/** `readPuzzle` as work that can be run in slices, since a guess may take many puzzles to solve. */
export function* readingPuzzle(text: string): Work<Reading> {
  let topic: ReadingProblem['topic'] = 'limit';
  try {
    const { source, json } = sourceOf(text);
    if (json === undefined) return withCauses(yield* readEnglish(source));
    topic = 'json';
    const puzzle = checkPuzzle(readPuzzleJson(json));
    const { categories, street } = puzzle;
    return { puzzle, categories, street, clues: cluesOfData(puzzle), problems: [] };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return refused(error.problems.map((problem: InputProblem) => ({ ...problem, topic })));
  }
}

function refused(problems: readonly ReadingProblem[]): Reading {
  return { categories: [], clues: [], problems };
}

function withCauses({ read, problems }: EnglishReading): Reading {
  if (!read) return refused(problems);
  const { whole, source, answer } = read;
  const answerProblem = answer && faultOf(answer, whole.known.size);
  const clues = cluesOf(whole, source);
  const assumptions = clues.flatMap(({ line, guesses }, clue) =>
    guesses.map(({ words }) => ({ clue, line, words })),
  );
  const puzzle = { ...read.puzzle, ...(read.puzzle.assumptions && { assumptions }) };
  return {
    ...(problems.length === 0 ? { puzzle } : { draft: puzzle }),
    categories: puzzle.categories,
    street: whole.arrangement.street,
    clues,
    problems,
    ...(answerProblem && { answerProblem }),
    answerSpans: answer ? spansOf(answer) : [],
  };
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
