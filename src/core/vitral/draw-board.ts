import type { Random } from '../shared/random.js';
import { range } from '../shared/range.js';
import { KINDS, type Die } from './die.js';
import { faultsIn, groupsOf } from './group.js';
import type { WindowRules } from './level.js';

/**
 * A random full board that keeps the frame's rules, or nothing if the draw runs into a corner.
 * One cell in `twinOdds` repeats an earlier die if it can: few kinds make a gentle level.
 */
export function drawBoard(frame: WindowRules, twinOdds: number, random: Random): Die[] | undefined {
  const groups = groupsOf(frame);
  const board: (Die | null)[] = range(frame.rows * frame.cols).map(() => null);
  const drawn: Die[] = [];
  for (const cell of board.keys()) {
    const around = groups.filter(({ cells }) => cells.includes(cell));
    const twins = random.below(twinOdds) === 0 ? random.shuffled(drawn) : [];
    const die = [...twins, ...random.shuffled(range(KINDS))].find((choice) => {
      board[cell] = choice;
      return around.every((group) => faultsIn(group, board).length === 0);
    });
    if (die === undefined) return undefined;
    drawn.push(die);
  }
  return drawn;
}
