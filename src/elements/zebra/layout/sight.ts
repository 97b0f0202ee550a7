// Which part of the staircase is in sight, where it does not all fit.
import { shownBeat } from '../../../play/shared/advice.js';
import type { Cell } from '../../../core/zebra/cell.js';
import { litCells, type Lights } from '../../../language/zebra/hints/lights.js';
import type { ZebraAdvice, ZebraChange } from '../../../play/zebra/state.js';
import { cellOfClue } from './clue-cell.js';
import { excerptFor, shows, type Excerpt, type HintCells } from './excerpt.js';
import type { GridSizes } from './grid-sizes.js';
import type { GridPosition, Staircase } from './staircase.js';

export interface Sight {
  /** Absent until the player, or what is lit, has chosen a cell. */
  readonly cursor?: Cell;
  /** They stay in sight until the player goes elsewhere, so that nothing moves between two taps. */
  readonly hint?: HintCells;
}

export interface InSight {
  /** The one cell that is a tab stop. Where one block is shown, it is this cell's. */
  readonly cursor: GridPosition;
  /** Stands in the place of the one block and the map. */
  readonly excerpt?: Excerpt;
  readonly sizes: GridSizes;
  /** How much room is left over the grid, for a quoted clue. */
  readonly above: number;
}

/** It follows the clue that is chosen, and what a hint or Check points at. */
export function sightAfter(sight: Sight, { action, before, after }: ZebraChange): Sight {
  const { advice, puzzle } = after;
  const at = (cell?: Cell): Sight => ({ cursor: cell ?? sight.cursor });
  if (action.type === 'dismiss-advice' || (!advice && after.panel !== before.panel)) return at();
  if (action.type === 'choose-clue') return at(cellOfClue(puzzle, action.clue));
  const beat = shownBeat(advice);
  if (!advice || !beat || beat === shownBeat(before.advice)) return sight;
  const lit = litCells(beat.lights);
  const [clue] = beat.lights.clues ?? [];
  const moved = at(lit[0] ?? (clue === undefined ? clue : cellOfClue(puzzle, clue)));
  // Mistakes are shown one at a time, each at full size to be mended.
  if (advice.tone === 'bad') return moved;
  const all = advice.beats.flatMap(({ lights }) => litCells(lights));
  return { ...moved, hint: { beat: lit, all, quotes: quotesClue(advice) } };
}

export function sightOfFigure(lights?: Lights): Sight {
  const lit = litCells(lights ?? {});
  return { cursor: lit[0], hint: { beat: lit, all: lit, quotes: false } };
}

export function inSight(
  stairs: Staircase,
  sizes: GridSizes,
  sight: Sight,
  advice?: ZebraAdvice,
): InSight {
  const { cursor: cell, hint } = sight;
  const cursor = cell === undefined ? { row: 0, column: 0 } : stairs.positionOf(cell);
  const fitting = hint && excerptFor(stairs, sizes, hint);
  const excerpt = fitting && shows(fitting, cursor) ? fitting : undefined;
  const quotes = (excerpt && hint?.quotes) || quotesClue(advice);
  return { cursor, excerpt, sizes: excerpt?.sizes ?? sizes, above: (quotes && sizes.quote) || 0 };
}

export function quotesClue(advice?: ZebraAdvice): boolean {
  return advice?.beats.some(({ lights }) => lights.clues?.length) ?? false;
}
