import type { Work } from '../../shared/work.js';
import { valuesOf, type Cell, type Marks } from '../cell.js';
import { KINDS } from '../clues/kinds.js';
import type { Deduction } from '../deduce/deduction.js';
import { nextDeduction, refutations } from '../deduce/next-deduction.js';
import type { Frame } from '../frame.js';
import { Grid } from '../grid.js';
import { modelOf } from '../model.js';
import type { Puzzle } from '../puzzle.js';
import { derive, type Means } from './derive.js';
import { follows } from './follows.js';
import { flattened, isAboutCell, turned } from './proof.js';
import type { CellClaim, ClueFact, Grounds, Inference, Proof } from './proof.js';

/** A supposition that takes more effort than this is held against a few others. */
const EASY_ENOUGH = 10;
const MOST_TRIED = 6;

export interface ProvedStep {
  readonly step: Deduction;
  readonly proof: Proof | undefined;
}

/** The easiest step from the player's marks, with its proof. */
export function* nextProof(puzzle: Puzzle, marks: Marks): Work<ProvedStep | undefined> {
  const first = yield* nextDeduction(puzzle, marks);
  if (!first) return undefined;
  yield;
  let best = { step: first, proof: yield* proving(puzzle, marks, first) };
  if (first.technique !== 'suppose' || effortOf(best.proof) <= EASY_ENOUGH) return best;
  const { frame, gridConstraints } = modelOf(puzzle);
  const all = yield* refutations(Grid.of(frame, marks), gridConstraints.flat());
  for (const step of all.slice(1, MOST_TRIED)) {
    const proof = yield* proving(puzzle, marks, step);
    if (effortOf(proof) < effortOf(best.proof)) best = { step, proof };
  }
  return best;
}

/** Proves the move of a step from these marks. Grounds that contradict each other give no proof. */
export function* proving(puzzle: Puzzle, marks: Marks, step: Deduction): Work<Proof | undefined> {
  const { frame } = modelOf(puzzle);
  const conclusion = moveOf(step);
  const facts = factsOf(step);
  const from = (cells: readonly Cell[]): Work<Proof | undefined> => {
    const claims = cells.map((cell) => claimAbout(cell, marks.get(cell) === 'yes'));
    return minimalProof(frame, { facts, marks: claims }, conclusion);
  };
  // Other marks than the step's own often give a shorter proof, but not always.
  const fromAll = yield* from([...marks.keys()]);
  if (effortOf(fromAll) === 1) return fromAll;
  return easiestOf([fromAll, yield* from(step.because)]);
}

function* minimalProof(
  frame: Frame,
  grounds: Grounds,
  conclusion: readonly CellClaim[],
): Work<Proof | undefined> {
  const proof = yield* plainestProof(frame, grounds, conclusion);
  if (!proof) return undefined;
  const needed = yield* withoutSpares(frame, proof);
  return needed === proof ? proof : ((yield* minimalProof(frame, needed, conclusion)) ?? proof);
}

/** The marks that a step makes, each said of the value that the step is about. */
export function moveOf({ yes, no, conclusions }: Deduction): CellClaim[] {
  const claims = [...yes, ...no].map((cell) => claimAbout(cell, yes.includes(cell)));
  return claims.map((claim) =>
    conclusions.some(({ value }) => value === claim.value) ? claim : turned(claim),
  );
}

function claimAbout(cell: Cell, isTrue: boolean): CellClaim {
  const [other, value] = valuesOf(cell);
  return { value, other, isTrue };
}

function factsOf(step: Deduction): ClueFact[] {
  if (step.technique !== 'suppose') {
    return 'fact' in step ? [{ clue: step.clues[0], fact: step.fact }] : [];
  }
  const { chain, contradiction } = step;
  const facts = [
    ...chain.flatMap(factsOf),
    ...(contradiction.type === 'broken-clue' ? [contradiction] : []),
  ];
  return [...new Map(facts.map(({ clue, fact }) => [fact, { clue, fact }])).values()];
}

function* plainestProof(
  frame: Frame,
  grounds: Grounds,
  conclusion: readonly CellClaim[],
): Work<Proof | undefined> {
  const by = (reach: Means['reach'], depth = 1): Work<Proof | undefined> =>
    derive(frame, grounds, conclusion, { reach, depth });
  const usual = yield* by('one-line');
  if (effortOf(usual) <= 2) return usual;
  const flat = easiestOf([yield* by('ticks'), usual, yield* by('all-marks')]);
  return flat ?? (yield* by('all-marks', Infinity));
}

function easiestOf(proofs: readonly (Proof | undefined)[]): Proof | undefined {
  return proofs.reduce((a, b) => (effortOf(b) < effortOf(a) ? b : a));
}

/** About how many things a reader has to check. */
function effortOf(proof: Proof | undefined): number {
  if (!proof) return Infinity;
  const weightOf = (inference: Inference): number => {
    const crossed = inference.premises.filter(isAboutCell).filter(({ isTrue }) => !isTrue);
    const lines = new Set(crossed.map(({ value }) => value)).size;
    switch (inference.rule) {
      case 'suppose':
        return 3;
      case 'test':
        return 1 + lines;
      case 'narrow': {
        const { kind, of } = inference.source.part.fact;
        if (!KINDS[kind].ordered && !of) return 2;
        return (
          1 + lines ** (inference.conclusions.length === 1 && crossed.length <= 3 && !of ? 2 : 3)
        );
      }
      default:
        return 1;
    }
  };
  return flattened(proof.inferences).reduce((sum, inference) => sum + weightOf(inference), 0);
}

/** The same grounds if each is needed, or else fewer from which the conclusion still follows. */
function* withoutSpares(frame: Frame, proof: Proof): Work<Grounds> {
  function* isEnough(grounds: Grounds): Work<boolean> {
    for (const claim of proof.conclusion)
      if (!(yield* follows(frame, grounds, claim))) return false;
    return true;
  }
  let kept: Grounds = proof;
  for (const ground of [...proof.facts, ...proof.marks]) {
    const rest = {
      facts: kept.facts.filter((each) => each !== ground),
      marks: kept.marks.filter((each) => each !== ground),
    };
    if (yield* isEnough(rest)) kept = rest;
    yield;
  }
  return kept;
}
