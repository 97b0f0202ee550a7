import type { Cell } from '../../../core/zebra/cell.js';
import type { ZebraAction } from '../../../play/zebra/state.js';
import { plainKey } from '../../shared/keys.js';

export function actionOfKey(event: KeyboardEvent, cell: Cell): ZebraAction | undefined {
  switch (plainKey(event)) {
    case ' ':
    case 'Enter':
      return { type: 'cycle', cell };
    case 'x':
      return { type: 'mark', cell, mark: 'no' };
    case 'o':
      return { type: 'mark', cell, mark: 'yes' };
    case 'Delete':
    case 'Backspace':
      return { type: 'mark', cell, mark: 'blank' };
    case 'c':
      return { type: 'ask-focus', part: 'clues' };
    case 's':
      return { type: 'ask-street' };
    default:
      return undefined;
  }
}
