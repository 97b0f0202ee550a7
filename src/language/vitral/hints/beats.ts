// A proof as beats. The words and the lights of each are made from the same step.
import {
  diceIn,
  diceWith,
  markOfColor,
  marksOf,
  type DieSet,
  type Trait,
} from '../../../core/vitral/die.js';
import { termsOf } from '../../../core/vitral/group.js';
import { RULE_KINDS } from '../../../core/vitral/rules/kinds.js';
import {
  after,
  emptyCells,
  isDeadEnd,
  type Candidates,
} from '../../../core/vitral/proof/candidates.js';
import { MOST_DICE_SHOWN, type HintBeat } from './lights.js';
import type { Narrator } from './narrator.js';
import type { Conclusion, Proof, ProofStep } from '../../../core/vitral/proof/proof.js';
import { standingLights, stepBeats } from './step-beats.js';
import { diceOf, isSearchForCell } from '../../../core/vitral/proof/steps.js';

/** The rules of so many cells fit in one beat. */
const MOST_GLASS = 3;

export function beatsOf(proof: Proof, first: Candidates, say: Narrator): HintBeat[] {
  const { steps, conclusion } = proof;
  const beats = [opening(conclusion, first, say)];
  let candidates = first;
  for (const isRefusal of [true, false]) {
    const glass = steps.filter(
      (step) => step.reason.type === 'glass' && isSearchForCell(step, conclusion) === isRefusal,
    );
    for (let told; (told = glass.splice(0, MOST_GLASS)).length > 0;) {
      beats.push(glassBeat(told, conclusion, candidates, say));
      candidates = after(told, candidates);
    }
  }
  const said = new Set<string>();
  steps.forEach((step, i) => {
    const { reason } = step;
    if (reason.type === 'glass') return;
    const trait = traitOf(step, say);
    const alike = steps.slice(0, i).filter((earlier) => traitOf(earlier, say) === trait);
    beats.push(...noneLeftBeats(step, conclusion, [after(alike, first), candidates], said, say));
    beats.push(...stepBeats({ ...step, reason }, conclusion, candidates, say));
    candidates = after([step], candidates);
  });
  return [...beats, closing(conclusion, candidates, steps.length > 0, say)];
}

function opening(conclusion: Conclusion, first: Candidates, say: Narrator): HintBeat {
  const { hints } = say.words;
  if (conclusion.type === 'only-die') {
    const cell = (say.goal = conclusion.cell);
    return say.beat(hints.lookAtCell(say.letter(cell)), { cells: [cell] });
  }
  if (conclusion.type === 'only-cells') {
    const { die } = conclusion;
    return say.beat(hints.lookAtDie(say.die(die)), {
      sought: die,
      tray: { dice: 1 << die, struck: 0 },
    });
  }
  const placed = [...first.board.keys()].filter((cell) => first.board[cell] !== null);
  return say.beat(hints.suppose, { from: placed });
}

function closing(
  conclusion: Conclusion,
  candidates: Candidates,
  hasSteps: boolean,
  say: Narrator,
): HintBeat {
  const { hints } = say.words;
  const cells = 'cell' in conclusion ? [conclusion.cell] : conclusion.cells;
  const letters = cells.map(say.letter).sort();
  const lights = { ...standingLights(conclusion, candidates), cells };
  if (conclusion.type === 'no-die') {
    const tray = { dice: 0, struck: 0 };
    return say.beat(hints.noDie(letters[0]), { ...lights, tray, crossed: cells, isClash: true });
  }
  const die = say.die(conclusion.die);
  const tray = { dice: 1 << conclusion.die, struck: 0 };
  if (conclusion.type === 'no-cell') {
    return say.beat(hints.noCell(die, cells.length), { ...lights, tray, isClash: true });
  }
  const onlyDie = hasSteps ? hints.onlyDie : hints.lastInTray;
  const text = 'cell' in conclusion ? onlyDie(die, letters[0]) : hints.onlyCells(die, letters);
  const ghosts = Object.fromEntries(cells.map((cell) => [cell, conclusion.die]));
  return say.beat(text, { ...lights, tray, ghosts, sought: conclusion.die });
}

function glassBeat(
  steps: readonly ProofStep[],
  conclusion: Conclusion,
  before: Candidates,
  say: Narrator,
): HintBeat {
  const rules = steps.flatMap(({ rule }) => rule ?? []);
  const cells = steps.map(({ strikes }) => strikes[0].cell);
  const asks = cells.map((cell, i) => {
    const rule = say.level.rules[rules[i]];
    return [say.letter(cell), 'color' in rule ? rule.color : termsOf(rule).value] as const;
  });
  const lights = { ...standingLights(conclusion, after(steps, before)), rules, cells };
  if ('cells' in conclusion && isSearchForCell(steps[0], conclusion)) {
    const tray = { dice: 1 << conclusion.die, struck: 0 };
    return say.beat(say.words.hints.glass(asks, say.die(conclusion.die)), { ...lights, tray });
  }
  // The glass itself shows what these cells can take.
  const dice = before.dice[cells[0]];
  const tray = steps.length === 1 ? { dice, struck: dice & diceOf(steps[0]) } : undefined;
  return say.beat(say.words.hints.glass(asks), {
    ...lights,
    crossed: standingLights(conclusion, before).crossed,
    tray,
  });
}

/**
 * To strike out the 2s and 5s may strike out every blue die. Where a step rests on that, and the
 * cell has too many dice left to show them, it is said first.
 */
function noneLeftBeats(
  step: ProofStep,
  conclusion: Conclusion,
  [byTrait, now]: readonly [Candidates, Candidates],
  said: Set<string>,
  say: Narrator,
): HintBeat[] {
  const trait = traitOf(step, say);
  if (!trait) return [];
  const cellsByLost = new Map<DieSet, number[]>();
  for (const cell of emptyCells(
    now.board,
    step.strikes.flatMap(({ from }) => from),
  )) {
    const left = marksOf(now.dice[cell], trait);
    const lost = marksOf(byTrait.dice[cell], trait).filter(
      (mark) =>
        !left.includes(mark) &&
        matters(step, mark, left, say) &&
        !said.has(`${cell} ${trait} ${mark}`),
    );
    if (lost.length === 0 || diceIn(now.dice[cell]).length <= MOST_DICE_SHOWN) continue;
    for (const mark of lost) said.add(`${cell} ${trait} ${mark}`);
    const dice = diceWith(lost, trait);
    cellsByLost.set(dice, [...(cellsByLost.get(dice) ?? []), cell]);
  }
  return [...cellsByLost].map(([dice, cells]) => {
    const marks = say.marks(marksOf(dice, trait), trait);
    const other: Trait = trait === 'color' ? 'value' : 'color';
    const left = cells.map(
      (cell) => [cell, { dice: now.dice[cell], struck: 0, trait: other }] as const,
    );
    const text = say.words.hints.noneLeft(
      marks,
      cells.map(say.letter).sort(),
      isDeadEnd(conclusion),
    );
    const lights = { cells, candidates: Object.fromEntries(left), tray: { dice, struck: dice } };
    return say.beat(text, { ...standingLights(conclusion, now), ...lights });
  });
}

/** Whether the step would be any different if one of its cells could still have this mark. */
function matters(
  { reason, rule = 0 }: ProofStep,
  mark: number,
  left: number[],
  say: Narrator,
): boolean {
  const { type } = reason;
  if (type === 'count-short') return mark === markOfColor(termsOf(say.level.rules[rule]).color);
  if (type === 'sum-least' || type === 'order-least') return mark < Math.min(...left);
  if (type === 'sum-most' || type === 'order-most') return mark > Math.max(...left);
  return true;
}

function traitOf({ rule }: ProofStep, { level }: Narrator): Trait | undefined {
  return rule === undefined ? undefined : RULE_KINDS[level.rules[rule].type].trait;
}
