import type { Board } from './die.js';
import { faultsIn, groupsOfRule } from './group.js';
import type { WindowRules } from './level.js';

/** How one rule stands. */
export interface Judgement {
  readonly state: 'open' | 'satisfied' | 'broken';
  /** The cells of the dice at fault, in reading order. Empty unless the rule is broken. */
  readonly cells: number[];
}

/** How each rule stands, by the placed dice alone. */
export function judgeBoard(frame: WindowRules, board: Board): Judgement[] {
  return frame.rules.map((rule) => {
    const groups = groupsOfRule(rule, frame);
    const faults = new Set(groups.flatMap((group) => faultsIn(group, board)));
    if (faults.size > 0) return { state: 'broken', cells: [...faults].sort((a, b) => a - b) };
    const dice = groups.length === 1 ? groups[0].cells.map((cell) => board[cell]) : board;
    return { state: dice.includes(null) ? 'open' : 'satisfied', cells: [] };
  });
}
