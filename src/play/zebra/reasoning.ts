// All that needs the techniques: hints, the walk-through and figures. It is loaded when first asked for.
import { badAttribute } from '../shared/attributes.js';
import { adviceFrom, remark } from '../shared/advice.js';
import type { Work } from '../../core/shared/work.js';
import { valuesOf, type Cell } from '../../core/zebra/cell.js';
import { unreadClues } from '../../core/zebra/checked-puzzle.js';
import { deducing } from '../../core/zebra/deduce/deduce.js';
import type { Deduced } from '../../core/zebra/deduce/deduction.js';
import { boardAfter, marking, ticksOf, type Board } from '../../core/zebra/game.js';
import { beatsForStep, hintFor } from './hint.js';
import type { Lights } from '../../language/zebra/hints/lights.js';
import { mistakeBeats, mistakes } from './advice.js';
import { ShownMarks } from './selectors.js';
import type { WalkStep, ZebraAdvice, ZebraState } from './state.js';
import { wordsFor } from '../../language/zebra/game-words.js';

export { deducing };

export function* adviceFor(state: ZebraState): Work<ZebraAdvice> {
  return mistakeAdvice(state) ?? (yield* hintAdvice(state));
}

function* hintAdvice(state: ZebraState): Work<ZebraAdvice> {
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

/** Reasoning from a wrong mark would mislead, so a hint first names the oldest, and offers to erase it. */
function mistakeAdvice(state: ZebraState): ZebraAdvice | undefined {
  const [cell] = mistakes(state);
  if (cell === undefined) return undefined;
  const words = wordsFor(state.language);
  const [{ text }] = mistakeBeats(state);
  return {
    ...remark('bad', `${text} ${words.canTakeBack}`, { wrong: [cell] }),
    offer: {
      actions: [{ type: 'move', move: { cells: [[cell, 'blank']] } }],
      result: { text: words.tookBack, lights: { moves: [cell] } },
    },
  };
}

/** Why the reasoning stops short of the answer. */
function whyStuck({ puzzle, language }: ZebraState): string {
  const words = wordsFor(language);
  return unreadClues(puzzle).length > 0 ? words.cluesGiveNoMore : words.beyondHints;
}

/** For a puzzle that is beyond the techniques from here. */
function revealAdvice(state: ZebraState): ZebraAdvice {
  const { solution, board, labels, language } = state;
  const words = wordsFor(language);
  const isWanted = (cell: Cell): boolean =>
    valuesOf(cell)[0] < labels.size && !board.marks.has(cell);
  const cell = solution && ticksOf(solution).find(isWanted);
  if (cell === undefined) return remark('hint', whyStuck(state), {});
  return {
    ...remark('hint', `${whyStuck(state)} ${words.reveal}`, {}),
    offer: {
      actions: [{ type: 'move', move: marking({ yes: [cell], no: [] }) }],
      result: { text: words.revealed(labels.cellName(cell)), lights: { moves: [cell] } },
    },
  };
}
