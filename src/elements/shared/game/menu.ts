// The menu and the other panels, which stand in the board's place.
import { html, nothing, type TemplateResult } from 'lit';
import { Grid3x3, type IconNode } from 'lucide';
import type { GameStore, Settings } from '../../../play/shared/state.js';
import type { GameWords } from '../../../language/en/game.js';
import { button } from '../button.js';
import { checkbox } from '../fields.js';
import { closeButton, showPanel } from './buttons.js';

/** A panel with a title and a way back. Its content scrolls inside it. */
export function renderPanel(
  store: GameStore,
  words: GameWords,
  title: string,
  content: unknown,
): TemplateResult {
  const close = (): void => showPanel(store, undefined);
  return html`<div class="game-panel box screen-only" part="panel" role="group" aria-label=${title}>
    <div class="panel-head">
      <strong .textContent=${title}></strong>
      ${closeButton(words, close)}
    </div>
    <div class="panel-body stack">${content}</div>
  </div>`;
}

/** A button of the menu. It closes the menu, and then acts. Put these in a `.menu-items`. */
export function menuItem(
  store: GameStore,
  label: string,
  icon: IconNode,
  act: (() => void) | undefined,
): TemplateResult {
  const press = (): void => {
    showPanel(store, undefined);
    act?.();
  };
  return button(label, press, { icon, disabled: !act });
}

export function solverItem(store: GameStore, words: GameWords): unknown {
  if (!store.getState().features.solver) return nothing;
  return menuItem(store, words.showSolver, Grid3x3, () => showPanel(store, 'solver'));
}

export function settingSwitch(
  store: GameStore,
  setting: keyof Settings,
  label: string,
): TemplateResult {
  const isOn = store.getState().settings[setting] ?? false;
  return checkbox(label, isOn, () => store.dispatch({ type: 'set', setting, isOn: !isOn }));
}

export function soundSwitches(store: GameStore, words: GameWords): unknown {
  if (!store.getState().features.sound) return nothing;
  return (['effects', 'music'] as const).map((name) => settingSwitch(store, name, words[name]));
}
