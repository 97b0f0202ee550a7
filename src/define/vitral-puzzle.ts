import { define } from '../elements/shared/define.js';
import { VitralPuzzle } from '../elements/vitral/vitral-puzzle.js';
import './core-view.js';

define('vitral-puzzle', VitralPuzzle);

export { VitralPuzzle };
