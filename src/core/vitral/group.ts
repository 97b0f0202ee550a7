import { range } from '../shared/range.js';
import { markOf, type Board } from './die.js';
import type { WindowRules, Rule } from './level.js';
import type { RuleKind, Terms } from './rules/kind.js';
import { RULE_KINDS } from './rules/kinds.js';

/** Cells that one rule binds together. A board rule has many groups, and any other has one. */
export interface Group {
  /** The rule's number in its level. */
  readonly rule: number;
  readonly kind: RuleKind;
  readonly terms: Terms;
  readonly cells: readonly number[];
}

type Size = Pick<WindowRules, 'rows' | 'cols'>;

/** A board rule that is given again adds nothing, and would multiply the work. */
export function groupsOf(frame: WindowRules): Group[] {
  const types = frame.rules.map(({ type }) => type);
  return frame.rules.flatMap((rule, number) =>
    isBoardRule(rule) && types.indexOf(rule.type) < number ? [] : groupsOfRule(rule, frame, number),
  );
}

export function isBoardRule(rule: Rule): boolean {
  return !('line' in rule || 'row' in rule);
}

export function groupsOfRule(rule: Rule, size: Size, number = 0): Group[] {
  const kind = RULE_KINDS[rule.type];
  const terms = termsOf(rule);
  return cellGroups(rule, size).map((cells) => ({ rule: number, kind, terms, cells }));
}

/** Every term of a rule. Those that it lacks are filled in, and its kind never reads them. */
export function termsOf(rule: Pick<Rule, 'type'> & Partial<Terms>): Terms {
  const { color = 'red', count = 0, value = 0 } = rule;
  return { color, count, value };
}

export function marksIn({ cells, kind }: Group, board: Board): number[] {
  return cells.map((cell) => markOf(board[cell], kind.trait));
}

/** The cells of the dice that break the rule within this group. */
export function faultsIn(group: Group, board: Board): number[] {
  const marks = marksIn(group, board);
  return group.cells.filter((_, i) => marks[i] > 0 && group.kind.blames(marks, i, group.terms));
}

function cellGroups(rule: Rule, { rows, cols }: Size): number[][] {
  const row = (index: number): number[] => range(cols).map((i) => index * cols + i);
  const col = (index: number): number[] => range(rows).map((i) => i * cols + index);
  if ('row' in rule) return [[rule.row * cols + rule.col]];
  if ('line' in rule) return [{ row, col }[rule.line](rule.index)];
  const lines = [...range(rows).map(row), ...range(cols).map(col)];
  if (RULE_KINDS[rule.type].scope === 'lines') return lines;
  return lines.flatMap((line) => line.slice(1).map((cell, i) => [line[i], cell]));
}
