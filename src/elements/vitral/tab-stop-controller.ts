import type { ReactiveController, ReactiveElement } from 'lit';
import { FocusController } from '../shared/focus-controller.js';

const GROUPS = ['[role=grid]', '.tray'];
const ITEMS = '.pane,.rule,.slot';
/** The arrows pass over the slots that dice have left. */
const STOPS = '.pane,.rule,.slot:has(.die)';

/** Makes the window one tab stop and the tray another, and moves about them with the arrows. */
export class TabStopController implements ReactiveController {
  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
    new FocusController(host, () => {
      const next = this.#find('.game-panel button, .way-back').at(0) ?? this.placeStops()[0];
      focusOn(next);
    });
  }

  hostUpdated(): void {
    this.placeStops();
  }

  /** Each group's stop is where the focus is or last was, else its first cell or die. */
  readonly placeStops = (): (HTMLElement | undefined)[] =>
    GROUPS.map((group) => {
      const items = this.#find(`${group} :is(${ITEMS})`);
      const last = items.findIndex((item) => item.getAttribute('tabindex') === '0');
      const stop =
        items.find((item) => item === this.host.shadowRoot?.activeElement) ??
        (last < 0 ? undefined : items.slice(last).find((item) => item.matches(STOPS))) ??
        items.find((item) => item.matches('.pane,.slot:has(.die)')) ??
        items[0];
      for (const item of items) {
        const index = item === stop ? '0' : '-1';
        if (item.getAttribute('tabindex') !== index) item.setAttribute('tabindex', index);
      }
      return stop;
    });

  /** Returns whether the key is one that moves the focus. */
  move({ key, ctrlKey, target }: KeyboardEvent): boolean {
    const from = target as HTMLElement;
    const line = from.closest(ctrlKey ? GROUPS.join() : '[role=row],.tray,.arch');
    if (!line) return false;
    const stops = this.#find(STOPS);
    const inLine = this.#find(ITEMS).filter(
      (item) => line.contains(item) && (item === from || stops.includes(item)),
    );
    const ends = inLine.filter((item) => !item.matches('.rule') || from.matches('.rule'));
    const choices: Record<string, () => HTMLElement | undefined> = {
      ArrowLeft: () => inLine[inLine.indexOf(from) - 1],
      ArrowRight: () => inLine[inLine.indexOf(from) + 1],
      ArrowUp: () => nearest(from, stops, -1),
      ArrowDown: () => nearest(from, stops, 1),
      Home: () => ends[0],
      End: () => ends.at(-1),
    };
    focusOn(choices[key]?.());
    return key in choices;
  }

  #find(selector: string): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll<HTMLElement>(selector)];
  }
}

/** The page follows the keyboard, by as little as will do. It stays put for a finger or a mouse. */
function focusOn(item: HTMLElement | undefined): void {
  item?.focus({ preventScroll: true });
  if (item?.matches(':focus-visible')) item.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** The closest stop above (-1) or below (1). It goes by the screen, where the tray wraps. */
function nearest(from: Element, stops: HTMLElement[], direction: number): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  let best: HTMLElement | undefined;
  let least = Infinity;
  for (const stop of stops) {
    const box = stop.getBoundingClientRect();
    const ahead = (box.y + box.height / 2 - start.y - start.height / 2) * direction;
    const aside = Math.abs(box.x + box.width / 2 - start.x - start.width / 2);
    const distance = ahead + 3 * aside;
    if (ahead > start.height / 2 && distance < least) [best, least] = [stop, distance];
  }
  return best;
}
