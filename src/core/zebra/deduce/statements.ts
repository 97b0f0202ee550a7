import { countOf, isSingle, type Bits } from '../bits.js';
import { cellOf, valuesOf, type Cell, type Marks } from '../cell.js';
import type { Frame } from '../frame.js';
import type { Grid } from '../grid.js';
import type { Reasoning, Statement } from './deduction.js';

/** The grids that led to the one in hand, which comes last. */
export type Past = readonly Grid[];

/** That a line is within `keep`, or outside `crossed` if that is shorter to say and is enough. */
export function statementOf(
  { frame }: Grid,
  value: number,
  category: number,
  keep: Bits,
  crossed: Bits,
): Statement {
  if (isSingle(keep)) return { value, relation: 'is', others: frame.valuesIn(category, keep) };
  return countOf(keep) < countOf(crossed)
    ? { value, relation: 'is-one-of', others: frame.valuesIn(category, keep) }
    : { value, relation: 'is-not', others: frame.valuesIn(category, crossed) };
}

/** The cells of its line that a statement leaves open. */
export function bitsOf({ frame }: Grid, { relation, others }: Statement): Bits {
  const bits = others.reduce((sum, other) => sum | frame.bitOf[other], 0);
  return relation === 'is-not' ? frame.all & ~bits : bits;
}

/** The marks that say a statement: its ✓, or its ✗ marks. */
export function cellsOf(frame: Frame, { value, relation, others }: Statement): Cell[] {
  const line = frame.valuesIn(frame.categoryOf[others[0]]);
  const marked = relation === 'is-one-of' ? line.filter((each) => !others.includes(each)) : others;
  return marked.map((other) => cellOf(value, other));
}

export function cellsOnLine(frame: Frame, value: number, category: number): Cell[] {
  return frame.valuesIn(category).map((other) => cellOf(value, other));
}

export function cellsMarkedBy({ yes, no }: Pick<Reasoning, 'yes' | 'no'>): Cell[] {
  return [...yes, ...no];
}

export function applyStep(grid: Grid, { yes, no }: Pick<Reasoning, 'yes' | 'no'>): void {
  for (const cell of yes) grid.join(...valuesOf(cell));
  for (const cell of no) grid.part(...valuesOf(cell));
}

export function withMarksOf(marks: Marks, steps: readonly Pick<Reasoning, 'yes' | 'no'>[]): Marks {
  const after = new Map(marks);
  for (const { yes, no } of steps) {
    for (const cell of no) after.set(cell, 'no');
    for (const cell of yes) after.set(cell, 'yes');
  }
  return after;
}

/** Fills in the marks behind the premises, and the move that the conclusions call for. */
export function reasoningOf(
  past: Past,
  clues: readonly number[],
  premises: readonly Statement[],
  conclusions: readonly Statement[],
): Reasoning {
  const grid = past[past.length - 1];
  const yes: Cell[] = [];
  const no: Cell[] = [];
  for (const conclusion of conclusions) {
    const { value, relation, others } = conclusion;
    const category = grid.frame.categoryOf[others[0]];
    const lost = grid.open(value, category) & ~bitsOf(grid, conclusion);
    if (relation === 'is') yes.push(cellOf(value, others[0]));
    else no.push(...grid.frame.valuesIn(category, lost).map((other) => cellOf(value, other)));
  }
  return { clues, because: marksBehind(past, premises), premises, conclusions, yes, no };
}

export function marksBehind(past: Past, statements: readonly Statement[]): Cell[] {
  const grid = past[past.length - 1];
  const marks = statements.flatMap((statement) => {
    const { value, relation, others } = statement;
    if (relation === 'is') return cellOf(value, others[0]);
    const crossed = grid.frame.all & ~bitsOf(grid, statement);
    return grid.frame
      .valuesIn(grid.frame.categoryOf[others[0]], crossed)
      .map((other) => markBehindCross(past, value, other));
  });
  return [...new Set(marks)];
}

/** The ✓ that implies a ✗, or else the ✗ itself, as things stood when it first appeared. */
function markBehindCross(past: Past, a: number, b: number): Cell {
  const { frame } = past[0];
  const grid = past.find((each) => !(each.open(a, frame.categoryOf[b]) & frame.bitOf[b]));
  for (const [value, other] of [
    [a, b],
    [b, a],
  ]) {
    const category = frame.categoryOf[other];
    const tick = grid?.tick(value, category);
    if (tick) return cellOf(value, frame.valuesIn(category, tick)[0]);
  }
  return cellOf(a, b);
}
