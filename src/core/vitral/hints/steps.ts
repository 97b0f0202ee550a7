import type { Conclusion, ProofStep } from './proof.js';

/** Steps of one strike each, as they are told: like ones together, each just before its use. */
export function arranged(steps: readonly ProofStep[], conclusion: Conclusion): ProofStep[] {
  const joined = joinAlike(steps);
  if (!('cells' in conclusion)) return inTellingOrder(joined);
  // A step that nothing else rests on is only about the die of the conclusion.
  const narrowed = joined.map((step, i) =>
    joined.slice(i + 1).some((later) => restsOn(later, step))
      ? step
      : { ...step, strikes: step.strikes.map((one) => ({ ...one, dice: 1 << conclusion.die })) },
  );
  return inTellingOrder(joinAlike(narrowed));
}

function restsOn(later: ProofStep, earlier: ProofStep): boolean {
  return later.strikes.some(({ from }) => earlier.strikes.some(({ cell }) => from.includes(cell)));
}

/** A step joins an earlier one that says the same, unless it rests on that one or one between. */
function joinAlike(steps: readonly ProofStep[]): ProofStep[] {
  const joined: ProofStep[] = [];
  for (const step of steps) {
    const at = joined.findIndex(
      (other, i) =>
        gistOf(other) === gistOf(step) &&
        !joined.slice(i + 1).some((between) => restsOn(step, between)),
    );
    if (at < 0) joined.push(step);
    else joined[at] = { ...step, strikes: [...joined[at].strikes, ...step.strikes] };
  }
  return joined;
}

function gistOf({ rule, reason, strikes: [{ dice, from }] }: ProofStep): string {
  const isSum = reason.type === 'sum-most' || reason.type === 'sum-least';
  return JSON.stringify([rule, reason, reason.type === 'repeat' ? [] : [dice, isSum ? [] : from]]);
}

function inTellingOrder(steps: readonly ProofStep[]): ProofStep[] {
  const groundsOf = (step: ProofStep): ProofStep[] =>
    steps.slice(0, steps.indexOf(step)).filter((earlier) => restsOn(step, earlier));
  const grounds = new Set(steps.flatMap(groundsOf));
  const told = new Set<ProofStep>();
  const tell = (step: ProofStep): void => {
    if (told.has(step)) return;
    groundsOf(step).forEach(tell);
    told.add(step);
  };
  steps.filter((step) => !grounds.has(step)).forEach(tell);
  return [...told];
}
