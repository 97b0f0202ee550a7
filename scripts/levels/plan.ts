import type { ComposeOptions } from '../../src/core/vitral/compose.js';
import type { RuleType } from '../../src/core/vitral/level.js';

export interface Lesson extends Pick<ComposeOptions, 'rows' | 'cols' | 'difficulty' | 'spare'> {
  readonly title: string;
  /** The types of rule that the chapter teaches. */
  readonly intro: readonly RuleType[];
  /** Earlier types that it must use again. */
  readonly revisits?: readonly RuleType[];
}

/** The teaching plan: what each chapter introduces, and how large and hard it is. */
export const PLAN: readonly Lesson[] = [
  {
    title: 'First Light',
    rows: 2,
    cols: 3,
    difficulty: 'easy',
    intro: ['cell-color', 'cell-value'],
    spare: 1,
  },
  { title: 'The Tally', rows: 2, cols: 3, difficulty: 'easy', intro: ['color-count'], spare: 1 },
  { title: 'Harlequin', rows: 3, cols: 3, difficulty: 'easy', intro: ['colors-unique'], spare: 1 },
  { title: 'The Ledger', rows: 3, cols: 3, difficulty: 'medium', intro: ['sum'], spare: 1 },
  { title: 'No Twins', rows: 3, cols: 3, difficulty: 'medium', intro: ['values-unique'] },
  {
    title: 'The Stair',
    rows: 3,
    cols: 4,
    difficulty: 'medium',
    intro: ['ascending', 'descending'],
  },
  { title: 'One Kiln', rows: 3, cols: 4, difficulty: 'medium', intro: ['colors-same'] },
  { title: 'The Exile', rows: 3, cols: 4, difficulty: 'hard', intro: ['value-none'] },
  {
    title: 'Crypt and Spire',
    rows: 3,
    cols: 4,
    difficulty: 'hard',
    intro: ['values-below', 'values-above'],
  },
  {
    title: 'Good Neighbours',
    rows: 4,
    cols: 4,
    difficulty: 'hard',
    intro: ['adjacent-colors-differ'],
  },
  {
    title: 'The Cloister',
    rows: 4,
    cols: 4,
    difficulty: 'hard',
    intro: ['adjacent-values-differ'],
    revisits: ['colors-same'],
  },
  {
    title: 'The Lattice',
    rows: 4,
    cols: 4,
    difficulty: 'expert',
    intro: ['lines-colors-unique', 'lines-values-unique'],
  },
  {
    title: 'The Rose Window',
    rows: 4,
    cols: 5,
    difficulty: 'expert',
    intro: [],
    revisits: ['adjacent-colors-differ', 'lines-values-unique', 'descending', 'sum', 'color-count'],
  },
];
