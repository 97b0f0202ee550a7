import assert from 'node:assert/strict';
import { cellOf, valuesOf, type Cell, type Marks } from '../../../src/core/zebra/cell.js';
import type { Deduction, Statement } from '../../../src/core/zebra/deduce/deduction.js';
import type { Proof } from '../../../src/core/zebra/deduce/next-proof.js';
import type { Fact, NumberedFact, Puzzle, ValueName } from '../../../src/core/zebra/puzzle.js';
import { bruteForce } from './brute-force.js';

const answersByShape = new Map<string, boolean>();

/** Judges proofs by brute force. It takes only types and the numbers of cells from the engine. */
export class ProofChecker {
  private readonly size: number;

  constructor(private readonly puzzle: Puzzle) {
    this.size = puzzle.categories[0].values.length;
  }

  /** Each step follows from what it cites, which was marked or concluded before it. */
  check({ evident, steps }: Proof, marks: Marks): void {
    for (const { clues } of evident) assert.deepEqual(clues, [], 'a clue is not evident');
    this.followThrough([...evident, ...steps], marks);
  }

  /** The goal rests on every step before it. */
  checkNothingSpare({ steps, goal }: Proof): void {
    steps.slice(0, goal ? steps.indexOf(goal) : 0).forEach(({ yes, no }, index) => {
      const later = steps.slice(index + 1).flatMap(({ because }) => because);
      assert.ok(
        [...yes, ...no].some((cell) => later.includes(cell)),
        'a step is spare',
      );
    });
  }

  private followThrough(steps: readonly Deduction[], start: Marks): Marks {
    const known = new Map(start);
    for (const step of steps) {
      const { technique, because, premises, conclusions, yes, no } = step;
      for (const cell of because) assert.ok(known.has(cell), 'a mark comes from nowhere');
      const cited = because.map((cell) => factOfMark(cell, known.get(cell) === 'yes'));
      const [given, drawn] = [premises, conclusions].map((each) => each.flatMap(factsOf));
      assert.ok(this.follow(given, cited), 'a premise does not follow');
      if (step.technique === 'suppose') this.checkGuess(step, known);
      else {
        const facts = 'fact' in step ? [step.fact] : [];
        assert.ok(this.follow(drawn, [...facts, ...given]), `"${technique}" does not follow`);
      }
      const made = [...yes, ...no].map((cell) => factOfMark(cell, yes.includes(cell)));
      assert.ok(this.follow(made, drawn), 'the move does not follow');
      for (const cell of no) known.set(cell, 'no');
      for (const cell of yes) known.set(cell, 'yes');
    }
    return known;
  }

  /** The chain starts from the cited marks and the guess alone, and ends in a real contradiction. */
  private checkGuess(guess: Extract<Deduction, { technique: 'suppose' }>, known: Marks): void {
    const { supposed, chain, contradiction, because, conclusions } = guess;
    assert.deepEqual(conclusions, [{ ...supposed, relation: 'is-not' }]);
    const start = new Map([...known].filter(([cell]) => because.includes(cell)));
    start.set(cellOf(supposed.value, supposed.others[0]), 'yes');
    this.followThrough(chain, start);
    const ends = [
      ...[...start].map(([cell, mark]) => factOfMark(cell, mark === 'yes')),
      ...chain.flatMap((step) => step.conclusions).flatMap(factsOf),
      ...(contradiction.type === 'broken-clue' ? [contradiction.fact] : []),
    ];
    assert.ok(!this.canAllHold(ends), 'the clash is none');
  }

  private follow(wanted: readonly NumberedFact[], facts: readonly NumberedFact[]): boolean {
    return wanted.every((fact) => !this.canAllHold([...facts, { ...fact, not: !fact.not }]));
  }

  /** Marks alone have the same answer whatever their values are called, and most questions are such. */
  private canAllHold(facts: readonly NumberedFact[]): boolean {
    if (facts.some(({ kind }) => kind !== 'same' && kind !== 'among')) return this.search(facts);
    const seen = facts.flatMap(({ values }) => values);
    const homes = seen.map((value) => Math.floor(value / this.size));
    const firsts = [seen, homes].map((list) => list.map((each) => list.indexOf(each)));
    const shape = JSON.stringify([
      this.size,
      firsts,
      facts.map(({ not, values }) => [!not, values.length]),
    ]);
    const answer = answersByShape.get(shape) ?? this.search(facts);
    answersByShape.set(shape, answer);
    return answer;
  }

  /** The categories that no fact mentions are left out, since they can stand in any order. */
  private search(facts: readonly NumberedFact[]): boolean {
    const homesOf = ({ kind, values, by = 0, of }: NumberedFact): number[] =>
      of?.flatMap(homesOf) ?? [
        ...values.map((value) => Math.floor(value / this.size)),
        ...(kind === 'same' || kind === 'among' ? [] : [by]),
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
}

function factOfMark(cell: Cell, isTrue: boolean): NumberedFact {
  return { kind: 'same', values: valuesOf(cell), not: !isTrue };
}

function factsOf({ value, relation, others }: Statement): NumberedFact[] {
  if (relation === 'is-one-of') return [{ kind: 'among', values: [value, ...others] }];
  return others.map((other) => factOfMark(cellOf(value, other), relation === 'is'));
}
