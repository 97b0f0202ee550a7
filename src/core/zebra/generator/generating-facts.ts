import { DIFFICULTIES, type Difficulty } from '../../shared/difficulty.js';
import type { Random } from '../../shared/random.js';
import type { Work } from '../../shared/work.js';
import type { Placement } from '../cell.js';
import { gridTablesOf, type Table } from '../clues/table.js';
import { Frame } from '../frame.js';
import { Grid } from '../grid.js';
import { modelOfFacts } from '../model.js';
import type { NumberedFact } from '../puzzle.js';
import { solvingModel } from '../solve.js';
import { close, closeBySupposing, hasRival, hear, type DirectLevel } from './closure.js';
import { FactSource } from './fact-source.js';
import { grading } from './grade.js';
import { prune, tablesIn, type Candidate } from './prune.js';

export interface FactOrder {
  readonly size: number;
  /** For each category, the first included: its amounts, ascending, if it is ordered. */
  readonly amounts: readonly (readonly number[] | undefined)[];
  readonly street: boolean;
  readonly difficulty: Difficulty;
  readonly random: Random;
}

export interface GeneratedFacts {
  /** One for each clue. */
  readonly facts: readonly NumberedFact[];
  readonly placement: Placement;
  /** The level that was reached. On a tiny grid it can be below the one that was asked for. */
  readonly difficulty: Difficulty;
}

/** After this many drafts that were too easy, the hardest of them has to do. */
const MOST_DRAFTS = 200;
/** A tiny grid can run out of new values to speak of. After this many draws, it repeats some. */
const MOST_MISSES = 100;
/** How much of the work that seems to be left one draft counts for. */
const SHARE_OF_A_DRAFT = 0.7;

/** Facts with one solution, which the techniques of the level reach, and no fact to spare. */
export function* generatingFacts(asked: FactOrder): Work<GeneratedFacts> {
  // Among three values, two pairs always overlap, and a pair leaves a last cell: nothing is hard.
  const isBeyondSize = asked.size === 3 && asked.difficulty === 'hard';
  const order: FactOrder = isBeyondSize ? { ...asked, difficulty: 'medium' } : asked;
  const frame = new Frame(order.size, order.amounts);
  const blank = Grid.of(frame);
  const rank = ({ difficulty }: { difficulty: Difficulty }): number =>
    DIFFICULTIES.indexOf(difficulty);
  let best: GeneratedFacts | undefined;
  let left = 1;
  for (let drafts = 0; !best || (rank(best) < rank(order) && drafts < MOST_DRAFTS); drafts++) {
    const work = drafting(blank, order);
    let slice = work.next();
    for (let share = 0; !slice.done; slice = work.next()) {
      share = Math.max(share, slice.value ?? 0);
      yield 1 - left * (1 - share * SHARE_OF_A_DRAFT);
    }
    left *= 1 - SHARE_OF_A_DRAFT;
    if (slice.value && (!best || rank(slice.value) > rank(best))) best = slice.value;
  }

  const facts = order.random.shuffled(best.facts);
  const model = modelOfFacts(
    frame,
    facts.map((fact) => [fact]),
  );
  const { status } = yield* solvingModel(model, Infinity);
  if (status !== 'unique') throw new Error('Algorithm X disagrees with the techniques.');
  return { ...best, facts };
}

/** One try: facts for a fresh answer, pruned and graded. It is never harder than was asked for. */
function* drafting(blank: Grid, order: FactOrder): Work<GeneratedFacts | undefined> {
  const { frame } = blank;
  const { difficulty, street, random } = order;
  const source = new FactSource(frame, street, difficulty, random);
  const { placement } = source;
  const isTrue = (a: number, b: number): boolean => placement[a] === placement[b];
  const level = difficulty === 'easy' ? 'easy' : 'medium';
  const isDefault = difficulty === 'medium' && frame.size === 4 && frame.categories === 5;

  // eslint-disable-next-line require-yield -- on a grid this small, the search is over at once
  function* isUnique(grid: Grid, tables: readonly Table[]): Work<boolean> {
    return !hasRival(grid, tables, isTrue);
  }
  function* solvesByHarder(grid: Grid, tables: readonly Table[]): Work<boolean> {
    close(grid, tables, 'hard');
    if (difficulty === 'expert') yield* closeBySupposing(grid, tables, isTrue);
    return grid.solved;
  }

  const drawn = yield* drawing(blank, source, level);
  const isAbove = difficulty !== level;
  const clues = yield* prune(
    blank,
    drawn,
    level,
    isDefault ? isUnique : isAbove ? solvesByHarder : undefined,
  );
  if (!isVaried(clues)) return undefined;
  const reached = yield* grading(blank, tablesIn(clues), difficulty);
  return reached && { facts: clues.map(({ fact }) => fact), placement, difficulty: reached };
}

/** Draws facts until the techniques of `level` solve the grid with them. */
function* drawing(blank: Grid, source: FactSource, level: DirectLevel): Work<Candidate[]> {
  const { frame } = blank;
  const grid = blank.copy();
  const clues: Candidate[] = [];
  const heard: Table[] = [];
  const subjects = new Set<string>();
  for (let misses = 0; !grid.solved; misses++) {
    const fact = source.draw();
    if (!fact || fact.values.every((value) => grid.tick(value, fact.by ?? 0))) continue;
    // Two clues about the very same values read like one clue cut in half.
    const subject = fact.values.toSorted((a, b) => a - b).join();
    if (subjects.has(subject) && misses < MOST_MISSES) continue;
    subjects.add(subject);
    misses = 0;
    const tables = gridTablesOf(frame, fact, clues.length);
    clues.push({ fact, tables });
    heard.push(...tables);
    hear(grid, tables, heard, level);
    if (clues.length % frame.size === 0) yield;
  }
  return clues;
}

/** No one sort of sentence makes up much more than half of the clues. */
function isVaried(clues: readonly Candidate[]): boolean {
  const sorts = clues.map(({ fact }) => `${fact.kind} ${fact.not} ${fact.values.length}`);
  return sorts.every(
    (sort) => sorts.filter((other) => other === sort).length <= sorts.length * 0.6 + 1,
  );
}
