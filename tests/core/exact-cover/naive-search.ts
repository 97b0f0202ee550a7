import type { Problem, Row, Step } from '../../../src/define/exact-cover.js';

/** A side condition: these two rows are never chosen together. */
export type Feud = readonly [number, number];

export interface NaiveOptions {
  readonly rule?: 'fewest' | 'leftmost' | 'rightmost';
  readonly lastRowFirst?: boolean;
  /** An even-numbered feud rules its other row out; an odd one waits until it is broken. */
  readonly feuds?: readonly Feud[];
}

export function clash(one: Row, other: Row): boolean {
  return one.columns.some((column, i) => {
    const j = other.columns.indexOf(column);
    return j >= 0 && !(one.colors?.[i] && one.colors[i] === other.colors?.[j]);
  });
}

/** Algorithm X as a textbook has it: recursive, on a fresh copy of the matrix at every level. */
export function naiveSteps({ primary, rows }: Problem, options: NaiveOptions = {}): Step[] {
  const { rule = 'fewest', lastRowFirst = false, feuds = [] } = options;
  const steps: Step[] = [];
  const search = (open: number[], live: number[], chosen: number[]): unknown => {
    for (const [condition, [one, other]] of feuds.entries()) {
      if (!chosen.includes(one)) continue;
      if (chosen.includes(other)) return steps.push({ type: 'broken', condition });
      if (condition % 2 === 0 && live.includes(other)) {
        steps.push({ type: 'rule-out', condition, rows: [other] });
        live = live.filter((row) => row !== other);
      }
    }
    if (open.length === 0) return steps.push({ type: 'solution', rows: chosen });
    const rowsIn = (column: number) => live.filter((row) => rows[row].columns.includes(column));
    const column = {
      fewest: open.toSorted((a, b) => rowsIn(a).length - rowsIn(b).length)[0],
      leftmost: open[0],
      rightmost: open[open.length - 1],
    }[rule];
    const candidates = rowsIn(column);
    if (candidates.length === 0) return steps.push({ type: 'dead-end', column });
    steps.push({ type: 'choose', column, rows: candidates });
    for (const row of lastRowFirst ? candidates.toReversed() : candidates) {
      steps.push({ type: 'try', row });
      search(
        open.filter((other) => !rows[row].columns.includes(other)),
        live.filter((other) => !clash(rows[row], rows[other])),
        [...chosen, row],
      );
      steps.push({ type: 'backtrack', row });
    }
    return undefined;
  };
  search([...primary.keys()], [...rows.keys()], []);
  return steps;
}

/** Every set of rows that is a solution by the definition, each in ascending order. */
export function bruteForce({ primary, rows }: Problem): number[][] {
  let sets: number[][] = [[]];
  rows.forEach((row, index) => {
    if (row.columns.every((column) => column >= primary.length)) return;
    const fitting = sets.filter((set) => set.every((other) => !clash(row, rows[other])));
    sets = [...sets, ...fitting.map((set) => [...set, index])];
  });
  return sets.filter((set) =>
    primary.every((_, column) => set.some((row) => rows[row].columns.includes(column))),
  );
}
