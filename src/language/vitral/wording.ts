import { capitalised } from '../../core/shared/text.js';
import { vitral, type RuleWords, type VitralWords } from '../en/vitral.js';
import { wordsIn } from '../registry.js';
import { colorOf, markOf, markOfColor, type Board, type Die } from '../../core/vitral/die.js';
import { faultsIn, groupsOfRule, marksIn, termsOf } from '../../core/vitral/group.js';
import type { Rule, WindowRules } from '../../core/vitral/level.js';
import { countOf } from '../../core/vitral/rules/kind.js';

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
  return `${capitalised(place)}: ${ruleClause(rule, words)}`;
}

/** How a broken rule is broken: "These dice make 14." */
export function faultSentence(
  rule: Rule,
  frame: WindowRules,
  board: Board,
  words: VitralWords,
): string {
  const group = groupsOfRule(rule, frame).find((one) => faultsIn(one, board).length > 0);
  if (!group) return '';
  const { faults } = words;
  const { kind, terms } = group;
  const marks = marksIn(group, board);
  const dice = faultsIn(group, board).flatMap((cell) => board[cell] ?? []);
  const [first] = dice;
  const rise = (die: Die): number => markOf(die, kind.trait) - markOf(first, kind.trait);
  const clashing = (clashes: (by: number) => boolean): [string, string] => [
    dieName(first, words),
    dieName(dice.slice(1).find((die) => clashes(rise(die))) ?? first, words),
  ];
  switch (kind.family) {
    case 'each-die':
      return faults.die(dieName(first, words));
    case 'different':
      return faults.repeat(
        kind.trait === 'color' ? words.color(colorOf(first)) : markOf(first, 'value'),
      );
    case 'same':
      return faults.differ(...clashing((by) => by !== 0));
    case 'order':
      return faults.order(...clashing((by) => (rule.type === 'ascending' ? by <= 0 : by >= 0)));
    case 'sum':
      return faults.sum(
        marks.reduce((total, mark) => total + mark),
        marks.includes(0),
      );
    case 'count': {
      const count = countOf(marks, markOfColor(terms.color));
      return count > terms.count ? faults.tooMany(count) : faults.tooFew(count + countOf(marks, 0));
    }
  }
}
