import { gridConstraintsOf, constraintsOf, type Constraint } from './clues/constraint.js';
import { Frame } from './frame.js';
import { numberFact } from './naming.js';
import type { NumberedFact, Puzzle } from './puzzle.js';

/** A puzzle in numbers. */
export interface Model {
  readonly frame: Frame;
  /** For each clue, its facts. */
  readonly facts: readonly (readonly NumberedFact[])[];
  /** For each clue, the constraints that are all true just when it is. */
  readonly constraints: readonly (readonly Constraint[])[];
}

export interface NamedModel extends Model {
  readonly puzzle: Puzzle;
  /** For each clue, its constraints for reasoning on the grid. */
  readonly gridConstraints: Model['constraints'];
}

const models = new WeakMap<Puzzle, NamedModel>();

/** For a puzzle that `checkUnworded` or the generator gave. It is kept, so the puzzle must not change. */
export function modelOf(puzzle: Puzzle): NamedModel {
  const model = models.get(puzzle) ?? numbered(puzzle);
  models.set(puzzle, model);
  return model;
}

function numbered(puzzle: Puzzle): NamedModel {
  const { categories, clues } = puzzle;
  const frame = new Frame(
    categories[0].values.length,
    categories.map(({ amounts }) => amounts),
    categories.flatMap(({ ring }, index) => (ring ? index : [])),
  );
  const facts = clues.map((clue) => clue.facts.map((fact) => numberFact(categories, fact)));
  let forGrid: Model['constraints'] | undefined;
  return {
    puzzle,
    ...modelOfFacts(frame, facts),
    // Made on demand, since the solver and the encodings do without them.
    get gridConstraints() {
      return (forGrid ??= facts.map((all, clue) =>
        all.flatMap((fact) => gridConstraintsOf(frame, fact, clue)),
      ));
    },
  };
}

export function modelOfFacts(frame: Frame, facts: Model['facts']): Model {
  const constraints = facts.map((all, clue) =>
    all.flatMap((fact) => constraintsOf(frame, fact, clue)),
  );
  return { frame, facts, constraints };
}
