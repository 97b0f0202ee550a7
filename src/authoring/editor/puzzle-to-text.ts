import type { Work } from '../../core/shared/work.js';
import { formatPuzzle } from '../format-puzzle.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { plainSentences, readPuzzle, withMeaning } from '../reader/index.js';
import { keyOfFacts } from './meaning.js';
import { asJson } from './plain-text.js';

/**
 * A text that reads as this puzzle, with its clues in their own words. If the puzzle was made from
 * `source`, that is kept where meanings on its clues are enough. JSON is the last resort.
 */
export function* writingOut(puzzle: Puzzle, source?: string): Work<string> {
  if (source !== undefined) {
    const annotated = yield* annotating(source, puzzle);
    if (readsAs(annotated, puzzle)) return annotated;
  }
  // The reader knows a street by its name. Under any other, it is still an ordered list.
  for (const street of new Set([puzzle.street, undefined])) {
    yield;
    const formatted = formatPuzzle({ ...puzzle, street });
    yield;
    if (readsAs(formatted, puzzle)) return formatted;
  }
  return asJson(puzzle);
}

/** A meaning can change how other clues are read, so the text is read again after each. */
function* annotating(source: string, puzzle: Puzzle): Work<string> {
  let text = source;
  for (const [index, { facts }] of puzzle.clues.entries()) {
    yield;
    const { categories, clues, assumptions } = readPuzzle(text);
    if (clues.length !== puzzle.clues.length) break;
    const isRight =
      keyOfFacts(categories, clues[index].facts ?? []) === keyOfFacts(puzzle.categories, facts) &&
      !assumptions.some(({ clue }) => clue === index);
    if (!isRight) text = withMeaning(text, index, plainSentences(puzzle, facts));
  }
  return text;
}

function readsAs(text: string, wanted: Puzzle): boolean {
  const keyOf = ({ categories, clues }: Puzzle): string =>
    JSON.stringify([
      categories.map(({ name }) => name).sort(),
      clues.map(({ text, facts }) => [text, keyOfFacts(categories, facts)]),
    ]);
  const { puzzle } = readPuzzle(text);
  return puzzle !== undefined && keyOf(puzzle) === keyOf(wanted);
}
