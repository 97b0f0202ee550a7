import { define } from '../elements/shared/define.js';
import { ZebraPuzzle } from '../elements/zebra/puzzle/zebra-puzzle.js';
import './core-view.js';
import './zebra-clues.js';
import './zebra-controls.js';
import './zebra-grid.js';
import './zebra-street.js';

define('zebra-puzzle', ZebraPuzzle);

export { ZebraPuzzle };
