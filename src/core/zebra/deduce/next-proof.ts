// Chooses the steps of one hint.
import type { Work } from '../../shared/work.js';
import type { Cell, Marks } from '../cell.js';
import type { Constraint } from '../clues/constraint.js';
import type { Frame } from '../frame.js';
import { Grid } from '../grid.js';
import { modelOf } from '../model.js';
import type { Puzzle } from '../puzzle.js';
import { stepsBehind } from './chain.js';
import type { Deduction } from './deduction.js';
import { effortOfAll, isPlace, StepSearch } from './easiest-value.js';
import { explain, explainOutright } from './explain.js';
import { applyStep, cellsMarkedBy, withMarksOf } from './statements.js';
import { findAll, SWEEPS, type Finding } from './techniques.js';

/** A hint as data. Each step rests only on the player's marks, its clues and the steps before it. */
export interface Proof {
  /** What follows at a glance from the marks. It counts as known, and is neither told nor marked. */
  readonly evident: readonly Deduction[];
  readonly steps: readonly Deduction[];
  /**
   * The one of the `steps` that the others lead to. Any after it place what is then evident.
   * There is none where the steps are clues that can be marked as they stand.
   */
  readonly goal?: Deduction;
}

/** A way to a value that takes more effort than this is given in several hints. */
const MOST_EFFORT = 9;
/** No part of such a way is slighter than this. */
const LEAST_EFFORT = 2;

/**
 * The way to the value that is easiest to place. Where the techniques reach none, it is the easiest
 * place to rule out. There is no proof once they find nothing, or the marks contradict the clues.
 */
export function* nextProof(puzzle: Puzzle, marks: Marks): Work<Proof | undefined> {
  const { frame, gridConstraints } = modelOf(puzzle);
  const constraints = gridConstraints.flat();
  const grid = Grid.of(frame, marks);
  if (grid.solved || grid.broken) return undefined;
  const evident = takeAll(grid, evidentFinding);

  // A player who keeps to the street has nowhere to put the other marks.
  const inStreet = (cells: Cell[]): boolean => cells.every((cell) => isPlace(frame, cell));
  const keepsToStreet = marks.size > 0 && inStreet([...marks.keys()]);
  const canKeep = (step: Deduction): boolean => !keepsToStreet || inStreet(cellsMarkedBy(step));

  const search = new StepSearch(frame, constraints, withMarksOf(marks, evident));
  const whole = yield* search.easiestValue();
  const way = whole ? firstStage(whole, canKeep) : wayToCross(frame, search.taken);
  const plain = plainClues(grid.copy(), constraints, canKeep);
  const usesPlain = way?.some(({ clues }) => plain.some((step) => clues.includes(step.clues[0])));
  const isPlain = way ? usesPlain && plain.length > 1 : plain.length > 0;
  const steps = isPlain ? plain : way;
  if (!steps) return undefined;
  for (const step of steps) applyStep(grid, step);
  return {
    evident,
    steps: [...steps, ...takeAll(grid, evidentPlace)],
    goal: isPlain ? undefined : steps.at(-1),
  };
}

function takeAll(grid: Grid, next: (grid: Grid) => Finding | undefined): Deduction[] {
  const steps: Deduction[] = [];
  for (let finding; !grid.broken && (finding = next(grid));) {
    steps.push(explain([grid], finding));
    applyStep(grid, steps[steps.length - 1]);
  }
  return steps;
}

/** Outside the street: the last cell of a line, and what a house says of the values in it. */
function evidentFinding(grid: Grid): Finding | undefined {
  const { size } = grid.frame;
  const isOutside = ({ value, category }: Finding): boolean => value >= size && category > 0;
  const lastCells = findAll(SWEEPS['last-cell'], grid, []);
  // A last place is the next hint, and until it is marked no link can rest on it.
  if (lastCells.length > 0) return lastCells.find(isOutside);
  return findAll(SWEEPS.link, grid, []).find((link) => 'via' in link && link.via < size);
}

/** A value with one place left, or one that has a ✓ with a value that is placed. */
function evidentPlace(grid: Grid): Finding | undefined {
  const { size } = grid.frame;
  const lastCells = findAll(SWEEPS['last-cell'], grid, []);
  const links = findAll(SWEEPS.link, grid, []).filter(
    (link) => 'via' in link && grid.tick(link.via, link.category),
  );
  return [...links, ...lastCells].find(({ value, category }) => value < size || category === 0);
}

/** A long way stops at a ✗ that the player can keep: the furthest within the limit, or the nearest. */
function firstStage(whole: Deduction[], canKeep: (step: Deduction) => boolean): Deduction[] {
  const total = effortOfAll(whole);
  if (total <= MOST_EFFORT) return whole;
  const stages = whole
    .filter((step) => step.no.length > 0 && canKeep(step))
    .map((step) => stepsBehind(whole, step.no))
    .filter((steps) => Math.min(effortOfAll(steps), total - effortOfAll(steps)) >= LEAST_EFFORT)
    .sort((a, b) => effortOfAll(a) - effortOfAll(b));
  return stages.findLast((steps) => effortOfAll(steps) <= MOST_EFFORT) ?? stages.at(0) ?? whole;
}

function wayToCross(frame: Frame, steps: readonly Deduction[]): Deduction[] | undefined {
  const step = steps.find(({ no }) => no.some((cell) => isPlace(frame, cell)));
  return step && stepsBehind(steps, step.no);
}

/** A step for each fact that can be marked as it stands, and is not yet. */
function plainClues(
  grid: Grid,
  constraints: readonly Constraint[],
  canKeep: (step: Deduction) => boolean,
): Deduction[] {
  const { frame } = grid;
  const steps: Deduction[] = [];
  for (const fact of new Set(constraints.map((each) => each.fact))) {
    const own = constraints.filter((each) => each.fact === fact);
    const findings = findAll(SWEEPS.outright, grid, own).filter((each) => isPlain(frame, each));
    if (findings.length === 0 || fact.deniedBy !== undefined) continue;
    if (findings.some(({ value, category, keep }) => !(grid.open(value, category) & keep))) break;
    const step = explainOutright(grid, own[0], findings);
    if (!canKeep(step)) continue;
    steps.push(step);
    applyStep(grid, step);
  }
  return steps;
}

/** The fact names one line or one cell, or offers a value a choice within one category. */
function isPlain({ categoryOf }: Frame, finding: Finding): boolean {
  if (!('constraint' in finding)) return false;
  const { part, isPlain } = finding.constraint;
  const [subject, ...choices] = part.values;
  return (
    isPlain ||
    (['either', 'among'].includes(part.kind) &&
      finding.value === subject &&
      choices.every((choice) => categoryOf[choice] === finding.category))
  );
}
