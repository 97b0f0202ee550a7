import { numberFact } from '../zebra/naming.js';
import type { Puzzle } from '../zebra/puzzle.js';

/** Whether two puzzles have the same values and, clue for clue, the same facts. */
export function meanTheSame(one: Puzzle | undefined, other: Puzzle): boolean {
  return one !== undefined && meaningOf(one) === meaningOf(other);
}

function meaningOf({ street = false, categories, clues }: Puzzle): string {
  const lists = categories.map(({ name, values, amounts }) => [name, values, amounts]);
  const facts = clues.map((clue) =>
    clue.facts.map((fact) => {
      const { kind, values, by, gap, not } = numberFact(categories, fact);
      return [kind, kind === 'same' ? [...values].sort((a, b) => a - b) : values, by, gap, not];
    }),
  );
  return JSON.stringify([street, lists, facts]);
}
