import type { ReactiveController, ReactiveElement } from 'lit';
import { markOf, dieOf } from '../../../core/vitral/die.js';
import type { Move, Position } from '../../../core/vitral/game.js';
import type { Level } from '../../../core/vitral/level.js';
import { pieceAt } from './spot.js';

const GROUPS = ['[role=grid]', '.tray'];
const ITEMS = '.pane,.rule,.slot';
/** The arrows pass over the slots that dice have left. */
const STOPS = '.pane,.rule,.slot:has(.die)';

/** Makes the window one tab stop and the tray another, and moves about them with the arrows. */
export class Roving implements ReactiveController {
  private hadFocus = false;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.hadFocus = Boolean(this.host.shadowRoot?.activeElement);
  }

  hostUpdated(): void {
    const [windowStop] = this.placeStops();
    // A panel has closed, or the tray has gone, with the focus in it.
    if (this.hadFocus && !this.host.shadowRoot?.activeElement) {
      windowStop?.focus({ preventScroll: true });
    }
  }

  /** Each group's stop is where the focus is or last was, else its first cell or die. */
  readonly placeStops = (): (HTMLElement | undefined)[] =>
    GROUPS.map((group) => {
      const items = this.find(`${group} :is(${ITEMS})`);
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
    const stops = this.find(STOPS);
    const inLine = this.find(ITEMS).filter(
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
    choices[key]?.()?.focus();
    return key in choices;
  }

  private find(selector: string): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll<HTMLElement>(selector)];
  }
}

/** Delete empties a cell. A digit brings it the tray's next die of that number, colour by colour. */
export function moveForKey(
  key: string,
  cell: number,
  { dice }: Level,
  position: Position,
): Move | undefined {
  const held = pieceAt(position, { cell });
  if (key === 'Delete' || key === 'Backspace') {
    return held === undefined ? undefined : { piece: held, to: null };
  }
  const hasPips = (code: string): boolean => String(markOf(dieOf(code), 'value')) === key;
  const now = held !== undefined && hasPips(dice[held]) ? dieOf(dice[held]) : -1;
  const pieces = [...dice.keys()]
    .filter((piece) => position.places[piece] === null && hasPips(dice[piece]))
    .sort((a, b) => dieOf(dice[a]) - dieOf(dice[b]));
  const piece = pieces.find((other) => dieOf(dice[other]) > now) ?? pieces.at(0);
  return piece === undefined ? undefined : { piece, to: cell };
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
