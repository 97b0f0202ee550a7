import { DancingLinks } from 'dancing-links';
import { Random } from '../../src/core/shared/random.js';
import { highest } from '../../src/core/zebra/bits.js';
import { constraintsOf, freeLines } from '../../src/core/zebra/clues/constraint.js';
import { waysWithin } from '../../src/core/zebra/clues/ways.js';
import { columnsOf, assignmentsOf } from '../../src/core/zebra/encodings/assignments.js';
import type { Frame } from '../../src/core/zebra/frame.js';
import { FactSource } from '../../src/core/zebra/generator/fact-source.js';
import { clueMixFor } from '../../src/core/zebra/generator/clue-mix.js';
import { Grid } from '../../src/core/zebra/grid.js';
import type { NumberedFact } from '../../src/core/zebra/puzzle.js';

/** One constraint of a clue: some values, and each way of putting them in houses. */
interface Choice {
  readonly values: readonly number[];
  readonly ways: readonly (readonly number[])[];
}

interface Clue {
  readonly fact: NumberedFact;
  readonly choices: readonly Choice[];
}

/**
 * The usual way to make a puzzle: add true clues until `dancing-links` finds one solution, then
 * drop each that it can do without. It draws the same mix of clues as we do, and does not grade.
 */
export function baselineFacts(frame: Frame, seed: number): NumberedFact[] {
  const blank = Grid.of(frame);
  const source = new FactSource(frame, clueMixFor(frame, true, 'medium'), new Random(seed));
  let clues: Clue[] = [];
  do {
    const fact = source.next(() => true);
    const choices = constraintsOf(frame, fact, 0).map((constraint) => {
      const free = freeLines(frame, constraint);
      const ways = waysWithin(constraint.ways, blank.allowed(constraint));
      return {
        values: free.map((column) => constraint.values[column]),
        ways: ways.map((way) => free.map((column) => highest(way[column]))),
      };
    });
    clues.push({ fact, choices });
  } while (!isUnique(frame, clues));
  for (const clue of clues.toReversed()) {
    const rest = clues.filter((other) => other !== clue);
    if (isUnique(frame, rest)) clues = rest;
  }
  return clues.map(({ fact }) => fact);
}

/**
 * `dancing-links` has no colours. So a choice has a column for each of its values in each house,
 * which is covered either by the way that puts the value there or by the value's sitting elsewhere.
 * A clue about a single value only removes rows.
 */
function isUnique(frame: Frame, clues: readonly Clue[]): boolean {
  const { size } = frame;
  let columns = 2 * (frame.values.length - size);
  let assignments = assignmentsOf(frame);
  const rows: number[][] = [];
  const watchers = frame.values.map((): number[] => []);
  for (const { values, ways } of clues.flatMap(({ choices }) => choices)) {
    if (values.length === 1) {
      assignments = assignments.filter(
        ({ value, house }) => value !== values[0] || ways.some(([at]) => at === house),
      );
      continue;
    }
    const own = columns++;
    values.forEach((value, i) => watchers[value].push(columns + i * size));
    for (const way of ways) rows.push([own, ...way.map((house, i) => columns + i * size + house)]);
    columns += values.length * size;
  }
  for (const assignment of assignments) {
    const row = [...columnsOf(frame, assignment)];
    for (const first of watchers[assignment.value]) {
      for (let house = 0; house < size; house++)
        if (house !== assignment.house) row.push(first + house);
    }
    rows.push(row);
  }
  const solver = new DancingLinks<number>().createSolver({ columns });
  solver.addSparseConstraints(rows.map((columnIndices, data) => ({ data, columnIndices })));
  return solver.find(2).length === 1;
}
