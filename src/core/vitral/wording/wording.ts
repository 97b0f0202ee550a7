import { inLanguage } from '../../shared/language.js';
import { colorOf, markOf, type Color, type Die } from '../die.js';
import { termsOf } from '../group.js';
import type { Rule, RuleType } from '../level.js';
import type { Terms } from '../rules/kind.js';
import { en } from './en.js';
import { pt } from './pt.js';

/** How one language speaks of dice, places and rules. */
export interface Wording {
  readonly row: string;
  readonly col: string;
  readonly window: string;
  readonly tray: string;
  /** The tray, at the start of a sentence. */
  readonly theTray: string;
  die(color: Color, pips: number): string;
  /** What each rule asks, as a clause that can follow its place and a colon. */
  readonly rules: Readonly<Record<RuleType, (terms: Terms) => string>>;
}

export function wordingFor(lang: string): Wording {
  return inLanguage({ en, pt }, lang);
}

/** "green 4" */
export function dieName(die: Die, wording: Wording): string {
  return wording.die(colorOf(die), markOf(die, 'value'));
}

/** "row 2, column 3" */
export function cellName(cell: number, cols: number, { row, col }: Wording): string {
  return `${row} ${Math.floor(cell / cols) + 1}, ${col} ${(cell % cols) + 1}`;
}

/** "the numbers add up to 12" */
export function ruleClause(rule: Rule, wording: Wording): string {
  return wording.rules[rule.type](termsOf(rule));
}

/** "Row 2: the numbers add up to 12" */
export function ruleSentence(rule: Rule, cols: number, wording: Wording): string {
  let place = wording.window;
  if ('row' in rule) place = cellName(rule.row * cols + rule.col, cols, wording);
  if ('line' in rule) place = `${wording[rule.line]} ${rule.index + 1}`;
  return `${capitalized(place)}: ${ruleClause(rule, wording)}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
