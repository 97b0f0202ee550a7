import type { ColumnKind, RowKind } from '../../core/exact-cover/boards/board.js';

type Phrase = (...names: string[]) => string;

/** The words of the view's boards, panels, exercises and editor. They share the section `view`. */
export const viewPanels = {
  titles: {
    picture: 'Board',
    code: 'Code',
    solutions: 'Solutions',
    tree: 'Search tree',
    links: 'Dancing links',
    trace: 'Trace',
    settings: 'Settings',
  },

  /** For each kind of column: what one of its rows is, and what it is for. */
  needs: {
    rank: ['square', (rank) => `in rank ${rank}`],
    file: ['square', (file) => `in file ${file}`],
    diagonal: ['square', (diagonal) => `on diagonal ${diagonal}`],
    cell: ['digit', (cell) => `for cell ${cell}`],
    digitInRow: ['cell', (digit, row) => `for the ${digit} in grid row ${row}`],
    digitInColumn: ['cell', (digit, column) => `for the ${digit} in grid column ${column}`],
    digitInBox: ['cell', (digit, box) => `for the ${digit} in box ${box}`],
    pair: ['position', (pair) => `for the pair of ${pair}s`],
    place: ['way', (place) => `to fill place ${place}`],
    piece: ['position', (piece) => `for piece ${piece}`],
    square: ['way', (square) => `to fill square ${square}`],
  } as Record<ColumnKind, [noun: string, purpose: Phrase]>,
  left: (count: number, noun: string, purpose: string): string =>
    `${count > 1 ? `${count} ${noun}s are` : `${count ? 'One' : 'No'} ${noun} is`} left ${purpose}`,
  /** For each kind of row: putting it on the board, and taking it off. */
  moves: {
    queen: [(square) => `Put a queen on ${square}`, (square) => `take the queen off ${square}`],
    digit: [
      (digit, cell) => `Write ${digit} in cell ${cell}`,
      (digit, cell) => `rub out the ${digit} in ${cell}`,
    ],
    given: [
      (digit, cell) => `Write the given ${digit} in cell ${cell}`,
      (digit, cell) => `take back the given ${digit} in ${cell}`,
    ],
    pair: [
      (pair, one, other) => `Put the ${pair}s in places ${one} and ${other}`,
      (pair) => `take the ${pair}s away`,
    ],
    piece: [
      (piece, square) => `Lay piece ${piece} from square ${square}`,
      (piece) => `lift piece ${piece}`,
    ],
  } as Record<RowKind, [put: Phrase, takeOff: Phrase]>,
  goals: {
    queens:
      'Place queens so that none attacks another. Each rank and file (a primary column) needs one, and each diagonal (secondary) takes one at most.',
    sudoku:
      'Fill the grid. A row, such as r2c1#3, writes a digit in a cell. A column is a cell, or a digit that a grid row, grid column or box needs.',
    langford:
      'Line up the pairs, with one digit between the 1s, two between the 2s, and so on. Row 1@2 starts the 1s at place 2, which is column @2.',
    polyomino:
      'Fill the board, using each piece once. A row lays one piece down, and a column is a piece or a square.',
  },
  boardSolved: 'the board is complete',
  skipGivens: 'Skip the givens',

  lines: {
    search: 'search:',
    solution: 'if no column is open: solution; return',
    choose: 'choose an open column c',
    'dead-end': 'if c has no row: dead end; return',
    loop: 'for each row r of c:',
    try: 'choose r, cover its columns, remove the rows that clash',
    'rule-out': 'remove the rows that a condition rules out',
    broken: 'unless a condition is broken:',
    recurse: 'search',
    backtrack: 'take r out, uncover its columns, put those rows back',
  },
  chosenSoFar: 'Chosen so far',
  none: 'none',
  root: 'start',
  tries: 'tries',
  leaves: { failed: 'dead end', solved: 'solution' },
  tooLarge: 'This matrix is too large for that.',
  needsClassroom: 'This needs the script classroom.js, which could not be loaded.',

  nextPointer: 'Next pointer',
  lastPointer: 'Pointer back',
  pointers: (count: number): string => `This step changes ${count} pointers.`,
  noPointers: 'Only a try or a backtrack changes pointers.',
  pointer: (at: number, count: number, row: string, column: string): string =>
    `${at} of ${count}: node is row ${row} in column ${column}.`,

  settings: {
    rule: 'Column rule',
    solutions: 'Find',
    covered: 'Covered parts',
    mode: 'Who chooses',
  },
  values: {
    fewest: 'Fewest rows',
    leftmost: 'Leftmost',
    first: 'First solution',
    all: 'All solutions',
    dim: 'Dim',
    fold: 'Fold away',
    watch: 'The algorithm',
    choose: 'You',
  },

  askColumn: 'Choose a column:',
  askRow: 'Choose a row:',
  takeBack: 'Backtrack',
  finished: 'You have finished the exercise.',
  refusals: {
    needsColumn: 'Choose a column first, and then one of its rows.',
    needsStep: 'There is nothing to choose here. Take the next step first.',
    needsRow: (column: string): string => `You are at column ${column}. Choose one of its rows.`,
    covered: (column: string, row: string): string =>
      `Column ${column} is covered already, by row ${row}.`,
    secondary: (column: string): string =>
      `Column ${column} is secondary. It need not be covered, so the search never branches on it.`,
    chosen: (row: string): string => `Row ${row} is chosen already.`,
    tried: (row: string): string => `Row ${row} has been tried here already.`,
    ruledOut: (row: string): string => `Row ${row} is ruled out by a condition of the puzzle.`,
    clashes: (row: string, other: string, column: string): string =>
      `Row ${row} cannot be taken: it clashes with row ${other} in column ${column}.`,
    elsewhere: (row: string, column: string): string =>
      `Row ${row} cannot be taken: it has no 1 in column ${column}.`,
  },

  copyDlx: 'Copy as DLX',
  copyTrace: 'Copy the trace',
  printTrace: 'Print the trace',
  copied: 'Copied.',
  notCopied: 'Copy it from here:',
  edit: 'Edit the matrix',
  add: 'Add',
  delete: 'Delete',
  rename: 'Name of',
  undo: 'Undo',
  redo: 'Redo',
  nameTaken: 'Each column needs a name of its own.',
};

export type PanelWords = Readonly<typeof viewPanels>;
