import { countOf } from '../bits.js';
import { cellOf, type Cell } from '../cell.js';
import type { Constraint } from '../clues/constraint.js';
import type { Grid } from '../grid.js';
import { findAll, SWEEPS, type Finding } from './techniques.js';

/**
 * How often the clues and links are gone through after a supposition. This keeps a chain short,
 * and unlike a count of steps it does not depend on the order in which they are found.
 */
const ROUNDS = 2;

/**
 * The cells worth supposing, each as its two values: those of a line with only two left, and those
 * that a compound clue turns on, as one tries each suspect for the liar.
 */
export function suppositions(
  grid: Grid,
  constraints: readonly Constraint[],
): (readonly [number, number])[] {
  const { frame } = grid;
  const pivots = new Set<Cell>();
  for (const { formula, values, couples } of constraints) {
    if (formula) for (const [i, j] of couples) pivots.add(cellOf(values[i], values[j]));
  }
  const hasTwo = (value: number, category: number): boolean =>
    countOf(grid.open(value, category)) === 2;
  const cells: (readonly [number, number])[] = [];
  for (let category = 0; category < frame.categories; category++) {
    for (const value of frame.values.slice((category + 1) * frame.size)) {
      for (const other of frame.valuesIn(category, grid.open(value, category))) {
        const isPivot = pivots.has(cellOf(value, other)) && !grid.tick(value, category);
        if (isPivot || hasTwo(value, category) || hasTwo(other, frame.categoryOf[value])) {
          cells.push([value, other]);
        }
      }
    }
  }
  return cells;
}

/**
 * Supposes that two values belong together, on a grid where the other techniques find nothing. If
 * that soon breaks the grid, it returns what followed, in waves: each rests on those before it.
 */
export function refute(
  start: Grid,
  constraints: readonly Constraint[],
  value: number,
  other: number,
): Finding[][] | undefined {
  const grid = start.copy();
  const waves: Finding[][] = [];
  const mark = (wave: Finding[]): void => {
    waves.push(wave);
    for (const finding of wave) grid.narrow(finding.value, finding.category, finding.keep);
  };
  grid.join(value, other);
  let linesSeen = start.clock;
  let cluesSeen = start.clock;
  for (let round = 0; ; round++) {
    while (linesSeen < grid.clock && !grid.broken) {
      const wave = findAll(SWEEPS['last-cell'], grid, constraints, linesSeen);
      linesSeen = grid.clock;
      mark(wave);
    }
    if (grid.broken) return waves;
    if (round === ROUNDS) return undefined;
    const wave = [
      ...findAll(SWEEPS.link, grid, constraints, cluesSeen),
      ...findAll(SWEEPS['clue-options'], grid, constraints, cluesSeen),
    ];
    cluesSeen = grid.clock;
    mark(wave);
  }
}
