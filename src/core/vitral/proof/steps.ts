import type { DieSet } from '../die.js';
import type { Conclusion, ProofStep } from './proof.js';

/** Steps of one strike each, as they are told: like ones together, each just before its use. */
export function arranged(steps: readonly ProofStep[], conclusion: Conclusion): ProofStep[] {
  const joined = joinAlike(joinAlike(steps, gistForOneCell), gistForManyCells);
  if (!('cells' in conclusion)) return inTellingOrder(joined);
  // A step that nothing else rests on is only about the die of the conclusion.
  const narrowed = joined.map((step, i) =>
    joined.slice(i + 1).some((later) => restsOn(later, step))
      ? step
      : { ...step, strikes: step.strikes.map((one) => ({ ...one, dice: 1 << conclusion.die })) },
  );
  return inTellingOrder(joinAlike(narrowed, gistForManyCells));
}

/** The dice that a step strikes from each of its cells. */
export function diceOf({ strikes }: ProofStep): DieSet {
  return strikes.reduce((all, { dice }) => all | dice, 0);
}

/** Whether a step only says where the die of the conclusion cannot go. */
export function isSearchForCell(step: ProofStep, conclusion: Conclusion): boolean {
  return 'cells' in conclusion && diceOf(step) === 1 << conclusion.die;
}

function gistForOneCell({ rule, reason, strikes: [{ cell, dice, from }] }: ProofStep): unknown {
  const addsUp = reason.type === 'repeat' || reason.type === 'sum-gap';
  return [rule, reason, cell, addsUp || [dice, from]];
}

function gistForManyCells(step: ProofStep): unknown {
  const { rule, reason, strikes } = step;
  const namesNoCell = reason.type === 'repeat' || 'needed' in reason;
  return [rule, reason, diceOf(step), namesNoCell || strikes[0].from];
}

function restsOn(later: ProofStep, earlier: ProofStep): boolean {
  return later.strikes.some(({ from }) => earlier.strikes.some(({ cell }) => from.includes(cell)));
}

/** A step joins an earlier one that has the same gist, unless it rests on a step between them. */
function joinAlike(steps: readonly ProofStep[], gistOf: (step: ProofStep) => unknown): ProofStep[] {
  const joined: ProofStep[] = [];
  for (const step of steps) {
    const at = joined.findIndex(
      (other, i) =>
        JSON.stringify(gistOf(other)) === JSON.stringify(gistOf(step)) &&
        !joined.slice(i + 1).some((between) => restsOn(step, between)),
    );
    if (at < 0) joined.push(step);
    else joined[at] = { ...step, strikes: [...joined[at].strikes, ...step.strikes] };
  }
  return joined;
}

function inTellingOrder(steps: readonly ProofStep[]): ProofStep[] {
  const groundsOf = (step: ProofStep): ProofStep[] =>
    steps.slice(0, steps.indexOf(step)).filter((earlier) => restsOn(step, earlier));
  const grounds = new Set(steps.flatMap(groundsOf));
  // What the glass asks for is plain to see, and comes first.
  const told = new Set(steps.filter(({ reason }) => reason.type === 'glass'));
  const tell = (step: ProofStep): void => {
    if (told.has(step)) return;
    groundsOf(step).forEach(tell);
    told.add(step);
  };
  steps.filter((step) => !grounds.has(step)).forEach(tell);
  return [...told];
}
