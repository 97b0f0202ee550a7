import { define } from '../elements/shared/define.js';
import { ZebraClues } from '../elements/zebra/clues/zebra-clues.js';

define('zebra-clues', ZebraClues);

export { ZebraClues };

declare global {
  interface HTMLElementTagNameMap {
    'zebra-clues': ZebraClues;
  }
}
