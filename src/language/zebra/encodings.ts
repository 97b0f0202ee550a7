// A zebra puzzle as exact cover, with its clues named in a language.
import type { Encoding } from '../../core/exact-cover/encoding.js';
import type { Problem } from '../../core/exact-cover/problem.js';
import { finish, type Work } from '../../core/shared/work.js';
import type { Strength } from '../../core/zebra/encodings/conditions.js';
import { labelledCompact, labelsOf, type Labels } from '../../core/zebra/encodings/labels.js';
import { pureEncoding } from '../../core/zebra/encodings/pure.js';
import { compile } from '../../core/zebra/compile.js';
import { modelOf, type NamedModel } from '../../core/zebra/model.js';
import type { Puzzle, PuzzleInput } from '../../core/zebra/puzzle.js';
import { wordsFor } from './game-words.js';

/** The puzzle as exact cover with colours and nothing else. It has just as many solutions. */
export function toExactCover(puzzle: PuzzleInput): Problem {
  const model = compile(puzzle);
  return finish(pureEncoding(model, labelsIn(model))).problem;
}

/** The clues stand inside the matrix: each is a column, with a row for each way it can be true. */
export function buildingPure(puzzle: Puzzle, lang?: string): Work<Encoding> {
  const model = modelOf(puzzle);
  return pureEncoding(model, labelsIn(model, lang));
}

/** A row for each value in each house. The clues stand beside the matrix, as side conditions. */
export function compactEncoding(
  puzzle: Puzzle,
  { strength, lang }: { readonly strength?: Strength; readonly lang?: string } = {},
): Encoding {
  const model = modelOf(puzzle);
  return labelledCompact(model, labelsIn(model, lang), strength);
}

function labelsIn(model: NamedModel, lang = 'en'): Labels {
  return labelsOf(model, (clue) => wordsFor(lang).clueNumber(clue + 1));
}
