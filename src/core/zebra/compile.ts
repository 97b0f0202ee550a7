import { modelOf, type NamedModel } from './model.js';
import { checkUnworded } from './puzzle-json.js';
import type { PuzzleInput } from './puzzle.js';

/** The model of a caller's data, which is checked afresh, since they may have edited it. */
export function compile(data: PuzzleInput): NamedModel {
  return modelOf(checkUnworded(data));
}
