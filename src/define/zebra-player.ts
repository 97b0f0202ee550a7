// Plays checked puzzles and JSON, in English. It has no reader and no generator.
import { ExactCoverView } from '../elements/exact-cover/exact-cover-view.js';
import { define } from '../elements/shared/define.js';
import './zebra-game.js';

define('exact-cover-view', ExactCoverView);
