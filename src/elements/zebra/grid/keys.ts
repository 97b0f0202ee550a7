// What the keys do in the grid.
import type { Cell } from '../../../core/zebra/cell.js';
import type { ZebraAction } from '../../../play/zebra/state.js';
import { plainKey } from '../../shared/keys.js';
import type { GridPosition, Staircase } from '../layout/staircase.js';

type Key = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'altKey' | 'metaKey'>;

/** Where a key takes the focus, or `undefined` if it is not one of the keys that move. */
export function positionAfterKey(
  stairs: Staircase,
  from: GridPosition,
  event: Key,
): GridPosition | undefined {
  const wanted = target(stairs, from, event);
  return wanted && (stairs.has(wanted) ? wanted : from);
}

function target(
  stairs: Staircase,
  position: GridPosition,
  { key, ctrlKey, altKey, metaKey }: Key,
): GridPosition | undefined {
  if (altKey || metaKey) return undefined;
  const { row, column } = position;
  switch (key) {
    case 'ArrowUp':
      return { row: row - 1, column };
    case 'ArrowDown':
      return { row: row + 1, column };
    case 'ArrowLeft':
      return { row, column: column - 1 };
    case 'ArrowRight':
      return { row, column: column + 1 };
    case 'Home':
      return { row: ctrlKey ? 0 : row, column: 0 };
    case 'End': {
      const endRow = ctrlKey ? stairs.rows.length - 1 : row;
      return { row: endRow, column: stairs.lengthOf(endRow) - 1 };
    }
    case 'PageUp':
    case 'PageDown': {
      const index = stairs.blockIndexOf(position);
      return ctrlKey ? undefined : (stairs.blocks[index + (key === 'PageUp' ? -1 : 1)] ?? position);
    }
    default:
      return undefined;
  }
}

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
