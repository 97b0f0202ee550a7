import type { Work } from '../../shared/work.js';
import { KINDS } from '../clues/kinds.js';
import type { Frame } from '../frame.js';
import { rivalsOf } from '../game.js';
import { linesOf, narrowing, settling, termsOf, testing, type Reach } from './clue-rules.js';
import { gridDrafts } from './grid-rules.js';
import { Notes, type Draft } from './notes.js';
import { claimOf, partsIn } from './parts.js';
import { isAmong, cellIn, denialOf, flattened, isAboutCell, tick, turned } from './proof.js';
import type { CellClaim, Claim, Clash, Grounds, Inference, Part, Proof } from './proof.js';

/** How far a search for a proof may go. */
export interface Means {
  readonly reach: Exclude<Reach, 'no-marks'>;
  /** How many suppositions may stand at once. */
  readonly depth: number;
}

/** Reasons from the grounds to the conclusion in steps that a person can check, if the means allow. */
export function* derive(
  frame: Frame,
  { facts, marks }: Grounds,
  conclusion: readonly CellClaim[],
  means: Means,
): Work<Proof | undefined> {
  const claims = facts.map((fact) => claimOf(frame, fact));
  const notes = Notes.of(frame, [...marks, ...claims.filter((claim) => !isAboutCell(claim))]);
  const stated = claims.map((claim, index): Inference => {
    return { rule: 'stated', clue: facts[index].clue, premises: [], conclusions: [claim] };
  });
  for (const inference of stated) notes.add(whole(inference));

  const search = new Search(frame, claims.flatMap(partsIn), means.reach);
  const open = (): CellClaim[] => conclusion.filter((goal) => !notes.truthOf(goal));
  const isDone = (): boolean => open().length === 0;
  for (search.conclude(notes, isDone); !isDone(); search.conclude(notes, isDone)) {
    const refuted =
      !notes.clash && (yield* search.refute(notes, guessAgainst(notes, open()[0]), means.depth));
    if (!refuted) return undefined;
    notes.add(whole(refuted));
  }

  const { inferences, given } = notes.trace(conclusion);
  const cited = given.filter(isAboutCell);
  const implied = cited.flatMap((mark) => (mark.isTrue ? rivalsOf(cellIn(mark), frame.size) : []));
  const isUsed = (index: number): boolean =>
    inferences.includes(stated[index]) ||
    (!isAboutCell(claims[index]) && isAmong(claims[index], given));
  return {
    facts: facts.filter((_, index) => isUsed(index)),
    marks: cited.filter((mark) => !implied.includes(cellIn(mark))),
    inferences,
    conclusion,
  };
}

/** A whole fact about two values shows its clash best by what it leaves on one of their lines. */
function isHardToNarrow({ isWhole, fact }: Part): boolean {
  return !isWhole || fact.values.length > 2;
}

/** What to suppose, so as to prove a claim. A ✓ in its last rival is easier to follow than a ✗. */
function guessAgainst(notes: Notes, goal: CellClaim): CellClaim {
  const { frame, grid } = notes;
  const lines = [goal, turned(goal)].map(({ value, other }) => {
    const category = frame.categoryOf[other];
    const rivals = grid.open(value, category) & ~frame.bitOf[other];
    return frame.valuesIn(category, rivals).map((rival) => tick(value, rival));
  });
  return (goal.isTrue && lines.find(({ length }) => length === 1)?.[0]) || denialOf(goal);
}

/** A last cell that turns out to be crossed out too is a line with no cell left. */
function plainestForm(notes: Notes, clash: Clash): Clash {
  const cross = clash.claims.find(({ isTrue }) => !isTrue);
  if (clash.type !== 'opposites' || !cross || !isAboutCell(cross)) return clash;
  const last = notes.trace([denialOf(cross)]).inferences.at(-1);
  if (last?.rule !== 'last-cell') return clash;
  const own = last.conclusions.map(denialOf);
  return { type: 'empty-line', claims: [...last.premises, ...own] };
}

function whole(inference: Inference): Draft {
  return { conclusions: inference.conclusions, trimmedTo: () => inference };
}

class Search {
  constructor(
    private readonly frame: Frame,
    private readonly parts: readonly Part[],
    private readonly reach: Means['reach'],
  ) {}

  /** Draws conclusions in rounds, so that each comes by the shortest road, until there are no more. */
  conclude(notes: Notes, isDone = (): boolean => false): void {
    for (let hasNews = true; hasNews && !notes.clash && !isDone();) {
      hasNews = this.draftsFrom(notes).filter((draft) => notes.add(draft)).length > 0;
    }
  }

  /** The inference that a claim is false, if supposing it leads to a clash. */
  *refute(outer: Notes, supposed: CellClaim, depth: number): Work<Inference | undefined> {
    const notes = new Notes(this.frame, outer);
    notes.suppose(supposed);
    for (this.conclude(notes); !notes.clash; this.conclude(notes)) {
      const lemma = depth > 1 && (yield* this.shortestRefutation(notes, depth - 1));
      if (!lemma) return undefined;
      notes.add(whole(lemma));
    }
    const clash = plainestForm(notes, notes.clash);
    const { inferences, given } = notes.trace(clash.claims);
    const premises = given.filter((claim) => !isAmong(claim, [supposed]));
    const conclusions = [denialOf(supposed)];
    return { rule: 'suppose', supposed, inferences, clash, premises, conclusions };
  }

  private *shortestRefutation(notes: Notes, depth: number): Work<Inference | undefined> {
    const open = this.cellsOfParts().filter((claim) => notes.truthOf(claim) === undefined);
    let shortest: Inference | undefined;
    for (const claim of open) {
      const found = yield* this.refute(notes, claim, 1);
      if (found && (!shortest || flattened([found]).length < flattened([shortest]).length)) {
        shortest = found;
      }
      yield;
    }
    if (shortest || depth === 1 || open.length === 0) return shortest;
    return yield* this.refute(notes, open[0], depth);
  }

  private cellsOfParts(): CellClaim[] {
    const { frame } = this;
    const cells = this.parts.flatMap((part): readonly Claim[] => {
      const axes = KINDS[part.fact.kind].ordered ? [part.fact.by ?? 0] : [];
      const lines = axes.flatMap((axis) => linesOf(frame, part, axis));
      return [
        ...termsOf(frame, part),
        ...lines.flatMap(({ value, category }) =>
          frame.valuesIn(category).map((other) => tick(value, other)),
        ),
      ];
    });
    const claims = cells.filter(isAboutCell).map(({ value, other }) => tick(value, other));
    return [...new Map(claims.map((claim) => [cellIn(claim), claim])).values()];
  }

  /** All that one rule can draw from the notes, the plainest first. */
  private draftsFrom(notes: Notes): Draft[] {
    const { parts, reach } = this;
    const sources = parts.flatMap((part) => notes.knownOf({ part, isTrue: true }));
    const narrowed = (by: Reach): Draft[] =>
      sources.flatMap((source) => narrowing(notes, source, by));
    return [
      ...gridDrafts(notes, 'last-cell'),
      ...gridDrafts(notes, 'link'),
      ...sources.flatMap((source) => settling(notes, source, 'no-marks')),
      ...narrowed('no-marks'),
      ...narrowed('ticks'),
      ...sources.flatMap((source) => settling(notes, source, 'all-marks')),
      ...parts.flatMap((part) => testing(notes, part, 'ticks')),
      ...(reach === 'ticks'
        ? []
        : [
            ...parts.filter(isHardToNarrow).flatMap((part) => testing(notes, part, 'all-marks')),
            ...narrowed('one-line'),
            ...gridDrafts(notes, 'pair'),
            ...gridDrafts(notes, 'no-overlap'),
          ]),
      ...(reach === 'all-marks' ? narrowed(reach) : []),
    ];
  }
}
