/** All that the editor uses of the composer. */
export { CLUE_KINDS, type ClueKind } from '../../core/zebra/composer/clue-forms.js';
export { composing, kindsFor, swapping } from './compose.js';
export { composedText } from './composed-text.js';
export type { ComposeOptions } from './options.js';
