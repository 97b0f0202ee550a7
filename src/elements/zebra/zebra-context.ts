import { createContext } from '@lit/context';
import type { Order } from '../../core/zebra/link.js';
import type { Subscribable } from '../shared/store.js';
import type { Play } from './play/play.js';

/** What a `<zebra-puzzle>` gives its parts. */
export interface ZebraStore extends Subscribable {
  /** `undefined` until there is a puzzle. */
  table(): Table | undefined;
}

export interface Table {
  readonly play: Play;
  /** Absent where the author chose the puzzle. */
  readonly dealer?: Dealer;
  /** Absent where it is off, or where the author's layout has a view of its own. */
  readonly solver?: Toggle;
  readonly printsAnswer: Toggle;
}

export interface Toggle {
  readonly isOn: boolean;
  toggle(): void;
}

/** Makes new puzzles. */
export interface Dealer {
  /** How the present puzzle was made. It names no topic where the author gave their own. */
  readonly order: Order;
  /** The largest puzzle that the topic has values for. */
  readonly most: { readonly houses: number; readonly categories: number };
  readonly wouldLoseWork: boolean;
  deal(order: Omit<Order, 'seed'>): void;
  link(): string;
}

export const zebraContext = createContext<ZebraStore>(Symbol.for('stripes-and-suspects/zebra@1'));
