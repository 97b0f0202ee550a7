import type { Wording } from './wording.js';

export const en: Wording = {
  row: 'row',
  col: 'column',
  window: 'whole window',
  tray: 'tray',
  theTray: 'The tray',
  die: (color, pips) => `${color} ${pips}`,
  rules: {
    'cell-color': ({ color }) => `the die must be ${color}`,
    'cell-value': ({ value }) => `the die must be a ${value}`,
    'color-count': ({ color, count }) =>
      count === 0
        ? `no die is ${color}`
        : `exactly ${count} ${count > 1 ? 'dice are' : 'die is'} ${color}`,
    'colors-unique': () => 'the colours are all different',
    sum: ({ value }) => `the numbers add up to ${value}`,
    'values-unique': () => 'the numbers are all different',
    ascending: () => 'each number is greater than the one before',
    descending: () => 'each number is less than the one before',
    'colors-same': () => 'the dice are all one colour',
    'value-none': ({ value }) => `no die is a ${value}`,
    'values-below': ({ value }) => `every number is less than ${value}`,
    'values-above': ({ value }) => `every number is greater than ${value}`,
    'adjacent-colors-differ': () => 'dice that share a side differ in colour',
    'adjacent-values-differ': () => 'dice that share a side differ in number',
    'lines-colors-unique': () => 'no colour repeats in any row or column',
    'lines-values-unique': () => 'no number repeats in any row or column',
  },
};
