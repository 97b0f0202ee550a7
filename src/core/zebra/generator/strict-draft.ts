import { isSingle, type Bits } from '../bits.js';
import { gridConstraintsOf, supported, type Constraint } from '../clues/constraint.js';
import { APART, TOGETHER, widthOf } from '../clues/ways.js';
import { narrowHouses, readHouses } from '../encodings/conditions.js';
import type { Frame } from '../frame.js';
import type { Grid } from '../grid.js';
import type { FactSource } from './fact-source.js';
import type { Candidate } from './prune.js';

/** The one size that this file serves. The houses of a whole constraint then fit in sixteen bits. */
export const STRICT_SIZE = 4;

/** Strikes out the houses that one clue forbids: `dead` if it cannot be true. */
type Check = (houses: Bits[]) => 'dead' | 'narrowed' | 'quiet';

/**
 * Clues with one solution, and several without any one of them. That is a question for a search and
 * not for the techniques, so all that it keeps is the set of houses open to each value.
 */
export function strictDraft(blank: Grid, source: FactSource): Candidate[] {
  const { frame } = blank;
  const start = frame.values.map((value) => blank.open(value, 0));
  const answer = start.slice();
  let active: Check[] = [];
  const drawn: (Candidate & { checks: Check[]; housesBefore: Bits[] })[] = [];
  while (!answer.every(isSingle)) {
    const fact = source.next((value) => !isSingle(answer[value]));
    const constraints = gridConstraintsOf(frame, fact, drawn.length);
    const checks = constraints
      .filter(({ axes }) => axes[0] === (fact.by ?? 0))
      .map((constraint) => checkOf(blank, constraint));
    drawn.push({ fact, constraints, checks, housesBefore: answer.slice() });
    active.push(...checks);
    settle(frame, answer, active);
  }

  const without = (checks: readonly Check[]): Check[] =>
    active.filter((check) => !checks.includes(check));
  const needed: Candidate[] = [];
  const doubtful: typeof drawn = [];
  // The latest clue goes first, so each test starts from what the earlier clues had settled.
  for (const clue of drawn.reverse()) {
    const rest = without(clue.checks);
    const houses = clue.housesBefore;
    settle(frame, houses, rest);
    if (houses.every(isSingle)) active = rest;
    else (hasOtherSolution(frame, houses, rest, answer) ? needed : doubtful).push(clue);
  }
  // To drop a clue that only a search can do without often makes the puzzle too hard: those wait.
  for (const clue of doubtful) {
    const rest = without(clue.checks);
    if (hasOtherSolution(frame, start.slice(), rest, answer)) needed.push(clue);
    else active = rest;
  }
  return needed;
}

/** Whether there is a solution besides `answer`. Wrong houses go first, to find one soon. */
function hasOtherSolution(
  frame: Frame,
  houses: Bits[],
  checks: readonly Check[],
  answer: readonly Bits[],
): boolean {
  while (settle(frame, houses, checks)) {
    const value = houses.findIndex((bits) => !isSingle(bits));
    if (value < 0) return houses.some((bits, each) => bits !== answer[each]);
    const wrong = houses[value] & ~answer[value];
    const guess = houses.slice();
    guess[value] = wrong & -wrong;
    houses[value] ^= guess[value];
    if (hasOtherSolution(frame, guess, checks, answer)) return true;
  }
  return false;
}

/** Runs the checks, and the rule of one value to a house, until they are quiet. False if one fails. */
function settle(frame: Frame, houses: Bits[], checks: readonly Check[]): boolean {
  for (let again = true; again;) {
    again = false;
    for (const check of checks) {
      const result = check(houses);
      if (result === 'dead') return false;
      again ||= result === 'narrowed';
    }
    for (let first = STRICT_SIZE; first < houses.length; first += STRICT_SIZE) {
      let taken = 0;
      let once = 0;
      let twice = 0;
      for (let value = first; value < first + STRICT_SIZE; value++) {
        if (isSingle(houses[value])) {
          if (taken & houses[value]) return false;
          taken |= houses[value];
        }
        twice |= once & houses[value];
        once |= houses[value];
      }
      if (once !== frame.all) return false;
      for (let value = first; value < first + STRICT_SIZE; value++) {
        if (isSingle(houses[value])) continue;
        const left = houses[value] & ~twice || houses[value] & ~taken;
        if (!left) return false;
        again ||= left !== houses[value];
        houses[value] = left;
      }
    }
  }
  return true;
}

/** For each list of ways: what it leaves of the houses of its values, by those houses, plus one. */
const lookups = new WeakMap<Constraint['ways'], Int32Array>();

function checkOf(blank: Grid, constraint: Constraint): Check {
  const { values, ways, axes } = constraint;
  const { frame } = blank;
  if (axes[0] > 0) {
    const allowed = blank.allowed(constraint);
    return (houses) => {
      const before = houses.slice();
      readHouses(frame, constraint, houses, allowed);
      if (!narrowHouses(frame, constraint, supported(constraint, allowed), houses)) return 'dead';
      return houses.some((bits, value) => bits !== before[value]) ? 'narrowed' : 'quiet';
    };
  }
  const lookup = lookups.get(ways) ?? new Int32Array(1 << (STRICT_SIZE * values.length));
  lookups.set(ways, lookup);
  return (houses) => {
    let key = 0;
    for (let i = 0; i < values.length; i++) key |= houses[values[i]] << (STRICT_SIZE * i);
    const left = (lookup[key] ||= 1 + packedSupport(constraint, houses)) - 1;
    if (left === key) return 'quiet';
    for (let i = 0; i < values.length; i++)
      houses[values[i]] = (left >> (STRICT_SIZE * i)) & frame.all;
    return left ? 'narrowed' : 'dead';
  };
}

function packedSupport(constraint: Constraint, houses: readonly Bits[]): number {
  const allowed = constraint.values.map((value) => houses[value]);
  while (allowed.length < widthOf(constraint.values.length)) allowed.push(TOGETHER | APART);
  const kept = supported(constraint, allowed);
  return constraint.values.reduce((sum, _, i) => sum | (kept[i] << (STRICT_SIZE * i)), 0);
}
