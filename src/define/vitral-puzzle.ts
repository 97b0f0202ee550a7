import { provideWords } from '../language/registry.js';
import { define } from '../elements/shared/define.js';
import { dailyAddOn } from '../elements/shared/game/daily-add-on.js';
import {
  DAILY_PARTS,
  DailySeries,
  leaveLinkedDay,
  linkedDay,
} from '../elements/shared/game/daily.js';
import { VitralPuzzle } from '../elements/vitral/vitral-puzzle.js';
import { common } from '../language/pt/common.js';
import { game } from '../language/pt/game.js';
import { vitral } from '../language/pt/vitral.js';
import './core-view.js';

dailyAddOn.provide({ DAILY_PARTS, DailySeries, leaveLinkedDay, linkedDay });
provideWords('pt', { common, game, vitral });
define('vitral-puzzle', VitralPuzzle);

export { VitralPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'vitral-puzzle': VitralPuzzle;
  }
}
