import { range } from '../shared/range.js';

export const COLORS = ['red', 'yellow', 'green', 'blue', 'purple'] as const;

export type Color = (typeof COLORS)[number];

/** A kind of die, from 0 for R1 to 29 for P6. Like dice have one number. */
export type Die = number;

/** A set of kinds: all thirty fit in the bits of one integer. */
export type DieSet = number;

/** The dice on the window, in reading order. */
export type Board = readonly (Die | null)[];

/** What a rule looks at. No rule looks at both. */
export type Trait = 'color' | 'value';

export const KINDS = 30;
export const DIE_CODE = /^[RYGBP][1-6]$/;

const LETTERS = 'RYGBP';
const ALL_REDS = 0b111111;
const ALL_ONES = 0b000001_000001_000001_000001_000001;

export function dieOf(code: string): Die {
  return LETTERS.indexOf(code[0]) * 6 + Number(code[1]) - 1;
}

export function codeOf(die: Die): string {
  return LETTERS[markOf(die, 'color') - 1] + markOf(die, 'value');
}

export function colorOf(die: Die): Color {
  return COLORS[markOf(die, 'color') - 1];
}

/** One trait of a die as a number: its pips, or 1 to 5 for its colour. An empty cell has 0. */
export function markOf(die: Die | null, trait: Trait): number {
  if (die === null) return 0;
  return 1 + (trait === 'color' ? Math.floor(die / 6) : die % 6);
}

export function markOfColor(color: Color): number {
  return COLORS.indexOf(color) + 1;
}

export function diceMarked(mark: number, trait: Trait): DieSet {
  return trait === 'color' ? ALL_REDS << (6 * (mark - 1)) : ALL_ONES << (mark - 1);
}

export function firstDie(set: DieSet): Die {
  return 31 - Math.clz32(set & -set);
}

export function diceIn(set: DieSet): Die[] {
  return range(KINDS).filter((die) => set & (1 << die));
}

export function diceWith(marks: readonly number[], trait: Trait): DieSet {
  return marks.reduce((set, mark) => set | diceMarked(mark, trait), 0);
}

/** The colours or the numbers that are found among some dice, in rising order. */
export function marksOf(set: DieSet, trait: Trait): number[] {
  const marks = trait === 'color' ? [1, 2, 3, 4, 5] : [1, 2, 3, 4, 5, 6];
  return marks.filter((mark) => set & diceMarked(mark, trait));
}
