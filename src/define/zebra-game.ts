// The zebra game and its parts, with nothing that the first screen does not need.
import { define } from '../elements/shared/define.js';
import { ZebraPuzzle } from '../elements/zebra/puzzle/zebra-puzzle.js';
import './zebra-clues.js';
import './zebra-controls.js';
import './zebra-grid.js';
import './zebra-street.js';

define('zebra-puzzle', ZebraPuzzle);

export { ZebraPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'zebra-puzzle': ZebraPuzzle;
  }
}
