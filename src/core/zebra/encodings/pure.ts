import type { Encoding } from '../../exact-cover/encoding.js';
import type { Work } from '../../shared/work.js';
import { freeLines } from '../clues/constraint.js';
import { Grid } from '../grid.js';
import type { NamedModel } from '../model.js';
import { addingClueRows } from './clue-rows.js';
import { ColoredMatrix, type Claim } from './colored-matrix.js';
import { compactAssignments } from './compact.js';
import type { Labels } from './labels.js';
import { columnsOf, assignmentsOf } from './assignments.js';

/**
 * The puzzle as exact cover with colours, its clues inside the matrix.
 *
 * Rows agree through the colours of the secondary columns: one for each value, coloured by its
 * house, and one for each house in each category, coloured by its value.
 *
 * A comparison of ages, say, speaks of a value's age and not of its house. Each such line gets a
 * secondary column, coloured by the age, and a primary one, whose rows tie that age to a house.
 */
export function* pureEncoding(model: NamedModel, labels: Labels): Work<Encoding> {
  const { frame } = model;
  const matrix = new ColoredMatrix();
  const lines = linesOf(model);
  const baseNames = labels.columns;
  const lineNames = lines.map(({ value, axis }) => labels.line(value, axis));
  for (const name of baseNames) matrix.addPrimary(name);
  for (const name of [...baseNames, ...lineNames]) matrix.addSecondary(name);

  const claimsOn = (value: number, axis: number): Claim[] => {
    const line = lines.findIndex((each) => each.value === value && each.axis === axis);
    return frame.valuesIn(axis).map((partner) => {
      const assignment = { value, house: partner };
      return {
        name: labels.assignment(assignment),
        columns: axis === 0 ? columnsOf(frame, assignment) : [baseNames.length + line],
        colors: [partner, value].map(labels.value),
      };
    });
  };
  const housed = frame.values.map((value) => (value < frame.size ? [] : claimsOn(value, 0)));
  const claimsOf = (value: number, axis: number): Claim[] =>
    axis === 0 ? housed[value] : claimsOn(value, axis);

  const assignments = assignmentsOf(frame);
  for (const assignment of assignments) {
    matrix.addRow('', columnsOf(frame, assignment), [housed[assignment.value][assignment.house]]);
  }
  const grid = Grid.of(frame);
  const clueOfColumn: number[] = [];
  const share = 1 / (model.constraints.length + lines.length);
  for (const [clue, parts] of model.constraints.entries()) {
    const first = matrix.primaryCount;
    for (const [index, constraint] of parts.entries()) {
      const name = labels.clue(clue) + (parts.length > 1 ? `.${index + 1}` : '');
      const work = addingClueRows({ matrix, grid, claimsOf }, constraint, name);
      while (!work.next().done) yield clue * share;
    }
    for (let column = first; column < matrix.primaryCount; column++) clueOfColumn[column] = clue;
  }
  for (const [index, { value, axis }] of lines.entries()) {
    yield (model.constraints.length + index) * share;
    const column = matrix.addPrimary(lineNames[index]);
    claimsOf(value, axis).forEach((claim, amount) => {
      for (const house of value < frame.size ? [value] : frame.valuesIn(0)) {
        const claims = [claim, housed[axis * frame.size + amount][house]];
        if (value >= frame.size) claims.push(housed[value][house]);
        matrix.addRow('', [column], claims);
      }
    });
  }

  return {
    problem: matrix.finish(),
    conditionName: labels.clue,
    conditionOfColumn: (column) => clueOfColumn[column],
    compactRows: (chosen) =>
      compactAssignments(model.puzzle).flatMap(({ value, house }, compactRow) =>
        chosen.some((row) => assignments[row]?.value === value && assignments[row].house === house)
          ? compactRow
          : [],
      ),
    answer: (chosen) => labels.answer(chosen.flatMap((row) => assignments[row] ?? [])),
  };
}

/** Each value that is compared by a category other than the first, with that category. */
function linesOf({ frame, constraints }: NamedModel): { value: number; axis: number }[] {
  const compared = frame.amounts.map(() => new Set<number>());
  for (const constraint of constraints.flat()) {
    const { values, axes } = constraint;
    for (const column of freeLines(frame, constraint)) {
      if (axes[column] > 0) compared[axes[column]].add(values[column]);
    }
  }
  return compared.flatMap((values, axis) => [...values].map((value) => ({ value, axis })));
}
