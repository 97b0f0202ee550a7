import { range } from '../../../core/shared/range.js';
import { dieOf } from '../../../core/vitral/die.js';
import type { Position } from '../../../core/vitral/game.js';
import type { Hint } from '../../../core/vitral/hint.js';
import type { Level } from '../../../core/vitral/level.js';
import {
  capitalized,
  cellName,
  dieName,
  ruleClause,
  ruleSentence,
} from '../../../core/vitral/wording/wording.js';
import type { Scene } from '../window/scene.js';

/** What sentences are made from. */
export type Telling = Pick<Scene, 'level' | 'position' | 'words'>;

export function rulesOfCell({ rules, cols }: Level, cell: number): number[] {
  return range(rules.length).filter((number) => {
    const rule = rules[number];
    return 'row' in rule && rule.row * cols + rule.col === cell;
  });
}

/** "Row 2: the numbers add up to 12. Broken." */
export function ruleLabel({ level, position, words }: Telling, number: number): string {
  const sentence = ruleSentence(level.rules[number], level.cols, words.wording);
  return `${sentence}. ${words.states[position.judgements[number].state]}.`;
}

/** "Row 1, column 2, green 4, at fault. Rule: the die must be red." */
export function cellLabel(
  { level, position, words }: Telling,
  cell: number,
  isAtFault: boolean,
): string {
  const { wording } = words;
  const die = position.board[cell];
  const parts = [
    capitalized(cellName(cell, level.cols, wording)),
    die === null ? words.empty : dieName(die, wording),
    ...(isAtFault ? [words.atFault] : []),
  ];
  const rules = rulesOfCell(level, cell).map(
    (number) => `. ${words.rule}: ${ruleClause(level.rules[number], wording)}`,
  );
  return parts.join(', ') + rules.join('');
}

/** The dice that moved since `before`, the rules that changed with them, and the dice at fault. */
export function changeReport(telling: Telling, before: Position): string {
  const { level, position, words } = telling;
  const nameAt = (piece: number, cell: number | null): string[] => [
    dieName(dieOf(level.dice[piece]), words.wording),
    cell === null ? words.wording.tray : cellName(cell, level.cols, words.wording),
  ];
  const moved = position.places.flatMap((place, piece) =>
    place === before.places[piece] ? [] : [`${capitalized(nameAt(piece, place).join(': '))}.`],
  );
  const changed = position.judgements.flatMap(({ state, cells }, number) => {
    const { state: was, cells: were } = before.judgements[number];
    if (state === was && String(cells) === String(were)) return [];
    const dice = cells.map((cell) => nameAt(position.places.indexOf(cell), cell).join(', '));
    const blame = dice.length > 0 ? ` ${capitalized(words.atFault)}: ${dice.join('; ')}.` : '';
    return [ruleLabel(telling, number) + blame];
  });
  // More than a swap is a restart, or the undoing of one.
  return [...(moved.length > 2 ? [] : moved), ...changed].join(' ');
}

export function hintSentence(telling: Telling, hint: Hint): string {
  const { level, words } = telling;
  if (hint.type === 'none') return words.noHint;
  if (hint.type === 'broken') return `${words.mendFirst} ${ruleLabel(telling, hint.rule)}`;
  const sentence = words.hints[hint.type === 'forced' ? hint.technique : hint.type];
  const { wording } = words;
  return capitalized(
    sentence(dieName(hint.die, wording), cellName(hint.cell, level.cols, wording)),
  );
}
