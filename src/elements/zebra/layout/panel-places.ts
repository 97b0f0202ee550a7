import { solverLayout, type FrameLayout, type Rect } from './frame-layout.js';

/** Where each part stands while a panel is open, or none is. A part that is out of sight is absent. */
type Places = Partial<Record<'grid' | 'clues' | 'street' | 'streetButton' | 'solver', Rect>> &
  Record<'menu' | 'notes', Rect>;

/** The list and the street take each other's place where only one has room, and else the board's. */
export function placesOf(layout: FrameLayout, panel: string | undefined, rooms: number): Places {
  const { board, grid, clues, street } = layout;
  const besideBoard = clues && clues.x < board.x ? clues : undefined;
  const notes = street ?? board;
  const always = { menu: besideBoard ?? board, notes, clues: besideBoard };
  if (panel === 'solver') {
    const { view, street } = solverLayout(board, rooms);
    return { ...always, solver: view, street };
  }
  if (panel === 'clues' && !clues)
    return street ? { ...always, grid, clues: street } : { ...always, clues: board };
  if (panel === 'street' && !street)
    return clues && !besideBoard
      ? { ...always, grid, street: clues }
      : { ...always, street: board };
  return { ...always, grid, clues, street, streetButton: street ? undefined : layout.streetButton };
}
