// What Check says.
import { remark } from '../shared/advice.js';
import type { Beat } from '../../language/hint.js';
import type { Cell } from '../../core/zebra/cell.js';
import { mistakesIn } from '../../core/zebra/game.js';
import type { Lights } from '../../language/zebra/hints/lights.js';
import type { ZebraAdvice, ZebraState } from './state.js';
import { wordsFor } from '../../language/zebra/game-words.js';

export function mistakes({ board, solution }: ZebraState): Cell[] {
  return solution ? mistakesIn(board.marks, solution) : [];
}

export function checkAdvice(state: ZebraState): ZebraAdvice {
  const words = wordsFor(state.language);
  if (!state.solution) return remark('hint', words.cannotCheck, {});
  if (state.board.marks.size === 0) return remark('hint', words.nothingToCheck, {});
  const beats = mistakeBeats(state);
  return beats.length > 0 ? { tone: 'bad', beats, at: 0 } : remark('good', words.allRight, {});
}

/** A beat for each wrong mark. All are lit, with the one that is named first. */
export function mistakeBeats(state: ZebraState): Beat<Lights>[] {
  const words = wordsFor(state.language);
  const wrong = mistakes(state);
  return wrong.map((cell) => {
    const named = words.wrongMark[state.board.marks.get(cell) ?? 'no'](state.labels.cellName(cell));
    const others = wrong.filter((other) => other !== cell);
    return {
      text: `${words.mistakes(wrong.length)} ${named}`,
      lights: { wrong: [cell, ...others] },
    };
  });
}
