import type { ReactiveElement } from 'lit';
import type { LoadedLevel } from '../../../play/vitral/level-opener.js';
import type { VitralStore } from '../../../play/vitral/store.js';
import type { GameWords } from '../../../language/en/game.js';
import type { VitralWords } from '../../../language/en/vitral.js';
import { showPanel } from '../../shared/game/buttons.js';
import { dailyPart } from '../../shared/game/messages.js';
import type { LevelController } from '../level-controller.js';
import { LazyPart } from '../lazy-part.js';
import type { EndlessOptions, PanelState } from './level-picker.js';

/** A tap this soon after another, and this near it, is the second of a double tap. */
const DOUBLE_TAP = { ms: 500, pixels: 40 };

/** Opens the panels, and keeps what the player has picked in them. */
export class PanelController implements PanelState {
  readonly menu: LazyPart<typeof import('./menu.js')>;
  readonly newSymbol: LazyPart<typeof import('./new-symbol.js')>;

  endlessOptions: EndlessOptions = { rows: 3, cols: 4, difficulty: 'medium' };

  wouldLoseWork = false;

  #firstTap?: MouseEvent;
  #isSecondTap = false;

  constructor(
    readonly host: ReactiveElement,
    readonly levels: LevelController,
  ) {
    this.menu = new LazyPart(host, () => import('./menu.js'));
    this.newSymbol = new LazyPart(host, () => import('./new-symbol.js'));
    host.addEventListener('click', (event) => this.#noteTap(event), { capture: true });
  }

  /** A card appears under the finger that closed the one before, or that chose the next chapter. */
  dismissCard(name: string): void {
    if (!this.#isSecondTap) this.levels.campaign.learn([name]);
  }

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

  #noteTap(tap: MouseEvent): void {
    const first = this.#firstTap;
    // A click that comes from the keyboard has no `detail`.
    this.#isSecondTap =
      first !== undefined &&
      tap.detail > 0 &&
      tap.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(tap.x - first.x, tap.y - first.y) < DOUBLE_TAP.pixels;
    if (!this.#isSecondTap) this.#firstTap = tap;
  }
}
