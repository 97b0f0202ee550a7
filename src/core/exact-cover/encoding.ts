import type { Problem } from './problem.js';
import type { SideConditions } from './step.js';

/** A game's puzzle put as an exact-cover problem, with all that a view needs to explain it. */
export interface Encoding {
  /** Its column and row names are for people to read, in the game's language. */
  readonly problem: Problem;
  readonly conditions?: SideConditions;
  /** What to call side condition number `condition` in a sentence: "Clue 3". */
  conditionName(condition: number): string;
  /** The clue or rule that a column stands for, by its side-condition number. */
  conditionOfColumn?(column: number): number | undefined;
  /** In a pure encoding: the rows of the compact one that say what these chosen rows do. */
  compactRows?(chosen: readonly number[]): number[];
  /** What the chosen rows say so far, in the game's terms. A cell that is still open is empty. */
  answer(chosen: readonly number[]): AnswerTable;
}

export interface AnswerTable {
  readonly head: readonly string[];
  /** The first cell of each row is its heading. */
  readonly rows: readonly (readonly string[])[];
}
