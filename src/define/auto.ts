// Defines each element when its tag first appears in the document, so that a page fetches only
// the code that it uses.
import { defineOnDemand } from '../elements/shared/define-on-demand.js';

const zebra = (): Promise<unknown> => import('./zebra-puzzle.js');

defineOnDemand({
  'zebra-puzzle': zebra,
  'zebra-grid': zebra,
  'zebra-clues': zebra,
  'zebra-street': zebra,
  'zebra-controls': zebra,
  'zebra-editor': () => import('./zebra-editor.js'),
  'vitral-puzzle': () => import('./vitral-puzzle.js'),
  'exact-cover-view': () => import('./exact-cover-view.js'),
});
