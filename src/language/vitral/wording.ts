import { vitral, type VitralWords } from '../en/vitral.js';
import { wordsIn } from '../registry.js';
import { colorOf, markOf, type Color, type Die } from '../../core/vitral/die.js';
import { termsOf } from '../../core/vitral/group.js';
import type { Rule, RuleType } from '../../core/vitral/level.js';
import type { Terms } from '../../core/vitral/rules/kind.js';

/** How one language speaks of dice, places and rules. */
export interface RuleWords {
  readonly row: string;
  readonly col: string;
  readonly wholeWindow: string;
  /** The tray, at the start of a sentence. */
  readonly theTray: string;
  readonly die: (color: Color, pips: number) => string;
  /** What each rule asks, as a clause that can follow its place and a colon. */
  readonly clauses: Readonly<Record<RuleType, (terms: Terms) => string>>;
}

export function vitralWords(lang: string): VitralWords {
  return wordsIn('vitral', vitral, lang);
}

/** "green 4" */
export function dieName(die: Die, words: RuleWords): string {
  return words.die(colorOf(die), markOf(die, 'value'));
}

/** "row 2, column 3" */
export function cellName(cell: number, cols: number, { row, col }: RuleWords): string {
  return `${row} ${Math.floor(cell / cols) + 1}, ${col} ${(cell % cols) + 1}`;
}

/** "the numbers add up to 12" */
export function ruleClause(rule: Rule, words: RuleWords): string {
  return words.clauses[rule.type](termsOf(rule));
}

/** "Row 2: the numbers add up to 12" */
export function ruleSentence(rule: Rule, cols: number, words: RuleWords): string {
  let place = words.wholeWindow;
  if ('row' in rule) place = cellName(rule.row * cols + rule.col, cols, words);
  if ('line' in rule) place = `${words[rule.line]} ${rule.index + 1}`;
  return `${capitalized(place)}: ${ruleClause(rule, words)}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
