import type { CompoundKind, FactKind } from '../../core/zebra/puzzle.js';
import type { Template } from './template.js';

/** The kinds that have wordings for a street, for people and for a topic's own phrases. */
type PhrasedKind =
  Relation | RingRelation | 'same' | 'either' | 'neither' | 'pairs' | 'all-different';

/** The kinds that one template words. A new kind is among them, so each language must give it one. */
export type TemplateKind = Exclude<FactKind, PhrasedKind | CompoundKind>;

/** The words for the facts that only authors write, and the generator does not. */
export interface ExpressionWords {
  /**
   * `{a}` and `{b}` are the first two values, `{values}` all of them and `{others}` all but the
   * first. `{category}` is the order, and each number of the fact has the slot of its own name.
   */
  readonly kinds: Readonly<Record<TemplateKind, Template>>;
  /** A clause, and the `{group}` that its values make up. */
  readonly group: Template;
  /** Negates a clause that has a "not", "but" or "if" of its own. */
  readonly isFalse: Template;
  /** Two brief clauses, `{p}` and `{q}`. */
  readonly both: Template;
  readonly oneOrBoth: Template;
  readonly if: Template;
  /** `{count}` of the clauses in `{}` are so: for one, and for more. */
  readonly areTrue: readonly [one: Template, other: Template];
  readonly areFalse: readonly [one: Template, other: Template];
  readonly allTrue: Template;
  readonly noneTrue: Template;
  /** Bounds on a count or a gap. */
  readonly exactly: Template;
  readonly atLeast: Template;
  readonly atMost: Template;
  readonly fromTo: Template;
  /** From zero up, as they count clauses and places. */
  readonly numbers: readonly string[];
  /** Comparisons whose `{gap}` is such a bound: along a street, by amounts, and round a ring. */
  readonly street: Readonly<Record<'before' | 'after' | 'apart', Template>>;
  readonly ranking: Readonly<Record<'before' | 'after' | 'apart', Template>>;
  readonly ring: Readonly<Record<RingRelation, Template>>;
  /** A count of one place in a ring, and of more. */
  readonly places: readonly [one: Template, other: Template];
  /** A numbered place in the ring that is the first `{category}`, and what its owner does. */
  readonly place: Template;
  readonly inPlace: Template;
  /** What the amounts of a category of numbered houses or places are called: "house number". */
  readonly numberOf: Template;
  /** Names a ring that is not the first category. */
  readonly inRing: Template;
}

export type Relation =
  | 'before'
  | 'after'
  | 'before-by'
  | 'after-by'
  | 'just-before'
  | 'just-after'
  | 'next-to'
  | 'apart'
  | 'first'
  | 'last'
  | 'at-end'
  | 'not-at-end'
  | 'between'
  | 'between-in-order';

export type RingRelation =
  'before' | 'after' | 'apart' | 'just-before' | 'just-after' | 'next-to' | 'opposite';
