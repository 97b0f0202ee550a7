import assert from 'node:assert/strict';
import { finish } from '../../../src/core/shared/work.js';
import { valuesOf, type Cell } from '../../../src/core/zebra/cell.js';
import type { Deduction } from '../../../src/core/zebra/deduce/deduction.js';
import { easiestStep } from '../../../src/core/zebra/deduce/easiest-step.js';
import { Grid } from '../../../src/core/zebra/grid.js';
import { modelOf } from '../../../src/core/zebra/model.js';
import type { Puzzle } from '../../../src/core/zebra/puzzle.js';
import type { Answer } from './brute-force.js';

export type Sheet = Map<Cell, 'yes' | 'no'>;

export function isTogether(answer: Answer, cell: Cell): boolean {
  const [a, b] = valuesOf(cell);
  return answer[a] === answer[b];
}

/** Makes a step's move, which must be new and rest on marks that are there. */
export function mark(marks: Sheet, { because, yes, no }: Deduction): void {
  assert.ok(
    because.every((cell) => marks.has(cell)),
    'it rests on a mark that is not there',
  );
  assert.ok(yes.length + no.length > 0, 'it makes no move');
  assert.ok(
    [...yes, ...no].every((cell) => !marks.has(cell)),
    'it repeats a mark',
  );
  for (const cell of yes) marks.set(cell, 'yes');
  for (const cell of no) marks.set(cell, 'no');
}

export function nextStep(puzzle: Puzzle, marks: Sheet): Deduction | undefined {
  const { frame, gridConstraints } = modelOf(puzzle);
  return finish(easiestStep(Grid.of(frame, marks), gridConstraints.flat()));
}

/** Takes the easiest step until there is none. */
export function playBySteps(puzzle: Puzzle, marks: Sheet = new Map()): Deduction[] {
  const steps: Deduction[] = [];
  for (let step; (step = nextStep(puzzle, marks)); steps.push(step)) mark(marks, step);
  return steps;
}

export function hasWon(puzzle: Puzzle, marks: Sheet, answer: Answer): boolean {
  const size = puzzle.categories[0].values.length;
  const entries = [...marks];
  const placed = entries.filter(([cell, sign]) => sign === 'yes' && valuesOf(cell)[0] < size);
  const isRight = entries.every(([cell, sign]) => isTogether(answer, cell) === (sign === 'yes'));
  return isRight && placed.length === answer.length - size;
}
