import { range } from '../../shared/range.js';
import { isSingle, membersOf, type Bits } from '../bits.js';
import { supported, type Constraint } from '../clues/constraint.js';
import { TOGETHER } from '../clues/ways.js';
import type { Grid, View } from '../grid.js';
import type { NumberedFact } from '../puzzle.js';
import type { Deduction, Grounds, Statement } from './deduction.js';
import { bitsOf, reasoningOf, statementOf, type Past } from './statements.js';
import { CLUE_VIEWS, type Finding } from './techniques.js';

/** Turns a finding into a step that a person can follow: what it rests on, and no more. */
export function explain(past: Past, finding: Finding): Deduction {
  const grid = past[past.length - 1];
  const { frame } = grid;
  const { value, category, keep } = finding;
  const conclusion = conclusionOf(grid, finding);
  const step = (
    grounds: Grounds,
    premises: Statement[],
    conclusions = [conclusion],
  ): Deduction => ({
    ...grounds,
    ...reasoningOf(
      past,
      'constraint' in finding ? [finding.constraint.clue] : [],
      premises,
      conclusions,
    ),
  });
  const optionsOf = (subject: number, across: number): Statement =>
    statementOf(grid, subject, across, grid.open(subject, across), frame.all);

  switch (finding.technique) {
    case 'outright':
    case 'clue-placed':
    case 'clue-options': {
      const { technique, constraint, column } = finding;
      const view = CLUE_VIEWS[technique];
      const wanted =
        column < constraint.values.length
          ? bitsOf(grid, conclusion)
          : supported(constraint, grid.allowed(constraint, view))[column];
      return step(
        { technique, fact: constraint.fact },
        premisesFor(grid, constraint, view, column, wanted),
      );
    }
    case 'last-cell': {
      const others = frame.valuesIn(category, frame.all & ~keep);
      return step({ technique: 'last-cell' }, [{ value, relation: 'is-not', others }]);
    }
    case 'link': {
      const { via } = finding;
      return step({ technique: 'link', via }, [
        { value, relation: 'is', others: [via] },
        { ...conclusion, value: via },
      ]);
    }
    case 'pair': {
      const across = frame.categoryOf[value];
      const [a, b] = frame.valuesIn(category, keep);
      const [x, y] = frame.valuesIn(across, finding.options);
      return step(
        { technique: 'pair', values: [a, b], options: [x, y] },
        [optionsOf(a, across), optionsOf(b, across)],
        [x, y]
          .filter((option) => grid.gains(option, category, keep))
          .map((option) => conclusionOf(grid, { ...finding, value: option })),
      );
    }
    case 'no-overlap': {
      const { other, across } = finding;
      return step({ technique: 'no-overlap', category: across }, [
        optionsOf(value, across),
        optionsOf(other, across),
      ]);
    }
  }
}

/** What one fact says outright comes as one step, so that the player reads it once. */
export function explainOutright(
  grid: Grid,
  { fact, clue }: Constraint,
  findings: readonly Finding[],
  mostConclusions = Infinity,
): Deduction {
  const marked = grid.copy();
  const conclusions: Statement[] = [];
  for (const finding of findings) {
    const { value, category, keep } = finding;
    const isNews =
      'constraint' in finding &&
      finding.constraint.fact === fact &&
      marked.gains(value, category, keep);
    if (!isNews || conclusions.length === mostConclusions) continue;
    conclusions.push(conclusionOf(marked, finding));
    marked.narrow(value, category, keep);
  }
  const reasoning = reasoningOf([grid], [clue], [], conclusions);
  return { technique: 'outright', fact, ...reasoning, no: [...new Set(reasoning.no)] };
}

/** What on the grid leaves `fact`, whose constraints are among these, no way to be true. */
export function premisesOfBreach(
  grid: Grid,
  constraints: readonly Constraint[],
  fact: NumberedFact,
): Statement[] {
  const broken = constraints.find(
    (each) => each.fact === fact && supported(each, grid.allowed(each))[0] === 0,
  );
  return broken ? premisesFor(grid, broken, 'all-marks', 0, 0) : [];
}

function conclusionOf(grid: Grid, { value, category, keep }: Finding): Statement {
  return statementOf(grid, value, category, keep, grid.open(value, category) & ~keep);
}

/** As little of the grid as it takes for a constraint to leave no more than `wanted` in a column. */
export function premisesFor(
  grid: Grid,
  constraint: Constraint,
  view: View,
  target: number,
  wanted: Bits,
): Statement[] {
  const { values, axes, couples } = constraint;
  const width = values.length + couples.length;
  const blank = grid.allowed(constraint, 'no-marks');
  const marked = grid.allowed(constraint, view);
  const needed = [...marked];
  const forget = (column: number, bits: Bits): void => {
    const before = needed[column];
    needed[column] |= bits;
    if (supported(constraint, needed)[target] & ~wanted) needed[column] = before;
  };
  // The line in question goes first: it is better to reason about it than from it.
  for (const column of [target, ...range(width)]) forget(column, blank[column]);
  values.forEach((_, column) => {
    if (isSingle(marked[column])) return;
    for (const index of membersOf(blank[column] & ~needed[column])) forget(column, 1 << index);
  });

  return range(width)
    .filter((column) => needed[column] !== blank[column])
    .map((column): Statement => {
      if (column < values.length) {
        const crossed = blank[column] & ~needed[column];
        return statementOf(grid, values[column], axes[column], marked[column], crossed);
      }
      const [i, j] = couples[column - values.length];
      const relation = needed[column] === TOGETHER ? 'is' : 'is-not';
      return { value: values[i], relation, others: [values[j]] };
    });
}
