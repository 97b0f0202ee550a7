import { checkUnworded } from '../../core/zebra/puzzle-json.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { describeFact } from './describe-fact.js';

/** Checks that data is a puzzle, and names each fault by its field. Missing texts come in `lang`. */
export function checkPuzzle(data: unknown, lang?: string): Puzzle {
  return withClueTexts(checkUnworded(data), lang);
}

/** Words each clue that has no text from its facts. */
export function withClueTexts(puzzle: Puzzle, lang?: string): Puzzle {
  const clues = puzzle.clues.map((clue) => ({
    ...clue,
    text: clue.text || clue.facts.map((fact) => describeFact(puzzle, fact, lang)).join(' '),
  }));
  return { ...puzzle, clues };
}
