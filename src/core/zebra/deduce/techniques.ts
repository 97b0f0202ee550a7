import { countOf, highest, isSingle, type Bits } from '../bits.js';
import { supported, type Constraint } from '../clues/constraint.js';
import { APART, TOGETHER } from '../clues/ways.js';
import type { Grid, View } from '../grid.js';

/** A technique has seen that of one line only `keep` can be true, and that is news to the grid. */
export type Finding = {
  readonly value: number;
  readonly category: number;
  readonly keep: Bits;
} & (
  | { readonly technique: ClueTechnique; readonly constraint: Constraint; readonly column: number }
  | { readonly technique: 'last-cell' }
  | { readonly technique: 'link'; readonly via: number }
  /** The values in `keep` have only `options` left, of which `value` is one. */
  | { readonly technique: 'pair'; readonly options: Bits }
  | { readonly technique: 'no-overlap'; readonly other: number; readonly across: number }
);

/**
 * Reports all that one technique finds about the values that have changed after the clock stood at
 * `since`. Hints collect the findings; the generator marks each at once. Whatever a technique finds
 * on one grid it also finds, or already knows, on a fuller one, so both reach the same end.
 */
export type Sweep = (
  grid: Grid,
  constraints: readonly Constraint[],
  since: number,
  report: (finding: Finding) => void,
) => void;

export const CLUE_VIEWS = {
  outright: 'no-marks',
  'clue-placed': 'ticks',
  'clue-options': 'all-marks',
} as const satisfies Record<string, View>;

type ClueTechnique = keyof typeof CLUE_VIEWS;

function clueSweep(technique: ClueTechnique): Sweep {
  return (grid, constraints, since, report) => {
    const { categoryOf, bitOf, all } = grid.frame;
    for (const constraint of constraints) {
      const { values, axes, couples } = constraint;
      if (technique !== 'outright' && (constraint.isPlain || !grid.hasChanged(values, since)))
        continue;
      const kept = supported(constraint, grid.allowed(constraint, CLUE_VIEWS[technique]));
      for (let column = 0; column < kept.length; column++) {
        let value = values[column];
        let category = axes[column];
        let keep = kept[column];
        if (column >= values.length) {
          if (keep !== TOGETHER && keep !== APART) continue;
          const couple = couples[column - values.length];
          const other = values[couple[1]];
          value = values[couple[0]];
          category = categoryOf[other];
          keep = keep === TOGETHER ? bitOf[other] : all & ~bitOf[other];
        }
        if (grid.gains(value, category, keep)) {
          report({ value, category, keep, technique, constraint, column });
        }
      }
    }
  };
}

const lastCell: Sweep = (grid, _, since, report) => {
  for (const value of grid.frame.values) {
    if (grid.changedAt[value] <= since) continue;
    for (let category = 0; category < grid.frame.categories; category++) {
      const keep = grid.open(value, category);
      if (isSingle(keep) && !grid.tick(value, category)) {
        report({ value, category, keep, technique: 'last-cell' });
      }
    }
  }
};

const link: Sweep = (grid, _, since, report) => {
  const { values, size, categories, categoryOf } = grid.frame;
  for (const via of values) {
    if (grid.changedAt[via] <= since) continue;
    for (let home = 0; home < categories; home++) {
      const tick = grid.tick(via, home);
      if (!tick || home === categoryOf[via]) continue;
      const value = home * size + highest(tick);
      for (let category = 0; category < categories; category++) {
        const keep = grid.open(via, category);
        if (grid.gains(value, category, keep)) {
          report({ value, category, keep, technique: 'link', via });
        }
      }
    }
  }
};

const pair: Sweep = (grid, _, since, report) => {
  const { frame } = grid;
  for (const first of frame.values) {
    if (grid.changedAt[first] <= since) continue;
    const category = frame.categoryOf[first];
    for (let across = 0; across < frame.categories; across++) {
      const options = grid.open(first, across);
      if (countOf(options) !== 2) continue;
      for (const second of frame.valuesIn(category)) {
        if (second === first || grid.open(second, across) !== options) continue;
        const keep = frame.bitOf[first] | frame.bitOf[second];
        for (const value of frame.valuesIn(across, options)) {
          if (grid.gains(value, category, keep)) {
            report({ value, category, keep, technique: 'pair', options });
          }
        }
      }
    }
  }
};

const noOverlap: Sweep = (grid, _, since, report) => {
  const { values, categories, categoryOf, bitOf, all } = grid.frame;
  for (const value of values) {
    if (grid.changedAt[value] <= since) continue;
    for (let across = 0; across < categories; across++) {
      const options = grid.open(value, across);
      // With a ✓ on either side, this would only be a link.
      if (options === all || grid.tick(value, across)) continue;
      for (const other of values) {
        if (options & grid.open(other, across) || grid.tick(other, across)) continue;
        const category = categoryOf[other];
        if (grid.open(value, category) & bitOf[other]) {
          const keep = all & ~bitOf[other];
          report({ value, category, keep, technique: 'no-overlap', other, across });
        }
      }
    }
  }
};

/** Every technique that needs no supposing, from the easiest to the hardest. */
export const SWEEPS: Readonly<Record<Finding['technique'], Sweep>> = {
  outright: clueSweep('outright'),
  'last-cell': lastCell,
  'clue-placed': clueSweep('clue-placed'),
  link,
  'clue-options': clueSweep('clue-options'),
  pair,
  'no-overlap': noOverlap,
};

export function findAll(
  sweep: Sweep,
  grid: Grid,
  constraints: readonly Constraint[],
  since = 0,
): Finding[] {
  const findings: Finding[] = [];
  sweep(grid, constraints, since, (finding) => findings.push(finding));
  return findings;
}
