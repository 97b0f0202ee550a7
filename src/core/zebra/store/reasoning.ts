// All that needs the techniques: hints, the walk-through and figures. It is loaded when first asked for.
import { adviceFrom } from '../../shared/game/advice.js';
import type { Work } from '../../shared/work.js';
import type { Deduced } from '../deduce/deduction.js';
import { boardAfter, marking, type Board } from '../game.js';
import { hintFor, hintForStep } from '../hints/hint.js';
import { revealAdvice } from './advice.js';
import type { WalkStep, ZebraAdvice, ZebraState } from './state.js';
import { wordsFor } from './words.js';

export { deducing } from '../deduce/deduce.js';

export function* hintAdvice(state: ZebraState): Work<ZebraAdvice> {
  const hint = yield* hintFor(state.puzzle, state.board.marks, state.language);
  return hint ? adviceFrom(hint) : revealAdvice(state);
}

/** The grid at a step of the whole reasoning, and the beats that explain that step. */
export function explainStep(
  { puzzle, language }: ZebraState,
  { steps, solved }: Deduced,
  step: number,
): { walk: Omit<WalkStep, 'isPlaying'>; advice: ZebraAdvice } {
  const words = wordsFor(language);
  const after = (count: number): Board => boardAfter(steps.slice(0, count).map(marking));
  const hint = step > 0 ? hintForStep(puzzle, steps, step - 1, language) : undefined;
  const beats = hint
    ? [...hint.beats.slice(1), hint.result]
    : [{ text: words.walkStart, lights: {} }];
  if (step === steps.length && !solved) beats.push({ text: words.beyondHints, lights: {} });
  return {
    walk: { step, steps: steps.length, before: after(Math.max(0, step - 1)), after: after(step) },
    advice: { tone: 'hint', title: words.figureStep(step, steps.length), beats, at: 0 },
  };
}
