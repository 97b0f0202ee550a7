import type { ReactiveElement } from 'lit';
import { Lazy } from '../../shared/lazy.js';
import type { LoadedLevel } from '../../../play/vitral/level-opener.js';
import type { VitralStore } from '../../../play/vitral/store.js';
import type { GameWords } from '../../../language/en/game.js';
import type { VitralWords } from '../../../language/en/vitral.js';
import { showPanel } from '../../shared/game/buttons.js';
import { dailyPart } from '../../shared/game/messages.js';
import type { LevelController } from '../level-controller.js';
import type { EndlessOptions } from './level-picker.js';

/** Opens the panels, and keeps what the player has picked in them. */
export class PanelController {
  readonly menu = new Lazy(() => import('./menu.js'));

  endlessOptions: EndlessOptions = { rows: 3, cols: 4, difficulty: 'medium' };

  /** An endless window is under way, which a new one would replace. */
  wouldLoseWork = false;

  constructor(
    readonly host: ReactiveElement,
    readonly levels: LevelController,
  ) {}

  /** The form for an endless window starts from the last one. */
  onLoad({ level: { rows, cols, difficulty = 'medium' }, savedPuzzle }: LoadedLevel): void {
    if (savedPuzzle) this.endlessOptions = { rows, cols, difficulty };
  }

  async openEndless(store: VitralStore): Promise<void> {
    const { levels } = this;
    try {
      [this.wouldLoseWork] = await levels.game.waitFor(
        store,
        'menu',
        Promise.all([levels.hasUnfinishedEndless(), this.menu.load()]),
      );
      showPanel(store, 'endless');
    } catch (error) {
      levels.game.hints.fail(store, error);
    }
  }

  render(store: VitralStore, words: VitralWords, game: GameWords): unknown {
    if (store.getState().panel === 'calendar') return dailyPart('panel', store, game);
    return this.menu.module?.renderOpenPanel(this, store, words, game);
  }
}
