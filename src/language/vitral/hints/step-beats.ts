import {
  diceIn,
  diceWith,
  firstDie,
  markOf,
  marksOf,
  type DieSet,
  type Trait,
} from '../../../core/vitral/die.js';
import { groupsOfRule, type Group } from '../../../core/vitral/group.js';
import { capitalized } from '../wording.js';
import {
  after,
  cellsFor,
  emptyCells,
  isDeadEnd,
  unionOf,
  type Candidates,
} from '../../../core/vitral/proof/candidates.js';
import type { HintBeat, HintLights } from './lights.js';
import type { Narrator } from './narrator.js';
import type { Conclusion, ProofStep } from '../../../core/vitral/proof/proof.js';
import { diceOf, isSearchForCell } from '../../../core/vitral/proof/steps.js';
import type { Outcome, StepTerms, WordedReason } from './words.js';

/** A longer step is told in two beats. This much fits three lines on a phone. */
const MOST_WORDS = 25;
const MOST_CHARACTERS = 120;
const MOST_CELLS_NAMED = 3;

/** One step of a proof: why, and what follows. */
export function stepBeats(
  step: ProofStep & { readonly reason: WordedReason },
  conclusion: Conclusion,
  before: Candidates,
  say: Narrator,
): HintBeat[] {
  const { reason, rule, strikes } = step;
  const dice = diceOf(step);
  const group = groupOf(step, say);
  const trait = group?.kind.trait ?? 'value';
  const cells = inOrder(strikes.map(({ cell }) => cell));
  const isAboutDie = isSearchForCell(step, conclusion);
  const isOneDie = diceIn(dice).length === 1 && reason.type !== 'last-cells';
  // The last cells of a die are easier to name than all those that it has lost.
  const from =
    reason.type === 'last-cells'
      ? cellsFor(before, reason.die)
      : inOrder(strikes.flatMap((one) => one.from));
  const openFrom = emptyCells(before.board, from);
  const isOnOthers = 'needed' in reason || reason.type === 'left-over';
  const isFromNamed = reason.type !== 'repeat' && !(isOnOthers && cells.length > 1);
  const areCellsNamed = cells.length <= (isAboutDie ? 1 : MOST_CELLS_NAMED);
  const positionOf = (cell: number): number => group?.cells.indexOf(cell) ?? 0;
  // Of the colours that the tray is short of, only those of the struck dice matter here.
  const marks =
    'marks' in reason && reason.type !== 'too-few' ? reason.marks : marksOf(dice, trait);
  const terms: StepTerms = {
    ...(group?.terms ?? { color: 'red', count: 0, value: 0 }),
    type: rule === undefined ? undefined : say.level.rules[rule].type,
    scope: group?.kind.scope,
    trait,
    line: lineName(group?.cells ?? cells, say),
    empty: emptyCells(before.board, group?.cells).length,
    isBegun: Boolean(group?.cells.some((cell) => before.board[cell] !== null)),
    sumSoFar: (group?.cells ?? []).reduce(
      (sum, cell) => sum + markOf(before.board[cell], 'value'),
      0,
    ),
    from: isFromNamed ? (isOnOthers ? openFrom : from).map(say.letter).sort() : [],
    cells: areCellsNamed ? cells.map(say.letter).sort() : [],
    cellCount: cells.length,
    isFromPlaced: openFrom.length === 0,
    distance: Math.abs(positionOf(cells[0]) - positionOf(from[0])),
    marks: say.marks(marks, trait),
    die: say.die('die' in reason ? reason.die : firstDie(dice)),
    isSupposed: isDeadEnd(conclusion),
  };
  const had = unionOf(cells, before.dice);
  const outcome: Outcome = isOneDie ? { type: 'not-this-die' } : outcomeOf(step, had, trait, say);

  // What other cells can make depends on how many copies the tray has of their dice.
  const ofOthers = isOnOthers ? unionOf(openFrom, before.dice) : 0;
  const counted = reason.type === 'too-few' ? diceWith(marks, trait) : ofOthers;
  const inPlay = (isAboutDie ? dice : had) | counted;
  const lightsAt = (
    now: Candidates,
    struck: DieSet,
    shown = isAboutDie ? openFrom : [...openFrom, ...cells],
  ): HintLights => ({
    ...standingLights(conclusion, now, reason.type === 'last-cells' ? reason.die : undefined),
    rules: rule === undefined ? [] : [rule],
    cells,
    from: from.filter((cell) => !cells.includes(cell)),
    candidates: Object.fromEntries(
      shown.map((cell) => [
        cell,
        { dice: before.dice[cell], struck: before.dice[cell] & ~now.dice[cell], trait },
      ]),
    ),
    tray: { dice: inPlay, struck: isAboutDie ? 0 : had & struck },
  });
  const { hints } = say.words;
  const [why, so] = [hints.reason(reason, terms), hints.outcome(outcome, terms)];
  const whole = say.beat(`${why} ${so}`, lightsAt(after([step], before), dice));
  const isShort =
    whole.text.split(' ').length <= MOST_WORDS && whole.text.length <= MOST_CHARACTERS;
  // A die that is tried in a cell stands there as a ghost for one beat, and is rubbed out in the next.
  const isTrial = reason.type === 'left-over' && cells.length === 1;
  if (isShort && !isTrial) return [whole];
  const { letters } = whole.lights;
  const asking = lightsAt(before, 0, isTrial ? openFrom : undefined);
  const ghosts = isTrial ? { ...asking.ghosts, [cells[0]]: firstDie(dice) } : asking.ghosts;

  return [
    { ...whole, text: capitalized(why), lights: { ...asking, ghosts, letters } },
    {
      ...whole,
      text: so,
      lights: isAboutDie ? { ...lightsAt(after([step], before), dice, []), letters } : whole.lights,
    },
  ];
}

/** The shortest true way to say what a step leaves of the dice that its cells `had`. */
function outcomeOf(step: ProofStep, had: DieSet, trait: Trait, say: Narrator): Outcome {
  const { type } = step.reason;
  const dice = diceOf(step);
  const allowed = marksOf(~dice, trait);
  if (type === 'last-cells') return { type: 'only-this-die' };
  if (allowed.length === 0) return { type: 'no-die' };
  if (allowed.length === 1) return { type: 'must-be', marks: say.marks(allowed, trait) };
  if (type === 'sum-most' || type === 'order-least') return { type: 'not-below', pips: allowed[0] };
  if (type === 'sum-least' || type === 'order-most') {
    return { type: 'not-above', pips: Math.max(...allowed) };
  }
  const lost = marksOf(type === 'repeat' || type === 'sum-gap' ? dice : had & dice, trait);
  const isShorter = allowed.length < lost.length && type !== 'sum-gap';
  return {
    type: isShorter ? 'must-be' : 'cannot-be',
    marks: say.marks(isShorter ? allowed : lost, trait),
  };
}

/** The cells within which a step reads its rule. */
function groupOf({ rule, strikes: [{ cell, from }] }: ProofStep, say: Narrator): Group | undefined {
  const groups = rule === undefined ? [] : groupsOfRule(say.level.rules[rule], say.level);
  return groups.find(({ cells }) => [cell, ...from].every((one) => cells.includes(one)));
}

function lineName(cells: readonly number[], { level: { cols }, words }: Narrator): string {
  const [first] = cells;
  const isRow = cells.length > 1 ? cells[1] - first < cols : cols === 1;
  return isRow
    ? `${words.row} ${Math.floor(first / cols) + 1}`
    : `${words.col} ${(first % cols) + 1}`;
}

function inOrder(cells: readonly number[]): number[] {
  return [...new Set(cells)].sort((a, b) => a - b);
}

/** What stays on the window from beat to beat: crosses for one die, and a dead end's ghost dice. */
export function standingLights(
  conclusion: Conclusion,
  candidates: Candidates,
  sought = 'cells' in conclusion ? conclusion.die : undefined,
): HintLights {
  const empty = emptyCells(candidates.board);
  const left = sought === undefined ? empty : cellsFor(candidates, sought);
  const settled = empty.filter((cell) => diceIn(candidates.dice[cell]).length === 1);
  const ghosts = settled.map((cell) => [cell, firstDie(candidates.dice[cell])] as const);
  return {
    sought,
    crossed: empty.filter((cell) => !left.includes(cell)),
    ghosts: Object.fromEntries(isDeadEnd(conclusion) ? ghosts : []),
  };
}
