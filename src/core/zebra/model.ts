import { gridConstraintsOf, constraintsOf, type Constraint } from './clues/constraint.js';
import { Frame } from './frame.js';
import { numberFact } from './naming.js';
import { checkUnworded } from './puzzle-json.js';
import type { NumberedFact, Puzzle, PuzzleInput } from './puzzle.js';

/** A puzzle in numbers. */
export interface Model {
  readonly frame: Frame;
  /** For each clue, its facts. */
  readonly facts: readonly (readonly NumberedFact[])[];
  /** For each clue, the constraints that are all true just when it is. */
  readonly constraints: readonly (readonly Constraint[])[];
}

export interface NamedModel extends Model {
  /** As `checkUnworded` gives it. */
  readonly puzzle: Puzzle;
  /** For each clue, its constraints for reasoning on the grid. */
  readonly gridConstraints: Model['constraints'];
}

const models = new WeakMap<Puzzle, NamedModel>();

/** Checks and compiles a puzzle, or recalls having done so: a puzzle in play never changes. */
export function modelOf(puzzle: Puzzle): NamedModel {
  const model = models.get(puzzle) ?? compile(puzzle);
  models.set(puzzle, model);
  return model;
}

/** Compiles afresh, for callers outside a game, who may have edited the puzzle since last time. */
export function compile(data: PuzzleInput): NamedModel {
  const puzzle = checkUnworded(data);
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
