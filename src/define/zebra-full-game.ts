// The zebra game with all that it can play, but for the whodunnit.
import { dailyAddOn } from '../elements/shared/game/daily-add-on.js';
import {
  DAILY_PARTS,
  DailySeries,
  leaveLinkedDay,
  linkedDay,
} from '../elements/shared/game/daily.js';
import './core-view.js';
import './zebra-sources.js';

// An element that is already in the page loads its puzzle only after the script has run to its end.
export { ZebraPuzzle } from './zebra-game.js';

dailyAddOn.provide({ DAILY_PARTS, DailySeries, leaveLinkedDay, linkedDay });
