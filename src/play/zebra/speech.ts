// The game in sentences, for a player who listens.
import { historyStep } from '../shared/state.js';
import { valuesOf, type Cell } from '../../core/zebra/cell.js';
import { rivalsOf } from '../../core/zebra/game.js';
import { shownMarks, type ShownMarks } from './selectors.js';
import { judgedBy, unreadClues } from '../../core/zebra/checked-puzzle.js';
import type { ZebraChange, ZebraState } from './state.js';
import { wordsFor } from '../../language/zebra/game-words.js';

/** What to say of an action, other than advice and the win. */
export function describeChange(change: ZebraChange): string | undefined {
  const { action, before, after } = change;
  const words = wordsFor(after.language);
  const step = historyStep(change);
  if (action.type === 'ask-street') return describeStreet(after);
  if (action.type === 'choose-clue') {
    const { clues } = after.puzzle;
    return `${words.clueOf(action.clue + 1, clues.length)}. ${clues[action.clue].text}`;
  }
  if (!step || after.advice) return undefined;
  if (step !== 'move') {
    const { moves, played } = (step === 'undo' ? before : after).history;
    const { cells = [] } = moves[played - 1];
    const what =
      cells.length === 1 ? describeMark(cells[0][0], before, after) : describeTally(after);
    return `${step === 'undo' ? words.undone : words.redone} ${what}`;
  }
  if (action.type === 'rule-out') return words.ruledOutCells(action.cells.length);
  if (action.type === 'ink-pencil') return describeTally(after);
  return 'cell' in action ? describeMark(action.cell, before, after) : undefined;
}

export function streetTitle({ labels, language }: ZebraState): string {
  return wordsFor(language)[labels.isRing ? 'table' : labels.isStreet ? 'street' : 'answers'];
}

/** "3 of 16 placed" */
export function tally(state: ZebraState, marks = shownMarks(state)): string {
  const { categories, size } = state.labels;
  const placed = categories[0].flatMap((house) => placedIn(state, house, marks));
  return wordsFor(state.language).placed(placed.length, size * (categories.length - 1));
}

export function describeStreet(state: ZebraState): string {
  const { labels, language } = state;
  const houses = labels.categories[0].map((house) => {
    const placed = placedIn(state, house, shownMarks(state)).map((value) => labels.label(value));
    return `${labels.name(house)}: ${placed.join(', ') || wordsFor(language).nothingYet}.`;
  });
  return `${describeTally(state)} ${houses.join(' ')}`;
}

function describeTally(state: ZebraState): string {
  return `${streetTitle(state)}: ${tally(state)}.`;
}

/** A new mark, what it crossed out, and how the street stands if that has changed. */
function describeMark(cell: Cell, before: ZebraState, after: ZebraState): string {
  const { labels } = after;
  const words = wordsFor(after.language);
  const [was, now] = [shownMarks(before), shownMarks(after)];
  const crossed = rivalsOf(cell, labels.size).filter(
    (rival) => was.at(rival) === 'blank' && now.at(rival) === 'crossed',
  );
  const lines = valuesOf(cell).flatMap((value) => {
    const pairs = crossed.map(valuesOf).filter((pair) => pair.includes(value));
    const others = pairs.map(([a, b]) => labels.label(a === value ? b : a));
    return others.length > 0 ? `${labels.name(value)}: ${others.join(', ')}` : [];
  });
  return [
    `${labels.cellName(cell)}, ${words.looks[now.at(cell)]}.`,
    lines.length > 0 && words.alsoCrossedOut(lines.join('; ')),
    tally(after) !== tally(before) && describeTally(after),
  ]
    .filter(Boolean)
    .join(' ');
}

function placedIn({ labels }: ZebraState, house: number, marks: ShownMarks): number[] {
  return labels.categories.slice(1).flatMap((values) => marks.tenantOf(house, values) ?? []);
}

/** Why a game has no Check and no win, and what its author can add. */
export function paperNotice(state: ZebraState): string | undefined {
  if (judgedBy(state) !== 'nothing') return undefined;
  return wordsFor(state.language).onPaper(unreadClues(state.puzzle).map((clue) => clue + 1));
}
