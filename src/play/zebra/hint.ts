import { DIFFICULTIES } from '../../core/shared/difficulty.js';
import type { Work } from '../../core/shared/work.js';
import type { Marks } from '../../core/zebra/cell.js';
import {
  TECHNIQUE_LEVELS,
  type Deduction,
  type Technique,
} from '../../core/zebra/deduce/deduction.js';
import { nextProof, type Proof } from '../../core/zebra/deduce/next-proof.js';
import { marking, rivalsOf, sizeOf, type Move } from '../../core/zebra/game.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import type { Beat, Hint } from '../../language/hint.js';
import { beatsOf, resultOf } from '../../language/zebra/hints/beats.js';
import type { Lights } from '../../language/zebra/hints/lights.js';
import { nudgeFor } from '../../language/zebra/hints/nudge.js';
import { HintWording } from '../../language/zebra/hints/wording.js';

/** The way to the next value from the player's marks, as a hint in the language of that tag. */
export function* hintFor(
  puzzle: Puzzle,
  marks: Marks,
  lang?: string,
): Work<Hint<Move, Lights> | undefined> {
  const proof = yield* nextProof(puzzle, marks);
  if (!proof) return undefined;
  const wording = new HintWording(puzzle, lang);
  return {
    technique: wording.words.techniques[techniqueOf(proof)],
    beats: [nudgeFor(wording, proof), ...beatsOf(wording, proof, marks)],
    move: moveOf(proof.steps, sizeOf(puzzle)),
    result: resultOf(wording, proof),
  };
}

/** One step of `deduce` from the marks before it, for the walk-through and the figures. */
export function beatsForStep(
  puzzle: Puzzle,
  marks: Marks,
  step: Deduction,
  lang?: string,
): Beat<Lights>[] {
  const proof = { evident: [], steps: [step], goal: step };
  return beatsOf(new HintWording(puzzle, lang), proof, marks);
}

/** The first of the hardest, where reading a clue is easiest and a last cell comes next. */
function techniqueOf({ steps, goal }: Proof): Technique {
  if (!goal) return 'outright';
  const rankOf = (technique: Technique): number =>
    ({ outright: -2, 'last-cell': -1 })[technique as string] ??
    DIFFICULTIES.indexOf(TECHNIQUE_LEVELS[technique]);
  return steps
    .slice(0, steps.indexOf(goal) + 1)
    .map(({ technique }) => technique)
    .reduce((a, b) => (rankOf(b) > rankOf(a) ? b : a));
}

/** A ✗ that one of the ✓ marks brings needs no mark of its own. */
function moveOf(steps: readonly Deduction[], size: number): Move {
  const yes = [...new Set(steps.flatMap((step) => step.yes))];
  const brought = new Set(yes.flatMap((cell) => rivalsOf(cell, size)));
  const no = [...new Set(steps.flatMap((step) => step.no))].filter((cell) => !brought.has(cell));
  return marking({ yes, no });
}
