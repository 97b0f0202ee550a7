// The proof of a step is the reasoner's own record of strikes, cut down to those that it rests on.
import type { Work } from '../shared/work.js';
import {
  breakers,
  CandidateBoard,
  type BoardState,
  type Conclusion,
  type Strike,
} from './candidate-board.js';
import { diceMarked, marksOf, type Board, type DieSet } from './die.js';
import { groupsOf, marksIn, type Group } from './group.js';
import type { Setup } from './level.js';
import { reach } from './reach.js';
import { EFFORT, groundsOf, type Grounds } from './reason.js';

/**
 * At `start` every empty cell can take any die in the tray. Each step strikes some out, by one rule
 * and what the steps before it have left, until the conclusion is plain to see.
 */
export interface Proof<Found extends Conclusion = Conclusion> {
  readonly start: BoardState;
  /** Those that can be seen come first. */
  readonly steps: readonly ProofStep[];
  readonly conclusion: Found;
}

/** A strike by a rule. Where it is made again, `dice` are the most that it may cross off. */
type RuleStrike = Required<Strike>;

export type ProofStep = RuleStrike & Grounds;

/** The reasoner goes on until it has reached so many conclusions, and the easiest is given. */
const MOST_CONCLUSIONS = 12;

/** The easiest proof found of one of the conclusions that `read` finds in the candidates. */
export function* easiestProof<Found extends Conclusion>(
  setup: Setup,
  board: Board,
  read: (state: BoardState) => Found[],
): Work<Proof<Found> | undefined> {
  // A cell's own rule is the plainest reason, so it gets the first chance to strike.
  const groups = groupsOf(setup).sort((a, b) => +(a.cells.length > 1) - +(b.cells.length > 1));
  const marked = new CandidateBoard(setup, groups);
  board.forEach((die, cell) => die !== null && marked.place(cell, die));
  const start = { board, tray: marked.tray, candidates: [...marked.candidates] };
  const replay = replayFrom(start);
  const proofs = new Map<string, Proof<Found>>();
  marked.strikeBreakers();
  const isPlain = read(marked).length > 0;
  do {
    const news = read(marked).filter((one) => !proofs.has(keyOf(one)));
    for (const found of news.slice(0, MOST_CONCLUSIONS)) {
      const conclude = (state: BoardState): Found | undefined =>
        read(state).find((one) => keyOf(one) === keyOf(found));
      const strikes = marked.strikes.flatMap(({ group, ...strike }) =>
        group && board[strike.cell] === null ? [{ ...strike, group, dice: ~0 }] : [],
      );
      const proof = yield* trimmed(strikes, replay, conclude);
      if (proof) proofs.set(keyOf(found), { ...proof, start });
    }
    yield;
  } while (
    !isPlain &&
    proofs.size < MOST_CONCLUSIONS &&
    !marked.isContradicted &&
    marked.lookAhead()
  );
  return [...proofs.values()].sort((a, b) => effortOf(a.steps) - effortOf(b.steps)).at(0);
}

/** The candidates that are left when these strikes are made. */
export function after(strikes: readonly Strike[], state: BoardState): BoardState {
  const candidates = [...state.candidates];
  for (const { cell, dice } of strikes) candidates[cell] &= ~dice;
  return { ...state, candidates };
}

function keyOf(conclusion: Conclusion): string {
  return 'cell' in conclusion ? `cell ${conclusion.cell}` : `die ${conclusion.die}`;
}

function effortOf(steps: readonly Grounds[]): number {
  return steps.reduce((total, { reason }) => total + EFFORT[reason.type], 0);
}

interface Replayed {
  /** The strikes that still crossed something off, each with the candidates that it met. */
  readonly made: readonly (RuleStrike & { readonly before: BoardState })[];
  readonly end: BoardState;
}

type Replay = (strikes: readonly RuleStrike[]) => Replayed;

/** Makes some of the reasoner's strikes again, without the others. */
function replayFrom(start: BoardState): Replay {
  const { board, tray } = start;
  const ask = (group: Group, isReach: boolean, candidates: readonly DieSet[]): DieSet[] => {
    const dice = group.cells.map((cell) => candidates[cell]);
    if (!isReach) return dice.map((all, at) => breakers(group, marksIn(group, board), at, all));
    // A cell without candidates would let its group rule out anything.
    if (dice.includes(0)) return dice.map(() => 0);
    return reach(group, board, candidates, tray).map((kept) => ~kept);
  };
  // Trimming asks the same question many times. What can be seen never changes.
  const answers = new Map<Group, Map<string, DieSet[]>>();
  const ruledOut = (group: Group, isReach: boolean, candidates: readonly DieSet[]): DieSet[] => {
    const known = answers.get(group) ?? new Map<string, DieSet[]>();
    const key = isReach ? group.cells.map((cell) => candidates[cell]).join() : 'seen';
    const answer = known.get(key) ?? ask(group, isReach, isReach ? candidates : start.candidates);
    answers.set(group, known.set(key, answer));
    return answer;
  };
  return (strikes) => {
    let end = start;
    const made = strikes.flatMap((strike) => {
      const { group, cell } = strike;
      const before = end;
      const struck = ruledOut(group, strike.reach, before.candidates)[group.cells.indexOf(cell)];
      const dice = strike.dice & struck & before.candidates[cell];
      if (!dice) return [];
      end = after([{ ...strike, dice }], before);
      return [{ ...strike, dice, before }];
    });
    return { made, end };
  };
}

/** Drops all that the conclusion can do without: first what looks ahead, and then what is seen. */
function* trimmed<Found extends Conclusion>(
  strikes: readonly RuleStrike[],
  replay: Replay,
  conclude: (state: BoardState) => Found | undefined,
): Work<Omit<Proof<Found>, 'start'> | undefined> {
  let kept = strikes;
  const stepsOf = (some: readonly RuleStrike[]): ProofStep[] =>
    replay(some).made.map(({ before, ...strike }) => ({ ...strike, ...groundsOf(strike, before) }));
  const holds = (some: readonly RuleStrike[]): boolean => Boolean(conclude(replay(some).end));
  const first = conclude(replay(kept).end);
  if (!first) return undefined;

  function* drop(isReach: boolean, isFine: (some: RuleStrike[]) => boolean): Work<void> {
    const ofKind = kept.filter((strike) => strike.reach === isReach).reverse();
    const byRule = [...new Set(ofKind.map(({ group }) => group.rule))].map((rule) =>
      ofKind.filter(({ group }) => group.rule === rule),
    );
    for (const dropped of [...byRule, ...ofKind.map((strike) => [strike])]) {
      const fewer = kept.filter((strike) => !dropped.includes(strike));
      if (fewer.length < kept.length && isFine(fewer)) kept = fewer;
      yield;
    }
  }

  /** Makes each strike claim less: only the die of the conclusion, or fewer colours or numbers. */
  function narrow(isReach: boolean): void {
    for (let at = kept.length - 1; at >= 0; at--) {
      if (kept[at].reach !== isReach) continue;
      const { trait, family } = kept[at].group.kind;
      const ofDie = first && 'cells' in first ? [1 << first.die] : [];
      // To say that a cell of a rising line cannot be 2, and leave it a 1, would only puzzle.
      const ofMarks =
        isReach && family !== 'order'
          ? marksOf(~0, trait).map((mark) => ~diceMarked(mark, trait))
          : [];
      for (const dice of [...ofDie, ...ofMarks]) {
        const less = kept.map((one, i) => (i === at ? { ...one, dice: one.dice & dice } : one));
        if (holds(less)) kept = less;
      }
    }
  }

  yield* drop(true, holds);
  narrow(true);
  // A strike that can be seen stays if a later one would be harder to explain without it.
  const ahead = (some: readonly RuleStrike[]): number =>
    effortOf(stepsOf(some).filter((step) => step.reach));
  const effort = ahead(kept);
  yield* drop(false, (fewer) => holds(fewer) && ahead(fewer) <= effort);
  narrow(false);
  return { steps: stepsOf(kept), conclusion: conclude(replay(kept).end) ?? first };
}
