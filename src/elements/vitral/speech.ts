// What the game says of its window, for the eye and for a screen reader.
import { capitalised } from '../../core/shared/text.js';
import type { GameWords } from '../../language/en/game.js';
import type { VitralWords } from '../../language/en/vitral.js';
import { historyStep } from '../../play/shared/state.js';
import { chapters } from '../../core/vitral/chapters/chapters.js';
import { diceIn, dieOf } from '../../core/vitral/die.js';
import type { Position } from '../../core/vitral/game.js';
import { pieceIn } from '../../play/vitral/holder.js';
import type { Level } from '../../core/vitral/level.js';
import type { VitralChange } from '../../play/vitral/store.js';
import { rulesOfCell } from './window/window-layout.js';
import type { WindowView } from './window/window-view.js';
import {
  cellName,
  dieName,
  faultSentence,
  ruleClause,
  ruleSentence,
} from '../../language/vitral/wording.js';

/** A sentence, and the rule that it is about. */
export interface Caption {
  readonly text: string;
  readonly rule?: number;
  /** How that rule is broken, if it is. */
  readonly fault?: string;
}

/** What the player has asked about or chosen, or else the first broken rule. */
export function captionOf(view: WindowView): Caption | undefined {
  const { level, position, words, chosen, askedRule } = view;
  if (askedRule !== undefined) return ruleCaption(view, askedRule);
  if (!chosen) {
    const broken = position.judgements.findIndex(({ state }) => state === 'broken');
    return broken < 0 ? undefined : ruleCaption(view, broken);
  }
  const piece = pieceIn(position, chosen);
  const held = piece === undefined ? undefined : dieName(dieOf(level.dice[piece]), words);
  const choice = held ? capitalised(words.holding(held)) : words.pickDie;
  const rule = rulesOfCell(level, chosen.cell ?? -1).at(0);
  if (rule === undefined) return { text: choice };
  return { text: `${ruleSentence(level.rules[rule], level.cols, words)}. ${choice}`, rule };
}

/** What a screen reader hears of an action. Advice and the win speak for themselves. */
export function announcementOf(
  change: VitralChange,
  view: WindowView,
  game: GameWords,
): string | undefined {
  const { action, before, after } = change;
  const step = historyStep(change);
  if (step && after.advice) return undefined;
  if (step === 'move') {
    const isRestart = after.history.moves.at(-1) === 'restart';
    return isRestart ? game.restarted : changeReport(view, before.board);
  }
  if (step)
    return `${step === 'undo' ? game.undone : game.redone} ${changeReport(view, before.board)}`;
  if (after.isWon && action.type !== 'ask-rule') return undefined;
  if (action.type === 'bring') return view.words.noneInTray(String(action.pips));
  if (action.type !== 'tap' && action.type !== 'let-go' && action.type !== 'ask-rule')
    return undefined;
  if (after.askedRule !== undefined) return ruleLabel(view, after.askedRule);
  return after.chosen ? captionOf(view)?.text : view.words.letGo;
}

/** What is said of a win of the last chapter. `known` has the ids of the chapters that are won. */
export function finaleOf(level: Level, known: readonly string[], words: VitralWords): string {
  if (level !== chapters.at(-1)) return '';
  const hasAll = chapters.every(({ id }) => known.includes(id));
  return hasAll ? words.allChaptersWon(chapters.length) : words.lastChapterWon;
}

export function titleOf(level: Level, words: VitralWords): string {
  return words.titles[chapters.indexOf(level)] ?? level.title;
}

/** A level's chapter or size, and its title. */
export function headingOf(
  level: Level,
  words: VitralWords,
  game: GameWords,
): [label: string, title: string] {
  const number = chapters.indexOf(level) + 1;
  const grade = level.difficulty ? ` · ${game.difficulties[level.difficulty]}` : '';
  return [
    number ? words.chapterOf(number, chapters.length) : `${level.rows}×${level.cols}${grade}`,
    titleOf(level, words) || 'Vitral',
  ];
}

/** "Row 2: the numbers add up to 12. Broken. These dice make 14." */
export function ruleLabel(view: WindowView, number: number): string {
  const { text, fault } = ruleCaption(view, number);
  return fault ? `${text} ${fault}` : text;
}

function ruleCaption({ level, position, words }: WindowView, rule: number): Caption {
  const { state } = position.judgements[rule];
  const text = `${ruleSentence(level.rules[rule], level.cols, words)}.`;
  if (state !== 'broken') return { text: `${text} ${words.states[state]}.`, rule };
  const how = faultSentence(level.rules[rule], level, position.board, words);
  return { text, rule, fault: `${words.states.broken}. ${how}` };
}

/** "Row 1, column 2, green 4, at fault. Rule: the die must be red." */
export function cellLabel({ level, position, words, lights }: WindowView, cell: number): string {
  const isAtFault = position.judgements.some(({ cells }) => cells.includes(cell));
  const die = position.board[cell];
  const parts = [
    capitalised(cellName(cell, level.cols, words)),
    die === null ? words.empty : dieName(die, words),
    ...(isAtFault ? [words.atFault] : []),
  ];
  const rules = rulesOfCell(level, cell).map(
    (number) => `. ${words.rule}: ${ruleClause(level.rules[number], words)}`,
  );
  const { dice = 0, struck = 0 } = lights.candidates?.[cell] ?? {};
  const left = diceIn(dice & ~struck).map((one) => dieName(one, words));
  const candidates = left.length > 0 ? `. ${words.canTake(left.join(', '))}` : '';
  return parts.join(', ') + rules.join('') + candidates;
}

/** The dice that moved since `before`, the rules that changed with them, and the dice at fault. */
function changeReport(view: WindowView, before: Position): string {
  const { level, position, words } = view;
  const nameAt = (piece: number, cell: number | null): string[] => [
    dieName(dieOf(level.dice[piece]), words),
    cell === null ? words.tray : cellName(cell, level.cols, words),
  ];
  const moved = position.places.flatMap((place, piece) =>
    place === before.places[piece] ? [] : [`${capitalised(nameAt(piece, place).join(': '))}.`],
  );
  const changed = position.judgements.flatMap(({ state, cells }, number) => {
    const { state: was, cells: were } = before.judgements[number];
    if (state === was && String(cells) === String(were)) return [];
    const dice = cells.map((cell) => nameAt(position.places.indexOf(cell), cell).join(', '));
    const blame = dice.length > 0 ? ` ${capitalised(words.atFault)}: ${dice.join('; ')}.` : '';
    return [ruleLabel(view, number) + blame];
  });
  // More than a swap is a restart, or the undoing of one.
  return [...(moved.length > 2 ? [] : moved), ...changed].join(' ');
}
