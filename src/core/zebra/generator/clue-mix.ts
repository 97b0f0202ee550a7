import { DIFFICULTIES, type Difficulty } from '../../shared/difficulty.js';
import { range } from '../../shared/range.js';
import { KINDS } from '../clues/kinds.js';
import type { Frame } from '../frame.js';
import type { FactKind } from '../puzzle.js';

/** One sort of sentence that the generator writes. */
export interface ClueType {
  readonly kind: FactKind;
  /** How often it is drawn at each level, from easy to expert. Weak clues are often pruned later. */
  readonly weights: readonly [number, number, number, number];
  readonly not?: true;
  /** It gives the exact difference. */
  readonly gap?: true;
  /** Its last value is of the first category: "in House 3". */
  readonly house?: true;
  /** It reads well only along a street, or only of amounts such as prices. */
  readonly only?: 'street' | 'amounts';
}

const CLUE_TYPES: readonly ClueType[] = [
  { kind: 'same', weights: [36, 20, 12, 10] },
  { kind: 'same', not: true, weights: [12, 14, 12, 10] },
  { kind: 'same', house: true, weights: [18, 7, 3, 2] },
  { kind: 'same', house: true, not: true, weights: [10, 12, 8, 6] },
  { kind: 'just-before', only: 'street', weights: [10, 9, 6, 5] },
  { kind: 'just-after', only: 'street', weights: [6, 3, 3, 3] },
  { kind: 'next-to', only: 'street', weights: [8, 12, 10, 10] },
  { kind: 'next-to', only: 'street', not: true, weights: [0, 2, 4, 5] },
  { kind: 'before', weights: [5, 11, 8, 8] },
  { kind: 'after', weights: [3, 4, 5, 5] },
  { kind: 'before', only: 'amounts', gap: true, weights: [7, 7, 5, 5] },
  { kind: 'after', only: 'amounts', gap: true, weights: [7, 7, 5, 5] },
  { kind: 'apart', gap: true, weights: [1, 3, 4, 5] },
  { kind: 'first', weights: [2, 1, 1, 1] },
  { kind: 'last', weights: [2, 1, 1, 1] },
  { kind: 'first', only: 'amounts', not: true, weights: [1, 1, 1, 1] },
  { kind: 'last', only: 'amounts', not: true, weights: [1, 1, 1, 1] },
  { kind: 'at-end', only: 'street', weights: [3, 3, 3, 3] },
  { kind: 'at-end', only: 'street', not: true, weights: [1, 1, 1, 1] },
  { kind: 'between', weights: [0, 2, 3, 4] },
  { kind: 'between-in-order', weights: [0, 1, 2, 2] },
  { kind: 'either', weights: [0, 3, 6, 6] },
  { kind: 'neither', weights: [2, 3, 5, 5] },
  { kind: 'pairs', weights: [0, 1, 3, 4] },
  { kind: 'all-different', weights: [0, 1, 3, 3] },
];

/** A type, with the category that it compares by: the first, if it compares nothing. */
export interface ClueChoice {
  readonly type: ClueType;
  readonly by: number;
  readonly isStreet: boolean;
}

/** The types of clue that suit a puzzle, each as often as its weight says. */
export function clueMixFor(frame: Frame, street: boolean, difficulty: Difficulty): ClueChoice[] {
  const level = DIFFICULTIES.indexOf(difficulty);
  const scales = range(frame.categories).filter((category) => frame.amounts[category]);
  const mix: ClueChoice[] = [];
  for (const type of CLUE_TYPES) {
    const choices = (KINDS[type.kind].ordered ? scales : [0])
      .map((by) => ({ type, by, isStreet: street && by === 0 }))
      .filter(({ isStreet }) => type.only !== (isStreet ? 'amounts' : 'street'));
    for (let i = 0; i < type.weights[level] && choices.length > 0; i++)
      mix.push(choices[i % choices.length]);
  }
  return mix;
}
