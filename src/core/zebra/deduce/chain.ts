import type { Work } from '../../shared/work.js';
import { cellOf, type Cell } from '../cell.js';
import type { Constraint } from '../clues/constraint.js';
import type { Grid } from '../grid.js';
import type { Contradiction, Deduction, Statement } from './deduction.js';
import { explain, premisesFor } from './explain.js';
import { bitsOf, cellsMarkedBy, marksBehind, reasoningOf, type Past } from './statements.js';
import { refute, suppositions } from './suppose.js';
import type { Finding } from './techniques.js';

interface Ending {
  readonly contradiction: Contradiction;
  readonly because: readonly Cell[];
  /** The step that clashes, if one does. */
  readonly last?: Deduction;
}

type Refutation = Extract<Deduction, { technique: 'suppose' }>;

/** Every supposition that soon fails, on a grid where nothing simpler is left. The shortest comes first. */
export function* refutations(grid: Grid, constraints: readonly Constraint[]): Work<Refutation[]> {
  const steps: Refutation[] = [];
  for (const [value, other] of suppositions(grid, constraints)) {
    const waves = refute(grid, constraints, value, other);
    if (waves) steps.push(explainRefutation(grid, value, other, waves));
    yield;
  }
  return steps.sort((a, b) => a.chain.length - b.chain.length);
}

/** Tells a refutation as a chain, with only the steps that the contradiction rests on. */
function explainRefutation(
  start: Grid,
  value: number,
  other: number,
  waves: readonly (readonly Finding[])[],
): Refutation {
  const steps: Deduction[] = [];
  const { contradiction, because, last } = replay(start, value, other, waves, steps);
  const goals = [...because, ...(last?.because ?? [])];
  const leading = stepsBehind(steps, goals);
  const chain = last ? [...leading, last] : leading;
  const made = new Set([cellOf(value, other), ...leading.flatMap(cellsMarkedBy)]);
  const used = new Set([...leading.flatMap((step) => step.because), ...goals]);
  const clues = new Set(chain.flatMap((step) => step.clues));
  if (contradiction.type === 'broken-clue') clues.add(contradiction.clue);
  const supposed: Statement = { value, relation: 'is', others: [other] };
  return {
    technique: 'suppose',
    supposed,
    chain,
    contradiction,
    ...reasoningOf([start], [...clues], [], [{ ...supposed, relation: 'is-not' }]),
    because: [...used].filter((cell) => !made.has(cell)),
  };
}

/** Those of the steps that make the marks in `goals`, those that they rest on, and so on. */
export function stepsBehind(steps: readonly Deduction[], goals: readonly Cell[]): Deduction[] {
  const makers = new Map<Cell, Deduction>();
  for (const step of steps.toReversed())
    for (const cell of cellsMarkedBy(step)) makers.set(cell, step);
  const needed = new Set(goals.map((cell) => makers.get(cell)));
  for (const step of needed) for (const cell of step?.because ?? []) needed.add(makers.get(cell));
  return steps.filter((step) => needed.has(step));
}

/** Makes the findings one by one, adding each to `steps`, up to the first contradiction. */
function replay(
  start: Grid,
  value: number,
  other: number,
  waves: readonly (readonly Finding[])[],
  steps: Deduction[],
): Ending {
  const grid = start.copy();
  const past = [start];
  grid.join(value, other);
  for (const wave of waves) {
    past.push(grid.copy());
    const failure = wave.find(({ keep }) => keep === 0);
    if (failure && 'constraint' in failure) {
      const { clue, fact } = failure.constraint;
      const because = marksBehind(past, premisesFor(grid, failure.constraint, 'all-marks', 0, 0));
      return { contradiction: { type: 'broken-clue', clue, fact }, because };
    }
    for (const finding of wave) {
      if (!grid.gains(finding.value, finding.category, finding.keep)) continue;
      const step = explain(past, finding);
      const known = opposite(grid, step.conclusions[0]);
      if (known) {
        const because = marksBehind([...past, grid], [known]);
        return { contradiction: { type: 'clash', known }, because, last: step };
      }
      steps.push(step);
      grid.narrow(finding.value, finding.category, finding.keep);
      if (grid.broken) return emptyLine([...past, grid]);
    }
  }
  return emptyLine([...past, grid]);
}

/** The mark on the grid that a conclusion goes against. */
function opposite(grid: Grid, conclusion: Statement): Statement | undefined {
  const { value, relation, others } = conclusion;
  const category = grid.frame.categoryOf[others[0]];
  if (grid.open(value, category) & bitsOf(grid, conclusion)) return undefined;
  const tick = grid.tick(value, category);
  if (tick) return { value, relation: 'is', others: grid.frame.valuesIn(category, tick) };
  return relation === 'is' ? { value, relation: 'is-not', others } : undefined;
}

function emptyLine(past: Past): Ending {
  const grid = past[past.length - 1];
  for (const value of grid.frame.values) {
    for (let category = 0; category < grid.frame.categories; category++) {
      if (grid.open(value, category)) continue;
      const others = grid.frame.valuesIn(category);
      return {
        contradiction: { type: 'empty-line', value, category },
        because: marksBehind(past, [{ value, relation: 'is-not', others }]),
      };
    }
  }
  throw new Error('A refutation must end in a contradiction.');
}
