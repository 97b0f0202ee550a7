import type { NumberField } from '../facts.js';
import type { NumberedFact } from '../puzzle.js';

/** Where the owner of a value stands in one category. Owners in the same rank are one owner. */
export interface Position {
  /** From 0 for the smallest amount. */
  readonly rank: number;
  readonly amount: number;
  readonly isLast: boolean;
  /** How many places the category has, if it is a ring. */
  readonly ringSize?: number;
}

/** What a fact says, apart from whom it says it of. */
export type Form = Omit<NumberedFact, 'values' | 'of'>;

/** All that the engine knows of one kind of fact. */
export type Kind = SimpleKind | CountingKind;

interface Fields {
  /** How many values it takes, or parts if it is compound: exactly, or from and to. */
  readonly arity: number | readonly [least: number, most: number];
  readonly isCompound?: boolean;
  /** It compares amounts. The other kinds only ask who is who, which any category can tell. */
  readonly ordered?: boolean;
  /** The numbers that it may have. */
  readonly takes?: readonly NumberField[];
  /** It must have one of them. */
  readonly needsNumber?: boolean;
}

/** Defined by where its values stand. The engine lists the ways in which that can be. */
interface SimpleKind extends Fields {
  holds(positions: readonly Position[], form: Form): boolean;
}

/** Defined by how many of some other facts are true. */
interface CountingKind extends Fields {
  counts(fact: NumberedFact): Count;
}

export interface Count {
  readonly parts: readonly NumberedFact[];
  readonly min: number;
  readonly max: number;
}

export function allOf(parts: readonly NumberedFact[]): Count {
  return { parts, min: parts.length, max: parts.length };
}

export function anyOf(parts: readonly NumberedFact[]): Count {
  return { parts, min: 1, max: parts.length };
}
