import type { Cell, Placement } from '../../../core/zebra/cell.js';
import type { Deduction } from '../../../core/zebra/deduce/deduction.js';
import { boardAfter, crossedOut, marking, ticksOf } from '../../../core/zebra/game.js';
import type { Board, Mark } from '../../../core/zebra/game.js';

/** How a cell is drawn. `crossed` is the ✗ that a ✓ in its row or column brings. */
export type Look = Mark | 'crossed';

/** What a hint, a step of the walk-through or Check points at. */
export interface Spotlight {
  readonly clues?: readonly number[];
  /** Values whose rows and columns are lit. */
  readonly values?: readonly number[];
  /** The marks that a reason rests on. */
  readonly because?: readonly Cell[];
  /** The cells that it leads to. */
  readonly moves?: readonly Cell[];
  readonly wrong?: readonly Cell[];
}

/** The marks to draw: the player's own, a step of the reasoning, or the answer. */
export class Picture {
  private readonly crossed: ReadonlySet<Cell>;

  constructor(
    readonly board: Board,
    size: number,
    readonly crossesOut = true,
  ) {
    this.crossed = crossesOut ? crossedOut(board.marks, size) : new Set();
  }

  static ofAnswer(answer: Placement, size: number): Picture {
    return new Picture(boardAfter([marking({ yes: ticksOf(answer), no: [] })]), size);
  }

  static afterSteps(steps: readonly Deduction[], size: number): Picture {
    return new Picture(boardAfter(steps.map(marking)), size);
  }

  lookOf(cell: Cell): Look {
    return this.board.cells.get(cell) ?? (this.crossed.has(cell) ? 'crossed' : 'blank');
  }
}

export function spotlightOn({ clues, because, yes, no }: Deduction): Spotlight {
  return { clues, because, moves: [...yes, ...no] };
}
