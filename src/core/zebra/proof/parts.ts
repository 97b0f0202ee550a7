import { KINDS } from '../clues/kinds.js';
import { negationOf } from '../facts.js';
import type { Frame } from '../frame.js';
import type { NumberedFact } from '../puzzle.js';
import { isAboutCell, type Claim, type ClueFact, type Part, type PartClaim } from './proof.js';

/**
 * The claim that a fact is true. One that only joins two values is a claim about their cell.
 * `written` is a part as its clue has it, which a condition counts the other way round.
 */
export function claimOf(frame: Frame, { clue, fact }: ClueFact, written?: NumberedFact): Claim {
  const isTrue = !fact.not;
  const [value, other] = fact.values;
  if (fact.kind === 'same' && frame.categoryOf[value] !== frame.categoryOf[other]) {
    return { value, other, isTrue };
  }
  const plain = isTrue ? fact : negationOf(fact);
  const part = { clue, fact: plain, isWhole: !written, isDenied: (written ?? fact).not === true };
  const kind = KINDS[fact.kind];
  if (!('counts' in kind)) return { part, isTrue };
  const { parts, min, max } = kind.counts(plain);
  const terms = parts.map((each, i) => claimOf(frame, { clue, fact: each }, fact.of?.[i] ?? each));
  return { part: { ...part, count: { terms, min, max } }, isTrue };
}

/** The part that a claim is about, and all those inside it. */
export function partsIn(claim: Claim): Part[] {
  return isAboutCell(claim)
    ? []
    : [claim.part, ...(claim.part.count?.terms.flatMap(partsIn) ?? [])];
}

export function factIn({ part, isTrue }: PartClaim): NumberedFact {
  return isTrue ? part.fact : negationOf(part.fact);
}
