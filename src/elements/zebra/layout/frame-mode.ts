// Which parts share a game's frame with its grid. The styles place them.
import { fitGrid, fitWhole, freeCorner, holdsStreet, wholeSize } from './grid-fit.js';
import type { Box, GridFit } from './grid-fit.js';
import type { Staircase } from './staircase.js';

export interface FrameMode {
  readonly grid: GridFit;
  /** Where the clues stand: in the frame's own place for them, or in what the grid leaves empty. */
  readonly clues: 'apart' | 'beside' | 'corner';
  /** The grid's empty corner, as `freeCorner` names it. The street has it, unless the clues do. */
  readonly corner?: number;
}

/** The least room for the clues: as a column, and as a strip under the grid. */
const LEAST_CLUES = { column: 210, strip: 180 };

/** `stage` is the room of the board. In a frame that is not wide, the clues must share it. */
export function frameMode(stairs: Staircase, stage: Box, isWide: boolean): FrameMode {
  if (isWide) return withStreet(stairs, 'apart', fitGrid(stairs, stage), stage);

  // A small grid leaves the clues more than their least.
  for (const width of [stage.width * 0.6, stage.width - LEAST_CLUES.column]) {
    const left = { ...stage, width };
    const grid = fitWhole(stairs, left);
    if (grid && wholeSize(stairs, grid).width <= width)
      return withStreet(stairs, 'beside', grid, left);
  }

  const whole = fitWhole(stairs, stage);
  const corner = whole && freeCorner(stairs, whole, stage, holdsClues);
  if (whole && corner) return { grid: whole, clues: 'corner', corner };

  const above = { ...stage, height: stage.height - LEAST_CLUES.strip };
  return { grid: fitGrid(stairs, above), clues: 'apart' };
}

/** The street in the grid's corner is worth somewhat smaller cells. */
function withStreet(
  stairs: Staircase,
  clues: FrameMode['clues'],
  grid: GridFit,
  box: Box,
): FrameMode {
  for (const less of [0, 40, 80]) {
    const smaller = fitWhole(stairs, { ...box, height: box.height - less });
    const corner = smaller && freeCorner(stairs, smaller, box, (room) => holdsStreet(stairs, room));
    if (smaller && corner !== undefined) return { grid: smaller, clues, corner };
  }
  return { grid, clues };
}

function holdsClues({ width, height }: Box): boolean {
  return width >= 280 && height >= 200;
}
