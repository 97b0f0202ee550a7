import type { Work } from '../../shared/work.js';
import type { Board } from '../die.js';
import { groupsOf } from '../group.js';
import type { Setup } from '../level.js';
import { argumentsOf, trayArguments, type Argument } from './arguments.js';
import {
  conclusionsFrom,
  emptyCells,
  firstCandidates,
  holds,
  isDeadEnd,
  without,
  type Candidates,
} from './candidates.js';
import { EFFORT, type Conclusion, type Proof, type ProofStep } from './proof.js';
import { arranged } from './steps.js';

/** An argument, and the cell that it is about. */
interface Attempt {
  readonly rule?: number;
  readonly cell: number;
  readonly argue: Argument;
}

/** Reasons up to each of these efforts are tried in turn, and the easiest proof of all wins. */
const MOST_EFFORT = [2, 4, 6, 9];
/** A proof this easy is not worth a search for a better one. */
const EASY_ENOUGH = 10;
const MOST_CONCLUSIONS = 8;

/** The easiest proof found of a die that is forced, or else that the window cannot be finished. */
export function* prove(
  level: Setup,
  board: Board,
  goal: 'move' | 'dead-end',
): Work<Proof | undefined> {
  const first = firstCandidates(level.dice, board);
  const attempts = attemptsOn(level, first, goal === 'dead-end');
  const isGoal = (conclusion: Conclusion): boolean => isDeadEnd(conclusion) === (goal !== 'move');
  let best: Proof | undefined;
  for (const most of MOST_EFFORT) {
    const { used, conclusions } = yield* search(attempts, first, most, isGoal);
    for (const conclusion of conclusions.slice(0, MOST_CONCLUSIONS)) {
      const proof = yield* shortened(used, first, conclusion);
      if (!best || effortOf(proof) < effortOf(best)) best = proof;
    }
    if (best && effortOf(best) <= EASY_ENOUGH) break;
  }
  return best;
}

function effortOf({ steps }: Proof): number {
  return steps.reduce((total, { reason }) => total + EFFORT[reason.type], 0);
}

/** Counting the tray is for dead ends alone: on the way to a move, it would be a move itself. */
function attemptsOn(level: Setup, first: Candidates, countsTray: boolean): Attempt[] {
  const byRules = groupsOf(level).flatMap((group) =>
    emptyCells(first.board, group.cells).flatMap((cell) => {
      const others = group.cells.filter((other) => other !== cell);
      const open = emptyCells(first.board, others);
      const subject = { group, cell, others, open, inTray: first.dice[cell] };
      return argumentsOf(level.rules[group.rule].type, subject).map((argue) => ({
        rule: group.rule,
        cell,
        argue: remembering(argue, group.cells),
      }));
    }),
  );
  const byTray = (countsTray ? emptyCells(first.board) : []).flatMap((cell) =>
    trayArguments(cell, first).map((argue) => ({ cell, argue })),
  );
  return [...byRules, ...byTray];
}

/** Shortening a proof asks the same question many times. An emptied cell supports no argument. */
function remembering(argue: Argument, cells: readonly number[]): Argument {
  const answers = new Map<string, ReturnType<Argument>>();
  return (candidates) => {
    const dice = cells.map((cell) => candidates.dice[cell]);
    const key = dice.join();
    if (!answers.has(key)) answers.set(key, dice.includes(0) ? undefined : argue(candidates));
    return answers.get(key);
  };
}

/** Makes every argument that strikes something, round by round, until there is a conclusion. */
function* search(
  attempts: readonly Attempt[],
  first: Candidates,
  mostEffort: number,
  isGoal: (conclusion: Conclusion) => boolean,
): Work<{ used: Attempt[]; conclusions: Conclusion[] }> {
  const used: Attempt[] = [];
  for (let candidates = first; ;) {
    const conclusions = conclusionsFrom(candidates).filter(isGoal);
    if (conclusions.length > 0) return { used, conclusions };
    const round: { attempt: Attempt; effort: number }[] = [];
    for (const attempt of attempts) {
      const found = attempt.argue(candidates);
      if (!found || !(found.dice & candidates.dice[attempt.cell])) continue;
      const effort = EFFORT[found.reason.type];
      if (effort <= mostEffort) round.push({ attempt, effort });
      yield;
    }
    if (round.length === 0) return { used, conclusions };
    const added = round.sort((a, b) => a.effort - b.effort).map(({ attempt }) => attempt);
    used.push(...added);
    candidates = replay(added, candidates).candidates;
  }
}

/** Drops whole rules and then single arguments, the latest first, until none can be spared. */
function* shortened(used: readonly Attempt[], first: Candidates, goal: Conclusion): Work<Proof> {
  let kept = used;
  const keep = (fewer: readonly Attempt[]): void => {
    if (holds(goal, replay(fewer, first).candidates)) kept = fewer;
  };
  for (const rule of [...new Set(used.map((attempt) => attempt.rule))].reverse()) {
    keep(kept.filter((attempt) => attempt.rule !== rule));
    yield;
  }
  for (let size = kept.length, before = 0; size > 1 || kept.length !== before;) {
    size = Math.ceil(size / 4);
    before = kept.length;
    for (let end = kept.length; end > 0; end -= size) {
      keep([...kept.slice(0, Math.max(0, end - size)), ...kept.slice(end)]);
      yield;
    }
  }
  const { steps, candidates } = replay(kept, first);
  const conclusion = conclusionsFrom(candidates).find((found) => isAbout(found, goal)) ?? goal;
  return { steps: arranged(steps, conclusion), conclusion };
}

/** A shorter proof of a dead end may leave the die with other cells. */
function isAbout(found: Conclusion, goal: Conclusion): boolean {
  return found.type === 'no-cell' && goal.type === 'no-cell' && found.die === goal.die;
}

function replay(
  attempts: readonly Attempt[],
  candidates: Candidates,
): { steps: ProofStep[]; candidates: Candidates } {
  const steps: ProofStep[] = [];
  for (const { rule, cell, argue } of attempts) {
    const found = argue(candidates);
    if (!found || !(found.dice & candidates.dice[cell])) continue;
    const { reason, dice, from } = found;
    steps.push({ rule, reason, strikes: [{ cell, dice, from }] });
    candidates = without(candidates, cell, dice);
  }
  return { steps, candidates };
}
