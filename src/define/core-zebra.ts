// The zebra game and its parts, without anything that the table of loaders can bring later.
import { define } from '../elements/shared/define.js';
import { ZebraPuzzle } from '../elements/zebra/puzzle/zebra-puzzle.js';
import './zebra-clues.js';
import './zebra-controls.js';
import './zebra-grid.js';
import './zebra-street.js';

define('zebra-puzzle', ZebraPuzzle);
