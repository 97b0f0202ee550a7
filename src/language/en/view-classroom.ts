import type { Counter } from '../counter.js';

/** The words for building a matrix, two rules side by side, homework and the editor. They share the section `view`. */
export const viewClassroom = {
  buildStart: (columns: string): string =>
    `First write down what is needed: ${columns}. Each step then adds a row, which is one choice.`,
  buildRow: (row: string, columns: string, meaning?: string): string =>
    `${meaning ? `${meaning}. That choice is row ${row}, with` : `Row ${row} has`} a 1 in ${columns}.`,
  built: 'The matrix is complete.',

  raceStart: 'Two rules for choosing a column search the same matrix, step for step.',
  tried: (tries: number, solutions: number, amount: Counter): string =>
    `${amount(tries, 'try', 'tries')} and ${amount(solutions, 'solution')}`,
  progress: (rule: string, tried: string, hasEnded: boolean): string =>
    `${rule}: ${hasEnded ? `finished, with ${tried}` : `${tried} so far`}.`,
  level: 'level',
  firstTries: (count: string): string => `The first ${count} tries`,
  estimated: (steps: string): string => `about ${steps} steps in all (an estimate)`,

  unfinished: 'The exercise is not finished.',
  keptRule: 'Each column chosen had the fewest rows.',
  leftRule: (steps: string, areSeveral: boolean): string =>
    `At ${areSeveral ? 'steps' : 'step'} ${steps}, a column with fewer rows could have been chosen.`,
  later: (count: number): string => `${count} more`,
  copyTranscript: 'Copy the transcript',
  copyLink: 'Copy the link',
  replayFinished: 'Replay of a finished exercise.',
  replayUnfinished: 'Replay of an unfinished exercise.',
  closeReplay: 'Close the replay',
  otherProblem: 'This link is to an exercise on another problem, so it cannot be replayed here.',

  yourProblem: 'Your problem',
  typeProblem: 'Type a matrix, sets, DLX, a sudoku, or a board and its pieces.',
  format: 'Format',
  anyFormat: 'Automatic',
  formats: {
    dlx: 'DLX',
    matrix: 'Matrix',
    sets: 'Sets',
    sudoku: 'Sudoku',
    polyomino: 'Polyominoes',
  },
  readAs: (format: string): string => `Read as: ${format}.`,
  mode: 'In the view',
  modes: {
    watch: 'Watch',
    compare: 'Two rules',
    build: 'Row by row',
    exercise: 'Exercise: first solution',
    'exercise-all': 'Exercise: all solutions',
  },
  expected: 'Expected solutions',
  counting: 'Counting the solutions…',
  solutionCount: (count: number, amount: Counter): string => amount(count, 'solution'),
  countStopped: (found: string): string =>
    `${found} so far. The search is too long to finish here.`,
  asExpected: (found: string): string => `${found}, as expected.`,
  tooFew: (found: string, expected: string): string =>
    `Some solutions are missing: this has ${found}, and should have ${expected}. Look for a row that is left out, or a 1 too many.`,
  tooMany: (expected: string, number: string, rows: string): string =>
    `A solution too many: this should have ${expected}, and solution ${number} is ${rows}. Check the earlier ones too.`,
  showSolution: 'Show it',
  copyDraftLink: 'Copy a link to this',
  linkCopied: 'Link copied.',
  startOver: 'Start over',
};

export type ClassroomWords = Readonly<typeof viewClassroom>;
