import { DIFFICULTIES, type Difficulty } from '../../shared/difficulty.js';
import type { Random } from '../../shared/random.js';
import type { Work } from '../../shared/work.js';
import type { Placement } from '../cell.js';
import type { Constraint } from '../clues/constraint.js';
import { Frame } from '../frame.js';
import { Grid } from '../grid.js';
import { modelOfFacts } from '../model.js';
import type { NumberedFact } from '../puzzle.js';
import { solvingModel } from '../solve-model.js';
import { FactSource } from './fact-source.js';
import { grading } from './grade.js';
import { gradedDraft } from './graded-draft.js';
import { constraintsIn, type Candidate } from './prune.js';
import { clueMixFor } from './clue-mix.js';
import { STRICT_SIZE, strictDraft } from './strict-draft.js';
import type { Supposing } from './supposing.js';

export interface FactOrder {
  readonly size: number;
  /** For each category, the first included: its amounts, ascending, if it is ordered. */
  readonly amounts: readonly (readonly number[] | undefined)[];
  readonly street: boolean;
  readonly difficulty: Difficulty;
  readonly random: Random;
  /** Needed at the expert level. */
  readonly supposing?: Supposing;
}

export interface GeneratedFacts {
  /** One for each clue. */
  readonly facts: readonly NumberedFact[];
  readonly placement: Placement;
  /** The empty grid, and what the facts say on it. */
  readonly blank: Grid;
  readonly constraints: readonly Constraint[];
  /** The level that was reached. On a tiny grid it can be below the one that was asked for. */
  readonly difficulty: Difficulty;
}

/** After this many drafts that were too easy, the hardest of them has to do. */
const MOST_DRAFTS = 200;
/** How much of the work that seems to be left one draft counts for. */
const SHARE_OF_A_DRAFT = 0.7;
/** A draft that costs Algorithm X many more tries than this, for each value, is dull to watch. */
const TRIES_A_VALUE = 12;

/** Facts with one solution, which the techniques of the level reach, and no fact to spare. */
export function* generatingFacts(order: FactOrder): Work<GeneratedFacts> {
  const { size, street, random, supposing } = order;
  // Among three values, two pairs always overlap, and a pair leaves a last cell: nothing is hard.
  const difficulty = size === 3 && order.difficulty === 'hard' ? 'medium' : order.difficulty;
  const blank = Grid.of(frameFor(order));
  const mix = clueMixFor(blank.frame, street, difficulty);
  let best: GeneratedFacts | undefined;

  function* tryDraft(drafts: number): Work<void> {
    const source = new FactSource(blank.frame, mix, random);
    const isDefault = difficulty === 'medium' && size === STRICT_SIZE && order.amounts.length === 5;
    const clues = random.shuffled(
      isDefault
        ? strictDraft(blank, source)
        : yield* gradedDraft(blank, source, difficulty, supposing),
    );
    const reached =
      isVaried(clues) && (yield* grading(blank, constraintsIn(clues), difficulty, supposing));
    if (
      !reached ||
      (best && DIFFICULTIES.indexOf(reached) <= DIFFICULTIES.indexOf(best.difficulty))
    )
      return;
    // A draft below the level is only kept in case no better one comes, as happens on tiny grids.
    if (reached !== difficulty && drafts < MOST_DRAFTS / 2) return;
    const facts = clues.map(({ fact }) => fact);
    const model = modelOfFacts(
      blank.frame,
      facts.map((fact) => [fact]),
    );
    const budget = (TRIES_A_VALUE + drafts) * blank.frame.values.length;
    const { status } = yield* solvingModel(model, budget);
    if (status !== 'unique') return;
    const constraints = constraintsIn(clues);
    best = { facts, placement: source.placement, blank, constraints, difficulty: reached };
  }

  for (let drafts = 0, left = 1; ; drafts++, left *= 1 - SHARE_OF_A_DRAFT) {
    if (best && (best.difficulty === difficulty || drafts >= MOST_DRAFTS)) return best;
    let done = 0;
    for (const share of tryDraft(drafts)) {
      done = Math.max(done, share ?? 0);
      yield 1 - left * (1 - done * SHARE_OF_A_DRAFT);
    }
  }
}

let lastFrame: Frame | undefined;

/** The ways of each kind of fact are kept with the frame, so the next puzzle like it reuses them. */
function frameFor({ size, amounts }: FactOrder): Frame {
  if (JSON.stringify(lastFrame?.amounts) !== JSON.stringify(amounts)) lastFrame = undefined;
  return (lastFrame ??= new Frame(
    size,
    amounts.map((scale) => scale?.slice()),
  ));
}

/** No one sort of sentence makes up much more than half of the clues. */
function isVaried(clues: readonly Candidate[]): boolean {
  const most = clues.length * 0.6 + 1;
  return clues.every(
    ({ fact: { kind, not } }) =>
      clues.filter(({ fact }) => fact.kind === kind && fact.not === not).length <= most,
  );
}
