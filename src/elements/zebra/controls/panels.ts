import type { TemplateResult } from 'lit';
import { Maximize2, Minimize2 } from 'lucide';
import { Lazy } from '../../shared/lazy.js';
import type { ZebraStore } from '../../../play/zebra/state.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { button } from '../../shared/button.js';
import { showPanel } from '../../shared/game/buttons.js';
import { dailyPart } from '../../shared/game/messages.js';

export const menu = new Lazy(() => import('./menu.js'));

/** The panel that is open, once its code has come. `more` are further items of the menu. */
export function renderMenuPanel(store: ZebraStore, more?: unknown): unknown {
  const { panel, language } = store.getState();
  if (panel === 'calendar') return dailyPart('panel', store, wordsFor(language));
  return menu.module?.renderOpenPanel(store, more);
}

/** Opens the game over the whole window, or puts it back. */
export function windowButton(store: ZebraStore, iconOnly: boolean): TemplateResult {
  const { fillsWindow, language } = store.getState();
  const toggle = (): void => {
    showPanel(store, undefined);
    store.dispatch({ type: 'update', with: { fillsWindow: !fillsWindow } });
  };
  const label = wordsFor(language)[fillsWindow ? 'shrink' : 'enlarge'];
  return button(label, toggle, {
    icon: fillsWindow ? Minimize2 : Maximize2,
    iconOnly,
    kind: fillsWindow ? 'leave-window' : 'window',
  });
}
