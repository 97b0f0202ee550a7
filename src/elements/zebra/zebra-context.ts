// The keys are registered symbols, so that elements from two scripts find each other.
import { createContext } from '@lit/context';
import type { ZebraGame } from '../../play/zebra/public-game.js';
import type { ZebraStore } from '../../play/zebra/state.js';

/** The game that a `<zebra-puzzle>` is showing, if it is showing one. */
export const zebraContext = createContext<ZebraGame | undefined>(
  Symbol.for('stripes-and-suspects/zebra-game@1'),
);

/** That game's store, for our own parts. */
export const storeContext = createContext<ZebraStore | undefined>(
  Symbol.for('stripes-and-suspects/zebra@3'),
);
