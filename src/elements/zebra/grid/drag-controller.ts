import type { ReactiveController, ReactiveElement } from 'lit';
import type { GridPosition } from '../layout/staircase.js';

type Drag =
  | { readonly type: 'idle' }
  /** The button is down, and this may still turn out to be a click. */
  | { readonly type: 'pressed'; readonly at: GridPosition }
  | { readonly type: 'dragging'; readonly positions: readonly GridPosition[] }
  /** A click follows the end of a drag, and must not mark a cell. */
  | { readonly type: 'lifted' };

/** Dragging a mouse over cells. A finger is left to scroll the page. */
export class DragController implements ReactiveController {
  #drag: Drag = { type: 'idle' };

  constructor(
    private readonly host: ReactiveElement,
    private readonly onDragged: (positions: readonly GridPosition[]) => void,
  ) {
    host.addController(this);
  }

  /** The positions of the drag so far. */
  get positions(): readonly GridPosition[] {
    return this.#drag.type === 'dragging' ? this.#drag.positions : [];
  }

  /** A click with no count comes from a screen reader, and has no press before it. */
  swallows({ detail }: MouseEvent): boolean {
    return this.#drag.type === 'lifted' && detail > 0;
  }

  press(event: PointerEvent, at: GridPosition): void {
    this.#drag = { type: 'idle' };
    if (event.pointerType !== 'mouse' || event.button !== 0) return;
    // A carousel around the game must not take this drag for its own.
    event.stopPropagation();
    this.#drag = { type: 'pressed', at };
    addEventListener('pointerup', this.#lift, { once: true });
  }

  enter(event: PointerEvent, position: GridPosition): void {
    const drag = this.#drag;
    if (drag.type === 'idle' || drag.type === 'lifted') return;
    if (event.buttons === 0) return this.#lift();
    const before = drag.type === 'pressed' ? [drag.at] : drag.positions;
    const more = lineTo(before[before.length - 1], position);
    if (more.length === 0) return;
    this.#drag = { type: 'dragging', positions: [...before, ...more] };
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    removeEventListener('pointerup', this.#lift);
    this.#drag = { type: 'idle' };
  }

  readonly #lift = (): void => {
    const { positions } = this;
    this.#drag = { type: positions.length > 0 ? 'lifted' : 'idle' };
    if (positions.length === 0) return;
    this.onDragged(positions);
    this.host.requestUpdate();
  };
}

/** The positions after `from`, up to `to`: a quick mouse skips cells. */
function lineTo(from: GridPosition, to: GridPosition): GridPosition[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, i) => ({
    row: from.row + Math.round((down * (i + 1)) / length),
    column: from.column + Math.round((across * (i + 1)) / length),
  }));
}
