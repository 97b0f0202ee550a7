// All that needs the techniques: hints, the walk-through and figures. It is loaded when first asked for.
import { badAttribute } from '../shared/attributes.js';
import { adviceFrom } from '../shared/advice.js';
import type { Work } from '../../core/shared/work.js';
import { deducing } from '../../core/zebra/deduce/deduce.js';
import type { Deduced } from '../../core/zebra/deduce/deduction.js';
import { boardAfter, marking, type Board } from '../../core/zebra/game.js';
import { beatsForStep, hintFor } from './hint.js';
import type { Lights } from '../../language/zebra/hints/lights.js';
import { mistakeAdvice, revealAdvice, whyStuck } from './advice.js';
import { ShownMarks } from './selectors.js';
import type { WalkStep, ZebraAdvice, ZebraState } from './state.js';
import { wordsFor } from '../../language/zebra/game-words.js';

export { deducing };

/** A wrong mark comes first, since reasoning from it would mislead. */
export function* adviceFor(state: ZebraState): Work<ZebraAdvice> {
  return mistakeAdvice(state) ?? (yield* hintAdvice(state));
}

export function* hintAdvice(state: ZebraState): Work<ZebraAdvice> {
  const hint = yield* hintFor(state.puzzle, state.board.marks, state.language);
  return hint ? adviceFrom(hint) : revealAdvice(state);
}

/** The grid at a step of the whole reasoning, and the beats that explain that step. */
export function explainStep(
  state: ZebraState,
  { steps, solved }: Deduced,
  step: number,
): { walk: Omit<WalkStep, 'isPlaying'>; advice: ZebraAdvice } {
  const { puzzle, language } = state;
  const words = wordsFor(language);
  const after = (count: number): Board => boardAfter(steps.slice(0, count).map(marking));
  const before = after(Math.max(0, step - 1));
  const beats =
    step > 0
      ? beatsForStep(puzzle, before.marks, steps[step - 1], language)
      : [{ text: words.walkStart, lights: {} }];
  if (step === steps.length && !solved) beats.push({ text: whyStuck(state), lights: {} });
  return {
    walk: { step, steps: steps.length, before, after: after(step) },
    advice: { tone: 'hint', title: words.figureStep(step, steps.length), beats, at: 0 },
  };
}

/** What a grid shows in place of the reader's game. */
export interface Figure {
  readonly marks: ShownMarks;
  readonly lights: Lights;
  readonly caption?: string;
}

export function* figureAt(state: ZebraState, asked: number | 'end'): Work<Figure> {
  const deduced = yield* deducing(state.puzzle);
  const { length } = deduced.steps;
  const step = asked === 'end' ? length : asked;
  if (step > length) throw badAttribute('start-at', step, `a step from 0 to ${length}, or end`);
  const { walk, advice } = explainStep(state, deduced, step);
  const marks = new ShownMarks(walk.after, state.labels.size);
  // A still figure has no ghost marks, so it lights the marks that the step rests on and makes.
  const cited = advice.beats.flatMap(({ lights }) => [
    ...(lights.because ?? []),
    ...(lights.wrong ?? []),
  ]);
  const moves = [...walk.after.marks.keys()].filter((cell) => !walk.before.marks.has(cell));
  return {
    marks,
    lights: { because: cited.filter((cell) => marks.at(cell) !== 'blank'), moves },
    caption:
      step > 0 ? `${advice.beats.map(({ text }) => text).join(' ')} (${advice.title})` : undefined,
  };
}
