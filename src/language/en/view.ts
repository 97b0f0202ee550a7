import { counter } from '../counter.js';

const amount = counter(',', '.');

/** The words of the view as games bundle it. Its panels have theirs in view-panels.ts. */
export const view = {
  lang: 'en',
  amount,
  row: 'row',
  column: 'column',
  and: 'and',
  the: { row: ['row', 'rows'], column: ['column', 'columns'] },
  step: 'step',
  of: 'of',

  start: (hasSecondary: boolean, hasColors: boolean): string =>
    hasSecondary
      ? `Find rows with exactly one 1 in each primary column. A secondary column (in italics) takes one 1 at most${hasColors ? ', or any number in one colour' : ''}.`
      : 'Find rows that together have exactly one 1 in each column.',
  /** `meaning` says the same in the problem's own terms, where there is a board. */
  fewest: (column: string, rows: number, tie: boolean, meaning?: string): string =>
    `${meaning ? `${meaning} (column ${column} has the fewest rows)` : `Column ${column} has the fewest rows, ${amount(rows)}${tie ? ' (a tie goes to the leftmost)' : ''}`}. ${rows > 1 ? 'Try each in turn.' : 'That row is forced.'}`,
  leftmost: (column: string, rows: string, meaning?: string): string =>
    `Column ${column} is the leftmost that is open. ${meaning ? `${meaning} (${rows} to try)` : `It has ${rows} to try`}.`,
  picked: (column: string, rows: string, meaning?: string): string =>
    `You chose column ${column}, with ${rows}.${meaning ? ` ${meaning}.` : ''}`,
  fewer: (column: string, rows: string): string => `Column ${column} has only ${rows}.`,
  try: (row: string, columns: string, rivals?: string, meaning?: string): string =>
    `${meaning ? `${meaning} (row ${row})` : `Try row ${row}`}. It covers ${columns}, ${rivals ? `so ${rivals} would clash and must go` : 'and no row clashes with it'}.`,
  deadEnd: (column: string, meaning?: string): string =>
    meaning
      ? `Dead end. ${meaning} (column ${column} has no rows).`
      : `Dead end: no row is left to cover column ${column}.`,
  backtrack: (
    row: string,
    column: string,
    rows?: string,
    meaning?: string,
    columns?: string,
    rivals?: string,
  ): string =>
    `Backtrack: ${meaning ? `${meaning} (row ${row})` : `take row ${row} out`}${rivals ? ',' : ' and'} uncover ${columns ?? 'its columns'}${rivals ? `, and put back ${rivals}` : ''}. Column ${column} has ${rows ?? 'nothing'} left to try.`,
  solution: (count: string, rows: string, meaning?: string): string =>
    `Solution ${count}: ${meaning ? `${meaning}, and ` : ''}nothing is left to cover, with ${rows} chosen.`,
  ruleOut: (condition: string, rows: string): string => `${condition} rules out ${rows}.`,
  broken: (condition: string): string => `Dead end: ${condition} can no longer hold.`,
  exhausted: (solutions: number): string =>
    `The search is exhausted: ${solutions ? `${amount(solutions, 'solution')} in all` : 'there is no solution'}.`,
  givens: 'The starting grid',

  matrix: 'Matrix',
  covered: 'covered',
  states: {
    live: 'open',
    chosen: 'chosen',
    removed: 'removed',
    'ruled-out': 'ruled out',
    tried: 'tried',
  },
  shown: (rows: string, allRows: string, columns: string, allColumns: string): string =>
    `Showing ${rows} of ${allRows}, ${columns} of ${allColumns}`,
  whole: 'Whole matrix',
  restart: 'Restart',
  back: 'Step back',
  play: 'Play',
  pause: 'Pause',
  forward: 'Step forward',
  nextBacktrack: 'Next backtrack',
  nextSolution: 'Next solution',
  speed: 'Speed',
  full: 'full',
  more: 'More',

  pure: 'Pure encoding',
  solver: 'Algorithm X',
  you: 'Your time',
  answer: 'Answer',
  needsScript: 'This figure needs the script exact-cover-view.js.',
};

export type ViewWords = Readonly<typeof view>;
