import type { Hint } from '../../language/hint.js';
import { finish, type Work } from '../../core/shared/work.js';
import type { Marks } from '../../core/zebra/cell.js';
import type { Deduction } from '../../core/zebra/deduce/deduction.js';
import { boardAfter, marking, type Move } from '../../core/zebra/game.js';
import { modelOf } from '../../core/zebra/model.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { languageFor } from '../../language/zebra/languages.js';
import { beatWordsOf } from '../../language/zebra/hints/beat-words-of.js';
import { beatsOf, resultOf, withoutMarked } from '../../language/zebra/hints/beats.js';
import type { Lights } from '../../language/zebra/hints/lights.js';
import { lookOf, techniqueOfProof } from '../../language/zebra/hints/look.js';
import { Phrases } from '../../language/zebra/hints/phrases.js';
import { moveOf, nextProof, proving, type ProvedStep } from '../../core/zebra/proof/prove.js';

/** The easiest step from the player's marks, as a hint in the language of that tag. */
export function* hintFor(
  puzzle: Puzzle,
  marks: Marks,
  lang?: string,
): Work<Hint<Move, Lights> | undefined> {
  const proved = yield* nextProof(puzzle, marks);
  return proved && hintOf(puzzle, marks, proved, lang);
}

/** One of the steps of `deduce` as a hint, for the walk-through and the figures. */
export function hintForStep(
  puzzle: Puzzle,
  steps: readonly Deduction[],
  index: number,
  lang?: string,
): Hint<Move, Lights> {
  const { marks } = boardAfter(steps.slice(0, index).map(marking));
  const step = steps[index];
  return hintOf(puzzle, marks, { step, proof: finish(proving(puzzle, marks, step)) }, lang);
}

function hintOf(
  puzzle: Puzzle,
  marks: Marks,
  { step, proof }: ProvedStep,
  lang?: string,
): Hint<Move, Lights> {
  const language = languageFor(lang);
  const phrases = new Phrases(puzzle, modelOf(puzzle).frame, language, beatWordsOf(language));
  const move = marking(step);
  const result = resultOf(phrases, moveOf(step));
  // Clues that contradict each other can call for a move that has no sound reason.
  if (!proof) return { beats: [result], move, result };
  const told = withoutMarked(proof, marks, phrases.frame.size);
  return {
    technique: phrases.words.techniques?.[techniqueOfProof(told)],
    beats: [lookOf(phrases, told), ...beatsOf(phrases, told, marks)],
    move,
    result,
  };
}
