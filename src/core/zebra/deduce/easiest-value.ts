// Searches for the value that takes the least effort to place, with the techniques that grade a puzzle.
import type { Work } from '../../shared/work.js';
import { isSingle } from '../bits.js';
import { cellOf, valuesOf, type Cell, type Marks } from '../cell.js';
import type { Constraint } from '../clues/constraint.js';
import { Grid } from '../grid.js';
import type { Frame } from '../frame.js';
import { refutations } from './chain.js';
import type { Deduction } from './deduction.js';
import { explain } from './explain.js';
import { applyStep, cellsMarkedBy, type Past } from './statements.js';
import { findAll, SWEEPS, type Finding } from './techniques.js';

/** A step that the search has found. */
interface Candidate {
  readonly step: Deduction;
  /** What the step was made from, so that it can be made again for fewer of its marks. */
  readonly source?: { readonly finding: Finding; readonly past: Past };
  /** The candidates that it rests on, at any depth. */
  readonly needs: ReadonlySet<Candidate>;
  /** Its own effort and theirs. */
  readonly effort: number;
}

/** Steps whose efforts are this close are taken in one round. */
const SAME_EFFORT = 0.5;

/** Takes steps from some marks, always those that need the least effort in all. */
export class StepSearch {
  /** The steps that were taken, in order. */
  readonly taken: Deduction[] = [];

  readonly #grid: Grid;
  #past: Past;
  readonly #makers = new Map<Cell, Candidate>();

  constructor(
    frame: Frame,
    private readonly constraints: readonly Constraint[],
    private readonly marks: Marks,
  ) {
    this.#grid = Grid.of(frame, marks);
    this.#past = [this.#grid.copy()];
  }

  /** The steps that place the easiest value, if the techniques reach one. The last places it. */
  *easiestValue(): Work<Deduction[] | undefined> {
    let best: Deduction[] | undefined;
    let guesses: Deduction[] = [];
    while (!this.#grid.broken) {
      const direct = this.#directCandidates();
      if (!direct) return undefined;
      guesses = guesses.filter((guess) => this.#isNews(guess));
      if (direct.length + guesses.length === 0 && !best)
        guesses = yield* refutations(this.#grid.copy(), this.constraints);

      const others: Candidate[] = [];
      for (const candidate of [...direct, ...guesses.map((guess) => this.#candidateOf(guess))]) {
        if (!placesValue(this.#grid.frame, candidate.step)) others.push(candidate);
        else {
          const steps = this.#stepsFor(candidate);
          if (!best || effortOfAll(steps) < effortOfAll(best)) best = steps;
        }
      }
      const least = others.reduce((min, { effort }) => Math.min(min, effort), Infinity);
      if (least >= (best ? effortOfAll(best) : Infinity)) return best;
      others.sort((a, b) => a.effort - b.effort);
      this.#take(others.filter(({ effort }) => effort < least + SAME_EFFORT));
      yield;
    }
    return undefined;
  }

  /** There are none where the marks or the clues contradict each other. */
  #directCandidates(): Candidate[] | undefined {
    const grid = this.#grid;
    const past = this.#past;
    // "Ada has the cat" carries Ada's house over to the cat in one step, with no mark between.
    const constraints = this.constraints.map((constraint) => {
      const { kind, values } = constraint.part;
      const carries = kind === 'same' && values.every((value) => value >= grid.frame.size);
      return carries ? { ...constraint, isPlain: false } : constraint;
    });
    const findings = Object.values(SWEEPS).flatMap((sweep) => findAll(sweep, grid, constraints));
    if (findings.some(({ value, category, keep }) => !(grid.open(value, category) & keep)))
      return undefined;
    return findings.flatMap((finding) => {
      const step = explain(past, finding);
      const isRepeat = step.premises.length === 0 && step.technique !== 'outright';
      // A line with one cell left counts as a ✓ only once that has been marked.
      const isReady = step.because.every((cell) => this.marks.has(cell) || this.#makers.has(cell));
      return isReady && !isRepeat ? this.#candidateOf(step, { finding, past }) : [];
    });
  }

  #candidateOf(step: Deduction, source?: Candidate['source']): Candidate {
    const makers = step.because.flatMap((cell) => this.#makers.get(cell) ?? []);
    const needs = new Set(makers.flatMap((maker) => [maker, ...maker.needs]));
    const effort = effortOfAll([step, ...[...needs].map((each) => each.step)]);
    return { step, source, needs, effort };
  }

  #isNews({ yes, no }: Deduction): boolean {
    const grid = this.#grid;
    const { categoryOf, bitOf } = grid.frame;
    return (
      yes.map(valuesOf).some(([a, b]) => !grid.tick(a, categoryOf[b])) ||
      no.map(valuesOf).some(([a, b]) => grid.open(a, categoryOf[b]) & bitOf[b])
    );
  }

  #take(candidates: readonly Candidate[]): void {
    for (const candidate of candidates) {
      const { step } = candidate;
      if (!this.#isNews(step)) continue;
      applyStep(this.#grid, step);
      this.taken.push(step);
      for (const cell of cellsMarkedBy(step))
        if (!this.#makers.has(cell)) this.#makers.set(cell, candidate);
    }
    this.#past = [...this.#past, this.#grid.copy()];
  }

  /** Each step marks no more than is used, and comes just before the first that uses it. */
  #stepsFor(goal: Candidate): Deduction[] {
    const used = new Set(goal.step.because);
    const trimmed = new Map([[goal, goal.step]]);
    for (const candidate of [...new Set(this.#makers.values())].reverse()) {
      const cells = [...used].filter((cell) => this.#makers.get(cell) === candidate);
      if (cells.length === 0) continue;
      const step = trimmedTo(candidate, cells);
      trimmed.set(candidate, step);
      for (const cell of step.because) used.add(cell);
    }
    const steps = new Set<Deduction>();
    const visit = (candidate?: Candidate): void => {
      const step = candidate && trimmed.get(candidate);
      if (!step || steps.has(step)) return;
      for (const cell of step.because) visit(this.#makers.get(cell));
      steps.add(step);
    };
    visit(goal);
    return [...steps];
  }
}

/** A step for only some of its ✗ marks, which often needs fewer premises. */
function trimmedTo({ step, source }: Candidate, cells: readonly Cell[]): Deduction {
  if (!source || step.technique === 'pair' || cells.length >= step.no.length) return step;
  const { finding, past } = source;
  const { frame } = past[0];
  const keep = frame
    .valuesIn(finding.category)
    .filter((other) => !cells.includes(cellOf(finding.value, other)))
    .reduce((bits, other) => bits | frame.bitOf[other], 0);
  return isSingle(keep) ? step : explain(past, { ...finding, keep });
}

/** Whether a cell lies against the first category: in the street, or in the table of answers. */
export function isPlace({ size }: Frame, cell: Cell): boolean {
  return valuesOf(cell)[0] < size;
}

function placesValue(frame: Frame, { yes }: Deduction): boolean {
  return yes.some((cell) => isPlace(frame, cell));
}

export function effortOfAll(steps: readonly Deduction[]): number {
  return steps.reduce((sum, step) => sum + effortOf(step), 0);
}

/** About how many things a person has to check. */
function effortOf(step: Deduction): number {
  switch (step.technique) {
    case 'last-cell':
      return 0.6;
    case 'link':
      return 1.1;
    case 'no-overlap':
      return 2.5;
    case 'pair':
      return 3;
    case 'suppose':
      return 3 + effortOfAll(step.chain);
    default: {
      const openLines = step.premises.filter(({ relation }) => relation !== 'is').length;
      // A compound clue with no mark to start from has to be taken case by case.
      const cases = step.fact.of && step.premises.length === 0 ? 2 : 0;
      return 1 + 0.4 * openLines ** 2 + cases;
    }
  }
}
