// What Check says, and what Hint says when it has no step of reasoning to give.
import { remark } from '../shared/advice.js';
import type { Beat } from '../../language/hint.js';
import { valuesOf, type Cell } from '../../core/zebra/cell.js';
import { unreadClues } from '../../core/zebra/checked-puzzle.js';
import { marking, mistakesIn, ticksOf } from '../../core/zebra/game.js';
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

/** Reasoning from a wrong mark would mislead, so a hint first names the oldest, and offers to erase it. */
export function mistakeAdvice(state: ZebraState): ZebraAdvice | undefined {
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
export function whyStuck({ puzzle, language }: ZebraState): string {
  const words = wordsFor(language);
  return unreadClues(puzzle).length > 0 ? words.cluesGiveNoMore : words.beyondHints;
}

/** For a puzzle that is beyond the techniques from here. */
export function revealAdvice(state: ZebraState): ZebraAdvice {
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

/** A beat for each wrong mark. All are lit, with the one that is named first. */
function mistakeBeats(state: ZebraState): Beat<Lights>[] {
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
