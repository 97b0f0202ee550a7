import type { Spot, Staircase } from './layout.js';

/** Where a key takes the focus, or `undefined` if it is not one of the keys that move. */
export function spotAfterKey(
  stairs: Staircase,
  from: Spot,
  event: KeyboardEvent,
): Spot | undefined {
  const wanted = target(stairs, from, event);
  return wanted && (stairs.has(wanted) ? wanted : from);
}

function target(
  stairs: Staircase,
  spot: Spot,
  { key, ctrlKey, altKey, metaKey }: KeyboardEvent,
): Spot | undefined {
  if (altKey || metaKey) return undefined;
  const { row, column } = spot;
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
      const { blocks } = stairs;
      const here = stairs.blockOf(spot);
      const index = blocks.findIndex(
        (block) => block.row === here.row && block.column === here.column,
      );
      return ctrlKey ? undefined : (blocks[index + (key === 'PageUp' ? -1 : 1)] ?? spot);
    }
    default:
      return undefined;
  }
}
