import type { ReactiveController, ReactiveElement } from 'lit';
import type { Spot } from './layout.js';

type Stroke =
  | { readonly type: 'idle' }
  /** The button is down, and this may still turn out to be a click. */
  | { readonly type: 'pressed'; readonly at: Spot }
  | { readonly type: 'painting'; readonly spots: readonly Spot[] }
  /** A click follows the end of a stroke, and must not mark a cell. */
  | { readonly type: 'lifted' };

/** Dragging a mouse over cells. A finger is left to scroll the page. */
export class Brush implements ReactiveController {
  private stroke: Stroke = { type: 'idle' };

  constructor(
    private readonly host: ReactiveElement,
    private readonly onPaint: (spots: readonly Spot[]) => void,
  ) {
    host.addController(this);
  }

  /** The spots of the stroke so far. */
  get spots(): readonly Spot[] {
    return this.stroke.type === 'painting' ? this.stroke.spots : [];
  }

  get swallowsClick(): boolean {
    return this.stroke.type === 'lifted';
  }

  press(event: PointerEvent, at: Spot): void {
    if (event.pointerType !== 'mouse' || event.button !== 0) return;
    this.stroke = { type: 'pressed', at };
    addEventListener('pointerup', this.lift, { once: true });
  }

  enter(event: PointerEvent, spot: Spot): void {
    const { stroke } = this;
    if (stroke.type === 'idle' || stroke.type === 'lifted') return;
    if (event.buttons === 0) return this.lift();
    const before = stroke.type === 'pressed' ? [stroke.at] : stroke.spots;
    const more = lineTo(before[before.length - 1], spot);
    if (more.length === 0) return;
    this.stroke = { type: 'painting', spots: [...before, ...more] };
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    removeEventListener('pointerup', this.lift);
    this.stroke = { type: 'idle' };
  }

  private readonly lift = (): void => {
    const { spots } = this;
    this.stroke = { type: spots.length > 0 ? 'lifted' : 'idle' };
    if (spots.length === 0) return;
    setTimeout(() => this.stroke.type === 'lifted' && (this.stroke = { type: 'idle' }));
    this.onPaint(spots);
    this.host.requestUpdate();
  };
}

/** The spots after `from`, up to `to`: a quick mouse skips cells. */
function lineTo(from: Spot, to: Spot): Spot[] {
  const [down, across] = [to.row - from.row, to.column - from.column];
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, i) => ({
    row: from.row + Math.round((down * (i + 1)) / length),
    column: from.column + Math.round((across * (i + 1)) / length),
  }));
}
