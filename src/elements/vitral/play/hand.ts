import type { Move, Position } from '../../../core/vitral/game.js';
import { isSameSpot, moveBetween, pieceAt, spotAt, type Spot } from './spot.js';

/** The game, as the hand needs it. */
export interface Table {
  /** `undefined` while no die can be moved. */
  position(): Position | undefined;
  play(move: Move): void;
  /** The player has chosen a spot, or let go of one. */
  onChoose(spot: Spot | undefined): void;
  /** A dragged die is about to be let go, from where it now is on the screen. */
  onRelease(die: HTMLElement): void;
  redraw(): void;
}

interface Grip {
  readonly from: Spot;
  readonly die: HTMLElement;
  readonly start: PointerEvent;
}

type State =
  | { readonly type: 'resting'; readonly chosen?: Spot }
  /** A pointer is down on a die. It may yet turn out to be a tap. */
  | ({ readonly type: 'pressing'; readonly chosen?: Spot } & Grip)
  | ({ readonly type: 'dragging'; readonly over?: Spot } & Grip);

/** A finger that moves less than this many pixels is tapping. */
const WOBBLE = 7;

/** Turns drags, and taps on one spot and then another, into moves. Keys press as taps do. */
export class Hand {
  private state: State = { type: 'resting' };
  /** A browser follows a drag with a click, which is no tap. */
  private droppedAt = -Infinity;

  constructor(private readonly table: Table) {}

  get chosen(): Spot | undefined {
    return this.state.type === 'dragging' ? this.state.from : this.state.chosen;
  }

  get over(): Spot | undefined {
    return this.state.type === 'dragging' ? this.state.over : undefined;
  }

  /** Ends any drag, and holds `chosen` or nothing. */
  hold(chosen?: Spot): void {
    if (this.state.type === 'dragging') {
      this.table.onRelease(this.state.die);
      this.state.die.style.translate = '';
    }
    this.state = { type: 'resting', chosen };
    this.table.redraw();
  }

  tap(spot: Spot): void {
    const { chosen, table } = this;
    const position = table.position();
    if (!position) return;
    const isAgain = isSameSpot(chosen, spot);
    const move = chosen && !isAgain && moveBetween(position, chosen, spot);
    if (move) return table.play(move);
    const isBare = spot.cell === undefined && pieceAt(position, spot) === undefined;
    this.hold(isAgain || isBare ? undefined : spot);
    table.onChoose(this.chosen);
  }

  readonly onClick = (event: MouseEvent): void => {
    const spot = spotAt(event.target);
    const endsDrag = event.detail > 0 && event.timeStamp - this.droppedAt < 50;
    if (spot && !endsDrag) this.tap(spot);
  };

  readonly onPointerDown = (start: PointerEvent): void => {
    const die = (start.target as Element).closest<HTMLElement>('.die');
    const from = spotAt(die);
    if (!die || !from || start.button !== 0 || !start.isPrimary || !this.table.position()) return;
    this.hold(this.chosen);
    this.state = { type: 'pressing', chosen: this.chosen, from, die, start };
    die.setPointerCapture(start.pointerId);
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    const { state } = this;
    if (state.type === 'resting' || event.pointerId !== state.start.pointerId) return;
    const [right, down] = [event.pageX - state.start.pageX, event.pageY - state.start.pageY];
    if (state.type === 'pressing' && Math.hypot(right, down) < WOBBLE) return;
    const over = spotUnder(event, state);
    const hasChanged = state.type === 'pressing' || !isSameSpot(over, state.over);
    state.die.style.translate = `${right}px ${down}px`;
    this.state = { ...state, type: 'dragging', over };
    if (hasChanged) this.table.redraw();
  };

  /** For `pointerup` and `pointercancel`. */
  readonly onPointerEnd = (event: PointerEvent): void => {
    const { state, table } = this;
    if (state.type === 'resting' || event.pointerId !== state.start.pointerId) return;
    if (state.type === 'pressing') return this.hold(state.chosen);
    const position = table.position();
    const { from, over } = state;
    this.droppedAt = event.timeStamp;
    this.hold();
    if (event.type !== 'pointerup' || !position || !over || isSameSpot(from, over)) return;
    const move = moveBetween(position, from, over);
    if (move) table.play(move);
  };
}

/** A die that is dragged anywhere over the tray is bound for its own slot. */
function spotUnder({ clientX, clientY }: PointerEvent, { die }: Grip): Spot | undefined {
  const under = (die.getRootNode() as ShadowRoot)
    .elementsFromPoint(clientX, clientY)
    .find((element) => element.matches('.pane,.tray'));
  return under && (spotAt(under) ?? { slot: Number(die.dataset.piece) });
}
