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

  askHome: 'where does {} live?',
  askHouse: 'which one is {}?',
  askPlace: 'where is {}?',
  askWho: 'who {}?',
  askAbout: 'what can you find out about {}?',
  startWithClue: 'start with clue {clue}',
  startWithMarks: 'look at what you have marked',
  startWithValue: 'start with {}',
  startWithGuess: 'try a guess, and see where it leads',
  plainClues: [
    'clue {} can be marked just as it stands',
    'clues {} can be marked just as they stand',
  ],
  findTheirCells: 'can you find the cells?',

  so: 'so {}',
  then: 'then {}',
  also: 'also, {}',
  but: 'but {}',

  clueSays: 'clue {clue} tells us that {}',
  accordingToClue: 'by clue {clue}, {}',
  clueGivesMarks: 'clue {clue} gives you {count} marks in the grid',
  soByClue: 'so by clue {clue}, {}',
  inBothCases: 'either way, by clue {clue}, {}',
  differentPeople: 'clue {clue} is about different people, so {}',
  someone: 'someone',

  lastCell: 'only one choice is left: {}',
  pair: 'those two use up both choices, so {}',
  noOverlap: 'no {category} fits them both, so {}',

  isLying: '{} is lying',
  isTruthful: '{} is telling the truth',
  onlyLiarLies: 'only {liar} lies',
  liarLies: '{liar} always lies',
  distrustClue: 'the words in clue {clue} are false',
  restAreTruthful: 'nobody else can be lying',
  restAreLying: 'all the others must be lying',

  ifIsTrue: 'that makes the “if” in clue {clue} true, so the rest of it holds',
  thenIsFalse: 'what clue {clue} promises is not so, which makes its “if” false',
  enoughTrue: [
    'that makes one part of clue {clue} true, and no more can be',
    'that makes {count} parts of clue {clue} true, and no more can be',
  ],
  enoughFalse: [
    'that makes one part of clue {clue} false, so the rest must be true',
    'that makes {count} parts of clue {clue} false, so the rest must be true',
  ],

  suppose: 'suppose {}',
  clueFails: 'that does not fit clue {clue}',
  emptyLine: 'now no {category} is left for {value}',
  clash: 'both cannot be true',
  wrongGuess: 'so our guess was wrong: {}',

  nowYouKnow: 'now you know that {}',
  cluesAreMarked: 'all of that is marked now',

  keyStep: 'here is the key step',
  turnsOut: 'it takes longer reasoning to see that {}',
  allPlaced: 'that solves the puzzle',
};
