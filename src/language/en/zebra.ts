/** The words around a zebra puzzle. Those of its clues and hints are in `puzzle`. */
export const zebra = {
  grid: 'Logic grid',
  gridKeys:
    'Arrows move. Space changes a mark; X rules out, O confirms and Delete clears. ' +
    'Page Down goes to the next block, C goes to the clues and back, and S reads the answers so far.',
  looks: {
    blank: 'blank',
    no: 'ruled out',
    crossed: 'ruled out',
    yes: 'confirmed',
    'pencil-no': 'pencilled out',
    'pencil-yes': 'pencilled in',
  },
  wrong: 'wrong',
  ticked: 'ticked',
  supposed: { yes: 'supposed true', no: 'supposed false' },
  blocks: 'Blocks of the grid',
  block: (rows: string, columns: string): string => `${rows} and ${columns}`,
  alsoCrossedOut: (cells: string): string => `Also crossed out: ${cells}.`,
  ruledOutCells: (count: number): string => `Ruled out ${count} cell${count > 1 ? 's' : ''}.`,
  figureStep: (step: number, steps: number): string => `Step ${step} of ${steps}`,

  clues: 'Clues',
  clueCount: (count: number): string => `${count} in all`,
  clueOf: (clue: number, count: number): string => `Clue ${clue} of ${count}`,
  clueNumber: (clue: number): string => `Clue ${clue}`,
  clueKeys: 'Up and Down move. Space strikes a clue through. C goes to the grid.',
  clueStates: { open: 'open', satisfied: 'satisfied', broken: 'broken' },

  street: 'Your street',
  table: 'Your table',
  answers: 'Your answers',
  answer: 'The answer',
  answerKey: 'Answer key',
  pupilName: 'Name',
  placed: (count: number, all: number): string => `${count} of ${all} placed`,
  nothingYet: 'nothing yet',
  oneOf: (values: readonly string[]): string =>
    values.length > 0 ? `could be ${values.join(', ')}` : 'nothing is left',
  place: (value: string): string => `Place ${value}`,
  ruleOut: (value: string): string => `Rule out ${value}`,

  check: 'Check',
  nothingToCheck: 'There is nothing to check yet.',
  allRight: 'Every mark is right so far.',
  mistakes: (count: number): string =>
    count > 1 ? `${count} marks are wrong:` : 'One mark is wrong:',
  wrongMark: {
    yes: (cell: string): string => `the tick at ${cell}.`,
    no: (cell: string): string => `the cross at ${cell}.`,
  },
  notQuite: 'Not quite. Every place is filled, but something is wrong.',
  cannotCheck: 'This puzzle is too hard to check as you go. Satisfy every clue, and you win.',
  pencil: 'Pencil',
  inkPencil: 'Ink in pencil marks',
  erasePencil: 'Erase pencil marks',

  canTakeBack: 'I can take that one back.',
  tookBack: 'That mark is gone, and your others are as they were.',
  cluesGiveNoMore: 'The clues that I can read do not help here.',
  beyondHints: 'From here, this puzzle takes longer reasoning than a hint can explain.',
  reveal: 'I can reveal a cell.',
  revealed: (cell: string): string => `Revealed: ${cell}.`,
  walkThrough: 'Walk-through',
  walkStart: 'This is the whole reasoning, from an empty grid. Your own marks are kept.',
  next: 'Next step',
  play: 'Play',
  pause: 'Pause',

  /** The names of the button that changes between the grid and the street. */
  views: { grid: 'Grid', street: 'Street', table: 'Table', answers: 'Table' },
  enlarge: 'Fill the window',
  shrink: 'Back to the page',
  solverAtWork: 'Algorithm X tries each value in each place, and goes back when a clue breaks.',
  solverTime: (time: string): string => `Algorithm X takes ${time}.`,
  autoCross: 'A ✓ crosses out its row and column',
  liveClues: 'Live clues: show which are satisfied or broken',
  printAnswer: 'Print the answer on a second page',
  print: 'Print',
  copyLink: 'Copy link',
  linkCopied: 'The link to this puzzle is copied.',
  link: 'Link to this puzzle',
  houses: 'Houses',
  categories: 'Categories',
  topic: 'Topic',
  gaveLevel: (level: string): string =>
    `This size cannot reach the level asked for, so this one is: ${level}.`,
  onPaper: (clues: readonly number[]): string =>
    `This plays as on paper, with no Check or hints. Author: ${clues.length > 1 ? 'clues' : 'clue'} ${clues.join(', ')} could not be read for certain. Add “Answer:” under the clues, with a line for each owner.`,
  howToMark: 'Tap a cell once for ✗ and twice for ✓.',
  howToPlace: 'Tap a box to place a value or rule one out.',
  noGame: 'This part shows a <zebra-puzzle>. Put it inside one, or name one with for="id".',
};

export type ZebraWords = Readonly<typeof zebra>;
