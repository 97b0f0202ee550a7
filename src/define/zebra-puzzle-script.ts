// The script zebra-puzzle.js. Only a page that shows a whodunnit fetches whodunnit.js.
import { whodunnit } from '../elements/zebra/add-ons.js';
import { provideFromScript } from './script-beside.js';
import './zebra-full-game.js';

provideFromScript(whodunnit, 'whodunnit.js');
