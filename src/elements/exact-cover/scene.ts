import type { Encoding } from '../../core/exact-cover/encoding.js';
import type { Example } from '../../core/exact-cover/examples/example.js';
import type { Problem } from '../../core/exact-cover/problem.js';
import type { Choices, Modes } from './modes.js';
import type { Player } from './player.js';
import type { Words } from './words.js';

/** What a view is about: an author's problem, an example, or a game's encoding. */
export type Subject = Example & Partial<Encoding>;

/** All that the parts of a view draw from, and what they may ask of it. */
export interface Scene {
  readonly subject: Subject;
  readonly player: Player;
  readonly modes: Modes;
  readonly language: string;
  readonly words: Words;
  /** Steps come more than three a second, so nothing may flash. */
  readonly hurried: boolean;
  /** The problem with no side conditions, as other solvers need it. */
  pure(): Problem;
  choose(name: keyof Choices, value: string): void;
  edit(problem: Problem): void;
  announce(text: string): void;
  redraw(): void;
}

export function columnName({ primary, secondary }: Problem, column: number): string {
  return primary[column] ?? secondary[column - primary.length];
}

/** A row without a name goes by its number, counted from 1. */
export function rowName({ rows }: Problem, row: number): string {
  return rows[row].name || `${row + 1}`;
}

/** The columns of a row, each with its colour if it has one: `A`, `x (red)`. */
export function onesOf(problem: Problem, row: number, written = (name: string) => name): string[] {
  const { columns, colors } = problem.rows[row];
  return columns.map(
    (column, i) => written(columnName(problem, column)) + (colors?.[i] ? ` (${colors[i]})` : ''),
  );
}
