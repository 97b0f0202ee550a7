import type { ExpressionWords } from '../zebra/expression-words.js';
import { ENGLISH_PLACES } from './puzzle.js';

export const ENGLISH_EXPRESSIONS: ExpressionWords = {
  kinds: {
    among: '{a} goes with at least one of {others}',
    sum: 'the total {category} of {values} is {amount}',
    ratio: 'the {category} of {a} is {factor} times that of {b}',
  },
  group: '{} (the group “{group}”)',
  isFalse: 'this is false: {}',
  both: '{p} and {q}',
  oneOrBoth: '{p} or {q}, or both',
  if: 'if {p}, then {q}',
  areTrue: ['{count} of these is true: {}', '{count} of these are true: {}'],
  areFalse: ['{count} of these is false: {}', '{count} of these are false: {}'],
  allTrue: 'all of these are true: {}',
  noneTrue: 'none of these is true: {}',
  exactly: 'exactly {}',
  atLeast: 'at least {}',
  atMost: 'at most {}',
  fromTo: 'from {from} to {to}',
  numbers: 'zero one two three four five six seven eight nine'.split(' '),
  street: {
    before: '{a} {lives} {gap} to the left of {b}',
    after: '{a} {lives} {gap} to the right of {b}',
    apart: '{a} {lives} {gap} away from {b}',
  },
  ranking: {
    before: '{a} is less than {b} in {category}, and the difference is {gap}{example}',
    after: '{a} is more than {b} in {category}, and the difference is {gap}{example}',
    apart: '{a} and {b} differ in {category}, and the difference is {gap}{example}',
  },
  ring: {
    before: '{a} is {gap} anticlockwise from {b}',
    after: '{a} is {gap} clockwise from {b}',
    apart: '{a} is {gap} away from {b}, the short way round',
    'just-before': '{a} is in the next place anticlockwise from {b}',
    'just-after': '{a} is in the next place clockwise from {b}',
    'next-to': '{a} is next to {b}',
    opposite: '{a} is directly opposite {b}',
  },
  places: ['{} place', '{} places'],
  ...ENGLISH_PLACES,
  numberOf: '{} number',
  inRing: '{} (by {category})',
};
