// A whodunnit for a game. Its seed may give another puzzle in a later release, so the options that
// its saves and links are made of hold the puzzle itself.
import { InputError } from '../../core/shared/input-error.js';
import type { Work } from '../../core/shared/work.js';
import {
  formatChecked,
  isCheckedText,
  readChecked,
  type CheckedPuzzle,
} from '../../core/zebra/checked-puzzle.js';
import { modelOf } from '../../core/zebra/model.js';
import type { GenerateOptions } from '../../language/zebra/generate-options.js';
import { generatingWhodunnit, languageOfWhodunnit } from '../../language/whodunnit/whodunnit.js';
import { isSame } from '../shared/save.js';

export { generatingWhodunnit };

/** The puzzle that was `kept`, or else that of the seed, and the text in which to keep it. */
export async function openWhodunnit(
  options: GenerateOptions,
  kept: unknown,
  run: (work: Work<CheckedPuzzle>) => Promise<CheckedPuzzle>,
): Promise<CheckedPuzzle & { kept: string }> {
  if (kept === undefined) {
    const made = await run(generatingWhodunnit(options));
    return { ...made, kept: formatChecked(made) };
  }
  if (typeof kept !== 'string' || !isCheckedText(kept))
    throw new InputError({ place: 'the whodunnit', cause: 'It is damaged.' });
  // Anybody can write a link, so its puzzle is checked again, and may ask nobody for an image.
  const { asData, checking, withoutImages } = await import('./unchecked.js');
  const { puzzle, solution } = await run(checking(asData(readChecked(kept))));
  const own = { puzzle: withoutImages(puzzle), solution };
  if (puzzle.phrases?.[languageOfWhodunnit(options.lang ?? 'en')]) return { ...own, kept };
  // In another language, the seed gives the new words for as long as it gives the same puzzle.
  const translated = await run(generatingWhodunnit(options));
  return { ...(isSame(outlineOf(translated), outlineOf(own)) ? translated : own), kept };
}

function outlineOf({ puzzle, solution }: CheckedPuzzle): unknown {
  return [solution, modelOf(puzzle).facts];
}
