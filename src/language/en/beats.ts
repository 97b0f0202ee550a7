import type { BeatWords } from '../zebra/hints/words.js';

export const beats: BeatWords = {
  techniques: {
    outright: 'Read the clue',
    'last-cell': 'Last one left',
    'clue-placed': 'Clue and tick',
    link: 'Partners share',
    'clue-options': 'See what fits',
    pair: 'Two for two',
    'no-overlap': 'Nothing in common',
    suppose: 'What if?',
  },
  pairings: {
    known: {
      is: '{a} goes with {b}',
      not: '{a} does not go with {b}',
      only: '{a} can only go with {b}',
    },
    would: {
      is: '{a} would go with {b}',
      not: '{a} would not go with {b}',
      only: '{a} would go with {b}',
    },
    if: { is: '{a} went with {b}', not: '{a} did not go with {b}', only: '{a} went with {b}' },
  },
  houses: {
    known: {
      is: '{a} is in house {b}',
      not: '{a} is not in house {b}',
      only: '{a} can only be in house {b}',
    },
    would: {
      is: '{a} would be in house {b}',
      not: '{a} would not be in house {b}',
      only: '{a} would be in house {b}',
    },
    if: {
      is: '{a} were in house {b}',
      not: '{a} were not in house {b}',
      only: '{a} were in house {b}',
    },
  },
  manyHouses: 'houses {}',
  parts: {
    known: { true: '{} is true', false: '{} is false' },
    would: { true: '{} would be true', false: '{} would be false' },
  },
  amounts: {
    less: 'has a lower {category} than {b}',
    more: 'has a higher {category} than {b}',
    lessBy: 'is exactly {gap} lower in {category} than {b}',
    moreBy: 'is exactly {gap} higher in {category} than {b}',
    least: 'has the lowest {category}',
    most: 'has the highest {category}',
  },
  partAbout: 'the part about {}',
  clue: 'clue {clue}',
  thatPart: 'that part of clue {clue}',

  lookAtClue: 'look at clue {clue}',
  lookAtClueAndMarks: 'look at clue {clue}, and at your marks for {values}',
  lookAtLine: 'look at the {category} cells for {value}',
  lookAtLink:
    'look at the tick that joins {value} and {via}, then at the {category} cells for {via}',
  lookAtTwoLines: 'compare the {category} cells for {values}',
  lookAtGuess: 'try a guess in the {category} cells for {value}, and see where it leads',

  so: 'so {}',
  then: 'then {}',
  also: 'also, {}',
  but: 'but {}',
  byClue: 'by {source}, {}',
  inClue: 'in clue {clue}, {}',

  oneTick: 'a row or column has only one tick, so {}',
  othersCrossed: {
    known: 'every other {category} is crossed out for {value}',
    would: 'every other {category} would be crossed out for {value}',
  },
  lastCell: 'that leaves one {category}: {}',
  pair: 'those two use up both choices, so {}',
  noOverlap: 'they have no {category} in common, so {}',

  noFit: 'if {if}, no {category} for {others} would fit {source}',
  streetEnds: {
    left: 'by {source}, {a} is to the left of {b}, and nothing is left of {house}',
    right: 'by {source}, {a} is to the right of {b}, and nothing is right of {house}',
  },
  ifThen: 'by {source}, if {if}, {then}',
  ifThenToFit: 'if {if}, {others} could fit {source} only if {needed}',
  rulesOut: 'that rules out {others}',
  eitherWay: 'either way, by {source}, {}',
  anyWay: 'in every way that fits {source}, {}',
  differ: '{source} gives {a} a different {category} from {b}, so {}',
  differInHouse: '{source} puts {a} and {b} in different houses, so {}',
  oneAndOther: '{source} names {a} and {b} as two different ones, so {}',
  bothOrNeither: 'if {if}, {value} would go with both or with neither',
  justOne: 'but {source} allows just one, so {}',

  suppose: 'suppose that {}',
  supposeToo: 'within that guess, suppose also that {}',
  clueFails: 'then clue {clue} would be false',
  cluesHold: 'but every clue is true',
  butFound: 'but we found that {}',
  butSupposed: 'but we supposed that {}',
  twoTicks: 'but {} too',
  emptyLine: 'no {category} would be left for {value}',
  clash: 'that is a clash',
  wrongGuess: 'so that guess was wrong, and we rub it out: {}',

  tick: '{}, so that cell gets a tick',
  cross: '{}, so that cell gets a cross',
  manyMarks: 'that settles these {} cells',
};
