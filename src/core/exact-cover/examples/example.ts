import type { Problem } from '../problem.js';
import type { SideConditions } from '../step.js';

/** A problem to learn from, and the thing in the world that it stands for. */
export interface Example {
  readonly problem: Problem;
  readonly conditions?: SideConditions;
  /** The same puzzle with no side conditions, for solvers that know none. */
  readonly pure?: Problem;
  readonly picture?: (chosen: readonly number[]) => Picture;
}

/** A board of square tiles, in reading order. */
export interface Picture {
  readonly width: number;
  readonly tiles: readonly Tile[];
}

export interface Tile {
  readonly text?: string;
  /** Tiles with the same number get the same colour. */
  readonly hue?: number;
  readonly shaded?: boolean;
  /** A heavy line parts tiles of different regions. */
  readonly region?: number;
}

/** The name of a square as in chess: a1, b1, … */
export function squareName(x: number, y: number): string {
  return `${(x + 10).toString(36)}${y + 1}`;
}
