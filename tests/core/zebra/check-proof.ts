import assert from 'node:assert/strict';
import type { CellClaim, Claim, Inference, Proof } from '../../../src/core/zebra/proof/proof.js';
import type { Fact, NumberedFact, Puzzle, ValueName } from '../../../src/core/zebra/puzzle.js';
import { bruteForce } from './brute-force.js';

const answersByShape = new Map<string, boolean>();

/** Judges proofs by brute force. It takes only types from the engine. */
export class ProofChecker {
  private readonly size: number;

  constructor(private readonly puzzle: Puzzle) {
    this.size = puzzle.categories[0].values.length;
  }

  /** The conclusion follows from the cited facts and marks alone, and from no fewer. */
  checkGrounds({ facts, marks, conclusion }: Proof): void {
    const cited = [...facts.map(({ fact }) => fact), ...marks.map(factOf)];
    assert.ok(this.follows(conclusion, cited), 'the conclusion does not follow');
    cited.forEach((fact, index) => {
      const isSpare = this.follows(conclusion, cited.toSpliced(index, 1));
      assert.ok(!isSpare, `${JSON.stringify(this.named(fact))} is spare`);
    });
  }

  /** Each inference follows from its own premises, which are cited or were concluded before it. */
  checkInferences({ facts, marks, inferences, conclusion }: Proof): void {
    const brought = marks.filter(({ isTrue }) => isTrue).flatMap((mark) => this.crossesOf(mark));
    const start = [...facts.map(({ fact }) => fact), ...[...marks, ...brought].map(factOf)];
    const known = this.followThrough(inferences, new Set(start.map(keyOf)));
    assertKnown(conclusion, known);
  }

  private followThrough(inferences: readonly Inference[], start: Set<string>): Set<string> {
    const known = new Set(start);
    for (const inference of inferences) {
      const { rule, premises, conclusions } = inference;
      assertKnown(rule === 'stated' ? conclusions : premises, known);
      if (inference.rule === 'suppose') {
        const { supposed, clash } = inference;
        const within = new Set([supposed, ...premises].map((claim) => keyOf(factOf(claim))));
        assertKnown(clash.claims, this.followThrough(inference.inferences, within));
        assert.ok(!this.canAllHold(clash.claims.map(factOf)), 'the clash is none');
        assert.deepEqual(conclusions, [{ ...supposed, isTrue: !supposed.isTrue }]);
      } else if (rule !== 'stated') {
        assert.ok(this.follows(conclusions, premises.map(factOf)), `"${rule}" does not follow`);
      }
      for (const claim of conclusions) known.add(keyOf(factOf(claim)));
    }
    return known;
  }

  private follows(claims: readonly Claim[], facts: readonly NumberedFact[]): boolean {
    return claims.every(
      (claim) => !this.canAllHold([...facts, factOf({ ...claim, isTrue: !claim.isTrue })]),
    );
  }

  /** Marks alone have the same answer whatever their values are called, and most questions are such. */
  private canAllHold(facts: readonly NumberedFact[]): boolean {
    if (facts.some(({ kind }) => kind !== 'same')) return this.search(facts);
    const seen = facts.flatMap(({ values }) => values);
    const homes = seen.map((value) => Math.floor(value / this.size));
    const firsts = [seen, homes].map((list) => list.map((each) => list.indexOf(each)));
    const shape = JSON.stringify([this.size, firsts, facts.map(({ not }) => !not)]);
    const answer = answersByShape.get(shape) ?? this.search(facts);
    answersByShape.set(shape, answer);
    return answer;
  }

  /** The categories that no fact mentions are left out, since they can stand in any order. */
  private search(facts: readonly NumberedFact[]): boolean {
    const homesOf = ({ kind, values, by = 0, of }: NumberedFact): number[] =>
      of?.flatMap(homesOf) ?? [
        ...values.map((value) => Math.floor(value / this.size)),
        ...(kind === 'same' ? [] : [by]),
      ];
    const mentioned = new Set(facts.flatMap(homesOf));
    const categories = this.puzzle.categories.filter((_, index) => mentioned.has(index));
    const clues = [{ text: '', facts: facts.map((fact) => this.named(fact)) }];
    return bruteForce({ categories, clues }, 1).length > 0;
  }

  private named({ values, by, of, ...fact }: NumberedFact): Fact {
    const { categories } = this.puzzle;
    const nameOf = (value: number): ValueName => {
      const { name, values: labels } = categories[Math.floor(value / this.size)];
      return [name, labels[value % this.size]];
    };
    return {
      ...fact,
      values: values.map(nameOf),
      ...(by && { by: categories[by].name }),
      ...(of && { of: of.map((part) => this.named(part)) }),
    };
  }

  private crossesOf({ value, other }: CellClaim): CellClaim[] {
    const along = (fixed: number, moving: number): CellClaim[] =>
      Array.from({ length: this.size }, (_, index) => moving - (moving % this.size) + index)
        .filter((each) => each !== moving)
        .map((each) => ({ value: fixed, other: each, isTrue: false }));
    return [...along(value, other), ...along(other, value)];
  }
}

function factOf(claim: Claim): NumberedFact {
  const fact: NumberedFact =
    'part' in claim ? claim.part.fact : { kind: 'same', values: [claim.value, claim.other] };
  return { ...fact, not: !claim.isTrue };
}

function keyOf({ not = false, ...fact }: NumberedFact): string {
  return JSON.stringify([not, fact.kind === 'same' ? fact.values.toSorted() : fact]);
}

function assertKnown(claims: readonly Claim[], known: ReadonlySet<string>): void {
  for (const claim of claims) {
    assert.ok(known.has(keyOf(factOf(claim))), `${JSON.stringify(claim)} comes from nowhere`);
  }
}
