// Where the rules of a level stand around its window.
import { range } from '../../../core/shared/range.js';
import { isBoardRule } from '../../../core/vitral/group.js';
import type { Level, Rule } from '../../../core/vitral/level.js';

/** A row with more rules than this wraps them, so that the panes keep their size. */
const MOST_GLYPHS_ABREAST = 3;

/** The custom properties by which the styles size a level's window and tray. */
export function measuresOf(level: Level): string {
  const { rows, cols, dice, rules } = level;
  const counts = (line: string, lines: number): number[] =>
    range(lines).map((index) => rulesOfLine(level, line, index).length);
  const evenly = (most: number): number => Math.ceil(dice.length / Math.ceil(dice.length / most));
  const measures = {
    cols,
    rows,
    abreast: Math.min(MOST_GLYPHS_ABREAST, Math.max(...counts('row', rows))),
    stacked: Math.max(0.4, ...counts('col', cols)),
    arched: Math.ceil(rules.filter(isBoardRule).length / cols),
    'few-slots': evenly(dice.length > 28 ? 9 : 7),
    'three-rows': Math.max(evenly(7), Math.ceil(dice.length / 3)),
    'many-slots': evenly(13),
  };
  return Object.entries(measures)
    .map(([name, value]) => `--${name}:${value}`)
    .join(';');
}

export function rulesOfCell(level: Level, cell: number): number[] {
  return rulesWhere(level, (rule) => 'row' in rule && rule.row * level.cols + rule.col === cell);
}

export function rulesOfLine(level: Level, line: string, index: number): number[] {
  return rulesWhere(level, (rule) => 'line' in rule && rule.line === line && rule.index === index);
}

export function rulesWhere({ rules }: Level, test: (rule: Rule) => boolean): number[] {
  return range(rules.length).filter((number) => test(rules[number]));
}
