import { AddOn } from '../shared/add-ons.js';
import type * as GameReport from './game-report.js';

/** What the view needs only beside a game. The game brings it, so the view's own script does not. */
export const gameReport = new AddOn<typeof GameReport>('view-game-report');
