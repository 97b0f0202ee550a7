import { diceMarked, firstDie, markOf, type Board, type Die, type DieSet } from './die.js';
import type { Group } from './group.js';
import { FAILED, STATES } from './rules/kind.js';

/** `impossible` fails by the rule itself; `short` might have worked with more dice in the tray. */
type Outcome = 'found' | 'short' | 'impossible';

/**
 * For each cell of a group, the candidates that some way of completing the rule uses, when the
 * other cells draw on their own candidates and no die is used more often than the tray has it.
 *
 * A rule reads one trait, so the search is over marks, six at most a cell, and not over thirty
 * kinds of dice. Whether the tray can supply those marks is a small matching, kept up on the way.
 */
export function reach(
  { cells, kind, terms }: Group,
  board: Board,
  candidates: readonly DieSet[],
  tray: readonly number[],
): DieSet[] {
  const options = cells.map((cell) => candidates[cell]);
  const reached = cells.map(() => 0);
  /** The options of each cell that bear the mark now chosen for it, and the one that it holds. */
  const marked = [...reached];
  const held: Die[] = [...reached];
  const left = [...tray];
  for (const cell of cells) if (board[cell] !== null) left[board[cell]]++;
  let spare = left.reduce((set, copies, die) => (copies > 0 ? set | (1 << die) : set), 0);
  const impossible = new Set<number>();

  /** Finds a die for `position`, if need be by making an earlier cell change its own. */
  function supply(position: number, filled: number, asked: number): boolean {
    if (marked[position] & spare) {
      const die = (held[position] = firstDie(marked[position] & spare));
      if (--left[die] === 0) spare &= ~(1 << die);
      return true;
    }
    for (let other = 0; other < filled; other++) {
      const die = held[other];
      const isOfUse = !(asked & (1 << other)) && marked[position] & (1 << die);
      if (isOfUse && supply(other, filled, asked | (1 << other))) {
        held[position] = die;
        return true;
      }
    }
    return false;
  }

  function complete(position: number, state: number): Outcome {
    if (position === cells.length) {
      if (kind.ends?.(state, terms) === false) return 'impossible';
      // Any spare die with the same mark would have done as well.
      held.forEach((die, i) => (reached[i] |= (1 << die) | (marked[i] & spare)));
      return 'found';
    }
    if (impossible.has(position * STATES + state)) return 'impossible';
    let outcome: Outcome = 'impossible';
    for (let rest = options[position]; rest && outcome !== 'found';) {
      // Dice that are not reached yet go first, so that one completion settles several.
      const mark = markOf(firstDie(rest & ~reached[position] || rest), kind.trait);
      marked[position] = rest & diceMarked(mark, kind.trait);
      rest &= ~marked[position];
      const next = kind.next(state, mark, terms);
      if (next === FAILED) continue;
      let result: Outcome = 'short';
      if (supply(position, position, 0)) {
        result = complete(position + 1, next);
        left[held[position]]++;
        spare |= 1 << held[position];
      }
      if (result !== 'impossible') outcome = result;
    }
    if (outcome === 'impossible') impossible.add(position * STATES + state);
    return outcome;
  }

  cells.forEach((cell, position) => {
    for (let unsure = candidates[cell]; (unsure &= ~reached[position]);) {
      const die = firstDie(unsure);
      options[position] = 1 << die;
      impossible.clear();
      const isImpossible = complete(0, 0) === 'impossible';
      unsure &= ~(isImpossible ? diceMarked(markOf(die, kind.trait), kind.trait) : 1 << die);
    }
    options[position] = reached[position];
  });
  return reached;
}
