import { createContext } from '@lit/context';
import type { ZebraStore } from '../../play/zebra/state.js';

/** The store of the puzzle that a `<zebra-puzzle>` is showing, if it is showing one. */
export const zebraContext = createContext<ZebraStore | undefined>(
  Symbol.for('stripes-and-suspects/zebra@2'),
);
