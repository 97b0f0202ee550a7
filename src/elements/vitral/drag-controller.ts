import { isSameHolder, type Holder } from '../../play/vitral/holder.js';
import { canMoveDice, type VitralStore } from '../../play/vitral/store.js';

/** A pointer is down on a die. It is a tap until it has moved. */
interface Press {
  readonly from: Holder;
  readonly die: HTMLElement;
  readonly start: PointerEvent;
  readonly scale: number;
  readonly isDrag: boolean;
}

/** A finger that moves less than this many pixels is tapping. */
const TAP_DISTANCE = 7;

/** Turns drags and taps on the window and the tray into actions. */
export class DragController {
  #press?: Press;
  /** A browser follows a drag with a click, which is no tap. */
  #droppedAt = -Infinity;

  constructor(
    host: HTMLElement,
    private readonly getStore: () => VitralStore | undefined,
    /** A dragged die is about to be let go, from where it now is on the screen. */
    private readonly onRelease: (die: HTMLElement) => void,
  ) {
    // Carousels and slides watch these events too, and would take a drag for a swipe.
    let isOnDie = false;
    const keep = (event: Event): void => {
      if (event.type === 'mousedown' || event.type === 'touchstart')
        isOnDie = this.#press !== undefined;
      if (isOnDie) event.stopPropagation();
    };
    for (const type of ['mousedown', 'touchstart', 'touchmove', 'touchend']) {
      host.addEventListener(type, keep, { passive: true });
    }
  }

  readonly onClick = (event: MouseEvent): void => {
    const holder = holderAt(event.target);
    const rule = (event.target as Element).closest<HTMLElement>('[data-rule]')?.dataset.rule;
    if (event.detail > 0 && event.timeStamp - this.#droppedAt < 50) return;
    if (rule) this.getStore()?.dispatch({ type: 'ask-rule', rule: Number(rule) });
    if (holder) this.getStore()?.dispatch({ type: 'tap', holder });
  };

  readonly onPointerDown = (start: PointerEvent): void => {
    const state = this.getStore()?.getState();
    const die = (start.target as Element).closest<HTMLElement>('[data-piece]');
    const from = holderAt(die);
    if (!state || !canMoveDice(state)) return;
    if (!die || !from || start.button !== 0 || !start.isPrimary) return;
    start.stopPropagation();
    this.#press = {
      from,
      die,
      start,
      scale: scaleOf(start.currentTarget as HTMLElement),
      isDrag: false,
    };
    die.setPointerCapture(start.pointerId);
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    const press = this.#press;
    const store = this.getStore();
    if (!store || event.pointerId !== press?.start.pointerId) return;
    event.stopPropagation();
    const { from, die, start, scale } = press;
    const [right, down] = [event.pageX - start.pageX, event.pageY - start.pageY];
    if (!press.isDrag && Math.hypot(right, down) < TAP_DISTANCE) return;
    // Escape, or a move from another tab, has let go of the die.
    if (press.isDrag && !store.getState().chosen) return this.#release(press);
    const over = holderUnder(event, die);
    die.style.translate = `${right / scale}px ${down / scale}px`;
    this.#press = { ...press, isDrag: true };
    if (press.isDrag && isSameHolder(over, store.getState().over)) return;
    store.dispatch({ type: 'drag', from, over });
  };

  /** For `pointerup` and `pointercancel`. */
  readonly onPointerEnd = (event: PointerEvent): void => {
    const press = this.#press;
    if (event.pointerId !== press?.start.pointerId) return;
    event.stopPropagation();
    this.#press = undefined;
    if (!press.isDrag) return;
    this.#droppedAt = event.timeStamp;
    this.#release(press);
    this.getStore()?.dispatch({ type: event.type === 'pointerup' ? 'drop' : 'let-go' });
  };

  #release({ die }: Press): void {
    if (die.style.translate) this.onRelease(die);
    die.style.translate = '';
  }
}

/** The holder that an element is, or is inside. */
export function holderAt(target: EventTarget | null | undefined): Holder | undefined {
  const element = (target as Element | null)?.closest<HTMLElement>('[data-cell],[data-slot]');
  const { cell, slot } = element?.dataset ?? {};
  return cell ? { cell: Number(cell) } : slot ? { slot: Number(slot) } : undefined;
}

/** The screen's pixels in one of the element's own. Slides change it by `transform` or `zoom`. */
export function scaleOf(element: HTMLElement): number {
  return element.getBoundingClientRect().width / element.offsetWidth || 1;
}

/** A die that is dragged anywhere over the tray is bound for its own slot. */
function holderUnder({ clientX, clientY }: PointerEvent, die: HTMLElement): Holder | undefined {
  const under = (die.getRootNode() as ShadowRoot)
    .elementsFromPoint(clientX, clientY)
    .find((element) => element.matches('.pane,.tray'));
  return under && (holderAt(under) ?? { slot: Number(die.dataset.piece) });
}
