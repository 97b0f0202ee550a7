import type { VitralAction, VitralState } from '../../play/vitral/store.js';
import { plainKey } from '../shared/keys.js';
import { holderAt } from './drag-controller.js';

/** What a key does on a cell, and Escape anywhere. The dice in the tray are buttons. */
export function actionOfKey(event: KeyboardEvent, state: VitralState): VitralAction | undefined {
  const key = plainKey(event) ?? '';
  if (key === 'Escape' && (state.chosen || state.askedRule !== undefined))
    return { type: 'let-go' };
  const cell = holderAt(event.target)?.cell;
  if (cell === undefined || state.panel) return undefined;
  if (key === 'Enter' || key === ' ') return { type: 'tap', holder: { cell } };
  if (key === 'Delete' || key === 'Backspace') return { type: 'clear', cell };
  return /^[1-6]$/.test(key) ? { type: 'bring', cell, pips: Number(key) } : undefined;
}
