import type { PanelWords } from '../en/view-panels.js';
import type { BoardPhrases, Cite } from './narration.js';
import type { Board } from '../../core/exact-cover/boards/board.js';

/** The phrases of a board whose rows and columns stand for something. */
export function phrasesOf(
  { kind: puzzle, meaningOfColumn, meaningOfRow }: Board,
  words: PanelWords,
  cite: Cite = (name) => name,
): BoardPhrases | undefined {
  if (!puzzle || !meaningOfColumn || !meaningOfRow) return undefined;
  const move =
    (way: 0 | 1) =>
    (row: number): string => {
      const [kind, ...names] = meaningOfRow(row);
      return words.moves[kind][way](
        ...names.map((name) => cite(name, { kind: 'row', index: row })),
      );
    };
  return {
    left(column, rows) {
      const [kind, ...names] = meaningOfColumn(column);
      const [noun, purpose] = words.needs[kind];
      const cited = names.map((name) => cite(name, { kind: 'column', index: column }));
      return words.left(rows, noun, purpose(...cited));
    },
    put: move(0),
    takeOff: move(1),
    goal: words.goals[puzzle],
    solved: words.boardSolved,
  };
}
