import type { Bits } from '../bits.js';
import { gridConstraintsOf, supported, type Constraint } from '../clues/constraint.js';
import { APART, COUPLES, TOGETHER } from '../clues/ways.js';
import type { Statement } from '../deduce/deduction.js';
import type { Frame } from '../frame.js';
import type { NumberedFact } from '../puzzle.js';
import { among } from './statement.js';

// A hint's in-between steps are read from the fact's own constraint, so they are as sound as the solver.

/** Where a fact about an order lets one of its values stand, if nothing but `given` is known. */
export function placesLeft(
  frame: Frame,
  fact: NumberedFact,
  value: number,
  given: readonly Statement[],
): number[] {
  const [constraint] = gridConstraintsOf(frame, fact, 0);
  return frame.valuesIn(
    constraint.axes[0],
    columnsLeft(frame, constraint, given)[constraint.values.indexOf(value)],
  );
}

/** The values of a fact that have to belong together, if nothing but `given` is known. */
export function tiesLeft(
  frame: Frame,
  fact: NumberedFact,
  given: readonly Statement[],
): Statement[] {
  const { values } = fact;
  const left = gridConstraintsOf(frame, fact, 0).map((constraint) =>
    columnsLeft(frame, constraint, given),
  );
  return COUPLES[values.length]
    .filter((_, couple) => left.some((columns) => columns[values.length + couple] === TOGETHER))
    .map(([i, j]) => among(values[i], [values[j]]));
}

function columnsLeft(frame: Frame, constraint: Constraint, given: readonly Statement[]): Bits[] {
  const { categoryOf, bitOf } = frame;
  const { values, axes } = constraint;
  const open = (value: number, category: number): Bits => {
    let bits = categoryOf[value] === category ? bitOf[value] : frame.all;
    for (const { value: subject, relation, others } of given) {
      if (subject !== value || categoryOf[others[0]] !== category) continue;
      const named = others.reduce((sum, other) => sum | bitOf[other], 0);
      bits &= relation === 'is-not' ? ~named : named;
    }
    return bits;
  };
  const couples = constraint.couples.map(([i, j]) => {
    const options = open(values[i], categoryOf[values[j]]);
    const partner = bitOf[values[j]];
    return (options & partner ? TOGETHER : 0) | (options & ~partner ? APART : 0);
  });
  return supported(constraint, [...values.map((value, i) => open(value, axes[i])), ...couples]);
}
