// The buttons of the one row of controls, and the keys that go with them.
import { nothing, type TemplateResult } from 'lit';
import { Ellipsis, Lightbulb, Redo2, Undo2, X } from 'lucide';
import { nextPress } from '../../../play/shared/advice.js';
import type { GameAction, GameStore } from '../../../play/shared/state.js';
import type { GameWords } from '../../../language/en/game.js';
import { button, iconButton } from '../button.js';
import { keyName } from '../keys.js';

const HINT_ACTIONS: Record<ReturnType<typeof nextPress>, GameAction<never, never>> = {
  hint: { type: 'ask-hint' },
  why: { type: 'step-advice', by: 1 },
  nextStep: { type: 'step-advice', by: 1 },
  doIt: { type: 'accept-advice' },
};

export function undoButton(store: GameStore, words: GameWords): TemplateResult {
  const disabled = store.getState().history.played === 0;
  return iconButton(words.undo, Undo2, () => store.dispatch({ type: 'undo' }), { disabled });
}

export function redoButton(store: GameStore, words: GameWords, iconOnly = true): TemplateResult {
  const { played, moves } = store.getState().history;
  const options = { icon: Redo2, iconOnly, kind: 'redo', disabled: played === moves.length };
  return button(words.redo, () => store.dispatch({ type: 'redo' }), options);
}

/** "Hint", then "Why", "Next step" and "Do it". */
export function hintButton(store: GameStore, words: GameWords): TemplateResult {
  const { advice, isWon, awaited } = store.getState();
  const press = nextPress(advice);
  return button(words[press], () => store.dispatch(HINT_ACTIONS[press]), {
    icon: press === 'hint' ? Lightbulb : undefined,
    kind: 'hint-button',
    primary: press !== 'hint',
    disabled: isWon,
    busy: awaited === 'hint',
  });
}

export function menuButton(store: GameStore, words: GameWords): TemplateResult {
  const { panel, awaited } = store.getState();
  const [expanded, busy] = [panel === 'menu', awaited === 'menu' || awaited === 'solver'];
  const toggle = (): void => showPanel(store, expanded ? undefined : 'menu');
  return iconButton(words.menu, Ellipsis, toggle, { kind: 'menu-button', expanded, busy });
}

/** Opens the solver, or closes it. The menu has the same for where there is no room. */
export function solverButton(store: GameStore, words: GameWords): unknown {
  const { features, panel } = store.getState();
  if (!features.solver) return nothing;
  const isOpen = panel === 'solver';
  const toggle = (): void => showPanel(store, isOpen ? undefined : 'solver');
  return button(isOpen ? words.hideSolver : words.showSolver, toggle, { kind: 'solver-button' });
}

export function closeButton(words: GameWords, close: () => void): TemplateResult {
  return iconButton(words.close, X, close, { kind: 'quiet' });
}

export function showPanel(store: GameStore, panel: string | undefined): void {
  store.dispatch({ type: 'show-panel', panel });
}

/** Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, or ⌘; and Escape, while there is something for it to close. */
export function onGameKey(event: KeyboardEvent, store: GameStore | undefined): void {
  const action = store && !event.defaultPrevented && actionOfKey(event, store);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  store.dispatch(action);
}

function actionOfKey(event: KeyboardEvent, store: GameStore): GameAction<never, never> | undefined {
  const { panel, advice } = store.getState();
  const key = keyName(event);
  if (key === 'Escape' && panel) return { type: 'show-panel', panel: undefined };
  if (key === 'Escape' && advice) return { type: 'dismiss-advice' };
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return undefined;
  return { type: key === 'y' || event.shiftKey ? 'redo' : 'undo' };
}
