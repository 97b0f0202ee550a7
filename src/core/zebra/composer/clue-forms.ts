// The sorts of clue that the composer writes, and which of them some lists allow.
import { range } from '../../shared/range.js';
import type { Frame } from '../frame.js';
import type { FactKind } from '../puzzle.js';

/** The kinds of clue, as an author chooses among them. Each covers some kinds of fact. */
export const CLUE_KINDS = [
  'matches',
  'choices',
  'order',
  'groups',
  'bounds',
  'conditions',
  'counts',
  'sums',
  'rings',
  'liars',
] as const;

export type ClueKind = (typeof CLUE_KINDS)[number];

/** What the composer needs to know of a puzzle's lists. Lists and values go by their numbers. */
export interface Lists {
  readonly frame: Frame;
  readonly street: boolean;
  /** The list of people's names. */
  readonly people?: number;
  /** The values of each group. */
  readonly groups: readonly (readonly number[])[];
  /** The ordered lists in which a difference can be said, as of years or minutes. */
  readonly measured: readonly number[];
  /** Those in which a total makes sense too, as of prices and not of dates. */
  readonly summed: readonly number[];
}

/** One sort of sentence. */
export interface ClueForm {
  readonly family: ClueKind;
  readonly kind: FactKind;
  /** How often it is drawn at each level, from easy to expert. One that is asked for gets more. */
  readonly weights: readonly [number, number, number, number];
  /** The lists that it can compare by. */
  readonly by?: 'rows' | 'street' | 'measured' | 'summed' | 'rings';
  readonly not?: true;
  readonly gap?: 'gap' | 'minGap' | 'maxGap';
  /** The fewest values that a list must have, where two are too few. */
  readonly size?: number;
}

/** A form, with the lists of one puzzle that it can compare by. */
export interface UsableForm extends ClueForm {
  readonly scales: readonly number[];
}

// prettier-ignore
const FORMS: readonly ClueForm[] = [
  { family: 'matches', kind: 'same', weights: [22, 4, 2, 2] },
  { family: 'matches', kind: 'same', not: true, weights: [10, 9, 9, 9] },
  { family: 'choices', kind: 'either', size: 3, weights: [3, 6, 6, 6] },
  { family: 'choices', kind: 'neither', size: 3, weights: [6, 5, 6, 6] },
  { family: 'choices', kind: 'pairs', size: 3, weights: [1, 3, 4, 4] },
  { family: 'choices', kind: 'all-different', size: 3, weights: [1, 2, 3, 3] },
  { family: 'order', kind: 'before', by: 'rows', weights: [2, 4, 4, 4] },
  { family: 'order', kind: 'after', by: 'rows', weights: [2, 4, 4, 4] },
  { family: 'order', kind: 'before', by: 'measured', gap: 'gap', size: 3, weights: [4, 3, 2, 2] },
  { family: 'order', kind: 'after', by: 'measured', gap: 'gap', size: 3, weights: [4, 3, 2, 2] },
  { family: 'order', kind: 'apart', by: 'measured', gap: 'gap', size: 3, weights: [1, 2, 2, 2] },
  { family: 'order', kind: 'just-before', by: 'rows', size: 3, weights: [3, 2, 2, 2] },
  { family: 'order', kind: 'just-after', by: 'rows', size: 3, weights: [3, 2, 2, 2] },
  { family: 'order', kind: 'next-to', by: 'rows', size: 3, weights: [1, 1, 1, 1] },
  { family: 'order', kind: 'next-to', by: 'street', size: 3, weights: [4, 4, 4, 4] },
  { family: 'order', kind: 'next-to', by: 'street', not: true, size: 4, weights: [0, 1, 2, 2] },
  { family: 'order', kind: 'first', by: 'rows', weights: [2, 1, 1, 1] },
  { family: 'order', kind: 'last', by: 'rows', weights: [2, 1, 1, 1] },
  { family: 'order', kind: 'at-end', by: 'rows', size: 3, weights: [1, 1, 1, 1] },
  { family: 'order', kind: 'at-end', by: 'rows', not: true, size: 4, weights: [1, 1, 1, 1] },
  { family: 'order', kind: 'between', by: 'rows', size: 3, weights: [0, 0, 0, 0] },
  { family: 'order', kind: 'between', by: 'street', size: 3, weights: [0, 2, 2, 2] },
  { family: 'order', kind: 'between-in-order', by: 'rows', size: 3, weights: [1, 2, 2, 2] },
  { family: 'groups', kind: 'among', size: 3, weights: [8, 8, 8, 8] },
  { family: 'groups', kind: 'among', not: true, size: 3, weights: [3, 3, 3, 3] },
  { family: 'bounds', kind: 'before', by: 'measured', gap: 'minGap', size: 4, weights: [1, 2, 2, 2] },
  { family: 'bounds', kind: 'after', by: 'measured', gap: 'minGap', size: 4, weights: [1, 2, 2, 2] },
  { family: 'bounds', kind: 'apart', by: 'measured', gap: 'minGap', size: 4, weights: [0, 1, 1, 1] },
  { family: 'conditions', kind: 'if', size: 3, weights: [2, 3, 3, 4] },
  { family: 'conditions', kind: 'any', size: 3, weights: [0, 1, 1, 2] },
  { family: 'counts', kind: 'count', size: 3, weights: [1, 2, 2, 2] },
  { family: 'sums', kind: 'sum', by: 'summed', size: 3, weights: [2, 3, 3, 3] },
  { family: 'sums', kind: 'ratio', by: 'summed', size: 3, weights: [1, 1, 1, 1] },
  { family: 'rings', kind: 'same', by: 'rings', weights: [4, 2, 2, 2] },
  { family: 'rings', kind: 'next-to', by: 'rings', size: 4, weights: [4, 6, 6, 6] },
  { family: 'rings', kind: 'next-to', by: 'rings', not: true, size: 5, weights: [1, 2, 3, 3] },
  { family: 'rings', kind: 'just-after', by: 'rings', size: 3, weights: [5, 4, 3, 3] },
  { family: 'rings', kind: 'just-before', by: 'rings', size: 3, weights: [2, 2, 1, 1] },
  { family: 'rings', kind: 'after', by: 'rings', gap: 'gap', size: 5, weights: [3, 3, 2, 2] },
  { family: 'rings', kind: 'opposite', by: 'rings', size: 4, weights: [5, 5, 5, 5] },
  { family: 'liars', kind: 'count', size: 3, weights: [1, 2, 2, 2] },
];

/** The forms that the lists allow. */
export function formsFor(lists: Lists): UsableForm[] {
  const { frame, street, measured, summed } = lists;
  const { rings } = frame;
  const rows = range(frame.categories).filter((at) => frame.amounts[at] && !rings.includes(at));
  const scales = { rows, street: street && rows.includes(0) ? [0] : [], measured, summed, rings };
  return FORMS.map((form) => ({ ...form, scales: form.by ? scales[form.by] : [0] })).filter(
    (form) => form.scales.length > 0 && frame.size >= (form.size ?? 2) && suits(form, lists),
  );
}

function suits({ family, kind, scales }: UsableForm, { frame, groups, people }: Lists): boolean {
  if (family === 'groups') return groups.length > 0;
  if (family === 'liars') return people !== undefined;
  if (kind === 'all-different') return frame.categories > 2;
  if (kind === 'opposite') return frame.size % 2 === 0;
  if (kind !== 'ratio') return true;
  return scales.some((by) =>
    frame.amounts[by]?.some((one, _, all) => one > 0 && all.includes(2 * one)),
  );
}

/** Whether a name in `kinds` allows a form. A `count` is no statement of a liar. */
export function isCalled(form: ClueForm, name: string): boolean {
  return name === form.family || (name === form.kind && form.family !== 'liars');
}
