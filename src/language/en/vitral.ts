import type { Color } from '../../core/vitral/die.js';
import type { RuleType } from '../../core/vitral/level.js';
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

const ruleWords: RuleWords = {
  row: 'row',
  col: 'column',
  wholeWindow: 'whole window',
  theTray: 'The tray',
  die: (color, pips) => `${color} ${pips}`,
  clauses: {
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

/** The words of `<vitral-puzzle>`. Those of its hints are loaded with the hints. */
export const vitral = {
  ...ruleWords,
  tray: 'tray',
  color: (color: Color): string => color,
  /** The chapters' titles, where they are not those of the levels themselves. */
  titles: [] as readonly string[],
  chapterOf: (number: number, count: number): string => `Chapter ${number} of ${count}`,
  chapters: 'Chapters',
  nextChapter: 'Next chapter',
  allChaptersWon: (count: number): string =>
    `All ${count} windows are alight. You are a master of glass!`,
  lastChapterWon: 'The Rose Window is alight, the last and greatest of them all!',
  endless: 'Endless windows',
  solved: 'solved',
  help: 'Help',
  window: 'Window',
  rule: 'Rule',
  rules: 'Rules',
  states: { open: 'Open', satisfied: 'Satisfied', broken: 'Broken' },
  /** How a rule is broken. */
  faults: {
    die: (die: string): string => `The ${die} does not fit.`,
    repeat: (mark: string | number): string => `Two dice show ${mark}.`,
    differ: (die: string, other: string): string => `The ${die} and the ${other} differ.`,
    order: (die: string, later: string): string => `The ${die} comes before the ${later}.`,
    sum: (total: number, isEarly: boolean): string =>
      `These dice make ${total}${isEarly ? ' already' : ''}.`,
    tooMany: (count: number): string => `It has ${count}.`,
    tooFew: (room: number): string => `There is room for ${room ? `only ${room}` : 'none'}.`,
  },
  empty: 'empty',
  emptySlot: 'empty slot',
  atFault: 'at fault',
  invitation:
    'Fill the window so that every rule holds. Drag or tap the dice, and tap a symbol to read it.',
  holding: (die: string): string => `${die}: choose where it goes.`,
  pickDie: 'Choose a die for this cell.',
  letGo: 'Nothing is chosen.',
  noneInTray: (pips: string): string => `The tray has no ${pips} to bring.`,
  solverAtWork: 'Algorithm X has the dice. Your game is kept.',
  solverTime: (yours: string, its: string): string =>
    `You took ${yours}. Algorithm X takes ${its}.`,
  gotIt: 'Got it',
  howToPlay: [
    'Put a die in every cell so that every rule is satisfied. Dice swap places, and can go back to the tray.',
    'A symbol rules the row on its right, the column below it or, in the arch, the whole window. Order runs rightwards and downwards. Tinted glass asks for a colour, and shaded pips for a number. Each colour has its own shape.',
  ],
  keys: 'Keys: arrows move, Enter chooses a die and its cell, 1 to 6 bring a die of that number, Delete sends it back.',
  newSymbol: 'New symbol',
  canTake: (dice: string): string => `Can take ${dice}`,
  ruledOut: 'ruled out',
};

export type VitralWords = Readonly<typeof vitral>;
