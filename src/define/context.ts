// For a part of a site's own, which gets the game through `@lit/context`.
import { ContextRoot } from '@lit/context';

export { zebraContext } from '../elements/zebra/zebra-context.js';
export type { MarkedPair, ZebraGame, ZebraHint, ZebraMark } from '../play/zebra/public-game.js';

// A part may ask before `<zebra-puzzle>` is defined. The root asks again for it when the game comes.
if (typeof document !== 'undefined') new ContextRoot().attach(document.documentElement);
