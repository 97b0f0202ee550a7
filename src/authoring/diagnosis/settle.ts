import type { Work } from '../../core/shared/work.js';
import type { Placement } from '../../core/zebra/cell.js';
import type { Frame } from '../../core/zebra/frame.js';
import type { NumberedFact } from '../../core/zebra/puzzle.js';
import { isUnique, type ClueSolver } from './clue-solver.js';

/** Facts to add to a puzzle that has many solutions. */
export interface Settlement {
  readonly facts: readonly NumberedFact[];
  /** With them there is one solution. Otherwise there is one fact, which only leaves fewer. */
  readonly settles: boolean;
}

/** For each clue that has any, the indices of its facts that came from a bare "left of". */
export type BareSides = readonly (readonly number[] | undefined)[];

/** How many solutions are looked at, at most. */
export const SAMPLE = 101;

const MOST_FACTS = 3;

/** Adds the fact that leaves the fewest solutions, until one is left. */
export function* settling(
  solver: ClueSolver,
  sample: readonly Placement[],
  wanted?: Placement,
): Work<Settlement> {
  const facts: NumberedFact[] = [];
  for (let left = sample; left.length > 1 && facts.length < MOST_FACTS;) {
    facts.push(yield* rarestFact(solver.model.frame, wanted ? [wanted, ...left] : left, wanted));
    const answer = yield* solver.solutions(solver.clues, SAMPLE, facts);
    if (isUnique(answer)) return { facts, settles: true };
    left = answer.placements;
  }
  return { facts: facts.slice(0, 1), settles: false };
}

/** The sets of clues in which "directly" would leave one solution: each clue alone, or else all. */
export function* findingDirectSides(
  solver: ClueSolver,
  bare: BareSides,
  wanted?: Placement,
): Work<number[][]> {
  const directFacts = (clue: number): NumberedFact[] =>
    solver.model.facts[clue].flatMap((fact, index) => {
      const { kind, not } = fact;
      const isBare = bare[clue]?.includes(index) && !not && (kind === 'before' || kind === 'after');
      return isBare ? { ...fact, kind: `just-${kind}` as const } : [];
    });
  function* settles(clues: readonly number[]): Work<boolean> {
    const found = yield* solver.solutions(solver.clues, 2, clues.flatMap(directFacts));
    return isUnique(found) && (!wanted || found.placements[0].join() === wanted.join());
  }

  const loose = solver.clues.filter((clue) => directFacts(clue).length > 0);
  const sets: number[][] = [];
  for (const clue of loose) if (yield* settles([clue])) sets.push([clue]);
  if (sets.length === 0 && loose.length > 1 && (yield* settles(loose))) sets.push(loose);
  return sets;
}

/** The plainest fact that is true of the fewest of these solutions, of at least one, and of `wanted`. */
function* rarestFact(
  frame: Frame,
  solutions: readonly Placement[],
  wanted?: Placement,
): Work<NumberedFact> {
  const amounts = frame.amounts[0];
  const rank = amounts?.map((amount) => amounts.filter((other) => other < amount).length);
  const relations: (readonly [NumberedFact['kind'], (a: number, b: number) => boolean])[] = [
    ['same', (a, b) => a === b],
  ];
  if (rank) {
    relations.push(['just-before', (a, b) => rank[a] + 1 === rank[b]]);
    relations.push(['before', (a, b) => rank[a] < rank[b]]);
  }
  // The first category comes last, since a clue that names the house gives the most away.
  const placed = frame.values.slice(frame.size);
  const others = [...placed, ...frame.valuesIn(0)];
  let best = { count: Infinity, fact: { kind: 'same', values: [] } as NumberedFact };
  for (const [kind, holds] of relations) {
    for (const b of kind === 'same' ? others : placed) {
      for (const a of placed) {
        if (wanted && !holds(wanted[a], wanted[b])) continue;
        let count = 0;
        for (const houses of solutions) if (holds(houses[a], houses[b])) count++;
        if (count > 0 && count < best.count) best = { count, fact: { kind, values: [a, b] } };
      }
      if (best.count === 1) return best.fact;
      yield;
    }
  }
  return best.fact;
}
