import { cellOf, type Cell } from '../cell.js';
import type { NumberedFact } from '../puzzle.js';

/**
 * A hint as data. The conclusion follows from the grounds and the rules of the grid, and would not
 * follow if any of the grounds were left out.
 */
export interface Proof extends Grounds {
  /** Each rests only on the grounds and on those before it, and each is needed. */
  readonly inferences: readonly Inference[];
  readonly conclusion: readonly CellClaim[];
}

export interface Grounds {
  /** The facts that it cites. */
  readonly facts: readonly ClueFact[];
  /** The marks that it cites. A ✗ may be one that a ✓ brings. */
  readonly marks: readonly CellClaim[];
}

export interface ClueFact {
  readonly clue: number;
  readonly fact: NumberedFact;
}

export type Claim = CellClaim | PartClaim;

/** That `value` goes with `other`, or does not: a ✓ or a ✗. It is said of `value`. */
export interface CellClaim {
  readonly value: number;
  readonly other: number;
  readonly isTrue: boolean;
}

export interface PartClaim {
  readonly part: Part;
  readonly isTrue: boolean;
}

/** A fact of a clue, or a fact inside one. Its `not` is left to the claims about it. */
export interface Part extends ClueFact {
  /** It is the cited fact itself, so it is known from the start. */
  readonly isWhole: boolean;
  /** The clue says it with `not`. */
  readonly isDenied: boolean;
  /** Where it says that from `min` to `max` of some claims hold. */
  readonly count?: { readonly terms: readonly Claim[]; readonly min: number; readonly max: number };
}

/** One value against one category. */
export interface Line {
  readonly value: number;
  readonly category: number;
}

export type Inference = Rule & {
  readonly premises: readonly Claim[];
  readonly conclusions: readonly Claim[];
};

export type Rule =
  /** A ✓ crosses out the rest of its row and column. */
  | { readonly rule: 'taken' }
  | { readonly rule: 'last-cell' }
  /** The first premise joins two values, so the others hold of both. */
  | { readonly rule: 'link' }
  /** Two values have only the same two options. */
  | {
      readonly rule: 'pair';
      readonly values: readonly number[];
      readonly options: readonly number[];
    }
  /** `value` has only these options, and the value that it is parted from has none of them. */
  | { readonly rule: 'no-overlap'; readonly value: number; readonly options: readonly number[] }
  /** The cited fact is itself about one cell. */
  | { readonly rule: 'stated'; readonly clue: number }
  /** With `source` and the marks among the premises, one line has only these options. */
  | { readonly rule: 'narrow'; readonly source: PartClaim; readonly options: readonly number[] }
  /** `source` and the other premises settle some cells, or some parts of its own. */
  | { readonly rule: 'settle'; readonly source: PartClaim }
  /** The premises show that a part is true, or that it is false. */
  | { readonly rule: 'test' }
  /** The premises are what the inferences and the clash take from outside the supposition. */
  | {
      readonly rule: 'suppose';
      readonly supposed: CellClaim;
      readonly inferences: readonly Inference[];
      readonly clash: Clash;
    };

/** Claims that cannot all hold. The one that was reached last comes first. */
export interface Clash {
  readonly type: 'opposites' | 'two-ticks' | 'empty-line';
  readonly claims: readonly Claim[];
}

export function isAboutCell(claim: Claim): claim is CellClaim {
  return 'value' in claim;
}

export function cellIn({ value, other }: CellClaim): Cell {
  return cellOf(value, other);
}

/** What a claim is about. */
export function subjectOf(claim: Claim): Cell | Part {
  return isAboutCell(claim) ? cellIn(claim) : claim.part;
}

export function isAmong(claim: Claim, claims: readonly Claim[]): boolean {
  const subject = subjectOf(claim);
  return claims.some((each) => each.isTrue === claim.isTrue && subjectOf(each) === subject);
}

export function denialOf<Kind extends Claim>(claim: Kind): Kind {
  return { ...claim, isTrue: !claim.isTrue };
}

/** The same claim, said of its other value. */
export function turned({ value, other, isTrue }: CellClaim): CellClaim {
  return { value: other, other: value, isTrue };
}

export function tick(value: number, other: number): CellClaim {
  return { value, other, isTrue: true };
}

export function crosses(value: number, others: readonly number[]): CellClaim[] {
  return others.map((other) => ({ value, other, isTrue: false }));
}

/** The inferences, each supposition followed by those inside it. */
export function flattened(inferences: readonly Inference[]): Inference[] {
  return inferences.flatMap((each) =>
    each.rule === 'suppose' ? [each, ...flattened(each.inferences)] : each,
  );
}

/** Leaves out each item in turn, if the rest are still enough. */
export function fewest<Item>(
  items: readonly Item[],
  areEnough: (rest: readonly Item[]) => boolean,
): readonly Item[] {
  return items.reduce((kept, item) => {
    const rest = kept.filter((other) => other !== item);
    return areEnough(rest) ? rest : kept;
  }, items);
}
