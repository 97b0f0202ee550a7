import type { Work } from '../../shared/work.js';
import { valuesOf, type Cell, type Marks } from '../cell.js';
import { KINDS } from '../clues/kinds.js';
import type { Deduction } from '../deduce/deduction.js';
import type { Frame } from '../frame.js';
import { modelOf } from '../model.js';
import type { Puzzle } from '../puzzle.js';
import { derive, type Means } from './derive.js';
import { follows } from './follows.js';
import { flattened, isAboutCell, turned } from './proof.js';
import type { CellClaim, ClueFact, Grounds, Inference, Proof } from './proof.js';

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
  if (fromAll?.inferences.length === 1 && fromAll.inferences[0].rule !== 'suppose') return fromAll;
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
  if (usual && effortOf(usual) <= 2) return usual;
  const flat = easiestOf([yield* by('ticks'), usual, yield* by('all-marks')]);
  return flat ?? (yield* by('all-marks', Infinity));
}

function easiestOf(proofs: readonly (Proof | undefined)[]): Proof | undefined {
  return proofs.filter((proof) => proof !== undefined).sort((a, b) => effortOf(a) - effortOf(b))[0];
}

/** About how many things a reader has to check. */
function effortOf({ inferences }: Proof): number {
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
  return flattened(inferences).reduce((sum, inference) => sum + weightOf(inference), 0);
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
