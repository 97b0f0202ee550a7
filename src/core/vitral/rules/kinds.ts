import type { RuleType } from '../level.js';
import { allDifferent } from './all-different.js';
import { colorCount } from './color-count.js';
import { colorsSame } from './colors-same.js';
import { cellColor, cellValue, valueNone, valuesAbove, valuesBelow } from './each-die.js';
import type { RuleKind } from './kind.js';
import { inOrder } from './order.js';
import { sum } from './sum.js';

/** Every type of rule, in the order in which the chapters teach them. Seeds rest on this order. */
export const RULE_KINDS: Readonly<Record<RuleType, RuleKind>> = {
  'cell-color': cellColor,
  'cell-value': cellValue,
  'color-count': colorCount,
  'colors-unique': allDifferent('line', 'color'),
  sum,
  'values-unique': allDifferent('line', 'value'),
  ascending: inOrder(1),
  descending: inOrder(-1),
  'colors-same': colorsSame,
  'value-none': valueNone,
  'values-below': valuesBelow,
  'values-above': valuesAbove,
  'adjacent-colors-differ': allDifferent('neighbours', 'color'),
  'adjacent-values-differ': allDifferent('neighbours', 'value'),
  'lines-colors-unique': allDifferent('lines', 'color'),
  'lines-values-unique': allDifferent('lines', 'value'),
};

export const RULE_TYPES = Object.keys(RULE_KINDS) as readonly RuleType[];
