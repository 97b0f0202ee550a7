import { InputError, isInputError } from '../../core/shared/input-error.js';
import { readJson } from '../../core/shared/json.js';
import { range } from '../../core/shared/range.js';
import { checkTextSize, plainSpacing } from '../../core/shared/text.js';
import type { Work } from '../../core/shared/work.js';
import { isCheckedText, readChecked, type CheckedPuzzle } from '../../core/zebra/checked-puzzle.js';
import { generatingChecked, type GenerateOptions } from '../../language/zebra/generate.js';
import { checkPuzzle } from '../../language/zebra/clue-texts.js';
import { LIMITS, type Puzzle } from '../../core/zebra/puzzle.js';
import { checking } from '../../core/zebra/checking.js';

/** The answers to so many puzzles of the usual size fit one page. */
export const MOST_PUZZLES = 24;

/** A rule in HTML or Markdown, or the edge between two `<pre>`s. Right under a line, `---` makes a title. */
const DIVIDER = /<hr\b[^<>]*>|(?<=<\/pre>)\s*(?=<pre\b)|\n[ \t]*\n[ \t]*(?:-{3,}|\*{3,})[ \t]*\n/i;

/** Puzzle 3 of the seed "may" is the puzzle of the seed "may-3", so it can be played on screen too. */
export function* generatingWorksheet(
  count: number,
  options: GenerateOptions & { readonly seed: string },
  generating = generatingChecked,
): Work<CheckedPuzzle[]> {
  const items: CheckedPuzzle[] = [];
  for (const index of range(count)) {
    items.push(yield* generating({ ...options, seed: `${options.seed}-${index + 1}` }));
  }
  return items;
}

/** The puzzles in a text: the items of a JSON array, or the parts between its rules. */
export function splitPuzzles(text: string, markup?: string): unknown[] {
  checkTextSize(text, LIMITS.bytes, 'A worksheet');
  if (/^\s*\[\s*[{"“\]]/.test(text)) return [readJson(text)].flat();
  return plainSpacing(markup ?? text)
    .split(DIVIDER)
    .filter((part) => part.replace(/<[^<>]*>/g, '').trim());
}

/** An author's own puzzles, each as data or as text for `parse`. A fault names its puzzle. */
export function* readingWorksheet(
  given: readonly unknown[],
  parse: (text: string) => Puzzle,
  lang: string,
): Work<CheckedPuzzle[]> {
  if (given.length < 1 || given.length > MOST_PUZZLES) {
    const cause = `A worksheet takes from 1 to ${MOST_PUZZLES}, and this has ${given.length}.`;
    throw new InputError({ place: 'the puzzles', cause });
  }
  const items: CheckedPuzzle[] = [];
  for (const [index, source] of given.entries()) {
    try {
      const isText = typeof source === 'string';
      if (isText && isCheckedText(source)) items.push(readChecked(source));
      else items.push(yield* checking(checkPuzzle(isText ? parse(source) : source, lang)));
    } catch (error) {
      if (!isInputError(error)) throw error;
      throw new InputError(
        error.problems.map(({ place, cause }) => ({
          place: `puzzle ${index + 1}, ${place}`,
          cause,
        })),
      );
    }
  }
  return items;
}
