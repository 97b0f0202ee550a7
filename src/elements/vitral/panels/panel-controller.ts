import { html, nothing, type ReactiveElement } from 'lit';
import { CircleHelp, LayoutGrid, RotateCcw, Sparkles } from 'lucide';
import type { LoadedLevel } from '../../../core/vitral/level-opener.js';
import type { VitralStore } from '../../../core/vitral/store.js';
import type { GameWords } from '../../../locales/en/game.js';
import type { VitralWords } from '../../../locales/en/vitral.js';
import { showPanel } from '../../shared/game/buttons.js';
import { menuItem, renderPanel, solverItem, soundSwitches } from '../../shared/game/menu.js';
import { dailyPart } from '../../shared/game/messages.js';
import type { LevelController } from '../level-controller.js';
import { renderHelp } from './glossary.js';
import { renderChapters, renderEndless, type EndlessOptions } from './level-picker.js';

/** The menu, the help and the choice of a level, which stand in the window's place. */
export class PanelController {
  endlessOptions: EndlessOptions = { rows: 3, cols: 4, difficulty: 'medium' };

  private wouldLoseWork = false;

  constructor(
    private readonly host: ReactiveElement,
    readonly levels: LevelController,
  ) {}

  /** The form for an endless window starts from the last one. */
  onLoad({ level: { rows, cols, difficulty = 'medium' }, savedPuzzle }: LoadedLevel): void {
    if (savedPuzzle) this.endlessOptions = { rows, cols, difficulty };
  }

  async open(panel: 'help' | 'chapters' | 'endless'): Promise<void> {
    const { loaded } = this.levels.source;
    if (panel === 'endless') this.wouldLoseWork = await this.levels.hasUnfinishedEndless();
    if (loaded) showPanel(loaded.store, panel);
  }

  render(store: VitralStore, words: VitralWords, game: GameWords): unknown {
    const { levels } = this;
    const { panel, level } = store.getState();
    const titled = (title: string, content: unknown): unknown =>
      renderPanel(store, game, title, content);
    if (panel === 'menu') return titled(game.menu, this.renderMenu(store, words, game));
    if (panel === 'calendar') return dailyPart('panel', store, game);
    if (panel === 'help') return titled(words.help, renderHelp(words));
    if (panel === 'chapters') {
      const pick = (chapter: number): void => levels.goToChapter(chapter);
      return titled(words.chapters, renderChapters(level, levels.campaign.known, words, pick));
    }
    if (panel !== 'endless') return nothing;
    const form = {
      options: this.endlessOptions,
      onChange: (options: EndlessOptions): void => {
        this.endlessOptions = options;
        this.host.requestUpdate();
      },
      onStart: () => levels.goEndless(this.endlessOptions),
      onResume: this.wouldLoseWork ? () => levels.goEndless() : undefined,
    };
    return titled(words.endless, renderEndless(form, game));
  }

  private renderMenu(store: VitralStore, words: VitralWords, game: GameWords): unknown {
    const { mode } = this.levels.campaign;
    const hasDice = store.getState().board.board.some((die) => die !== null);
    const restart = (): void => store.dispatch({ type: 'move', move: 'restart' });
    const endless = mode === 'campaign' ? words.endless : game.newPuzzle;
    return html`<div class="menu-items">
        ${mode === 'campaign' ? menuItem(store, words.chapters, LayoutGrid, () => void this.open('chapters')) : nothing}
        ${mode === 'single' ? nothing : menuItem(store, endless, Sparkles, () => void this.open('endless'))}
        ${dailyPart('menuItems', store, game)}
        ${menuItem(store, game.restart, RotateCcw, hasDice ? restart : undefined)}
        ${this.host.querySelector('exact-cover-view') ? nothing : solverItem(store, game)}
        ${menuItem(store, words.help, CircleHelp, () => void this.open('help'))}
      </div>
      ${soundSwitches(store, game)}`;
  }
}
