import { capitalised } from '../../core/shared/text.js';
import type { Encoding } from '../../core/exact-cover/encoding.js';
import { range } from '../../core/shared/range.js';
import { coverOf } from '../../core/vitral/cover.js';
import type { Level } from '../../core/vitral/level.js';
import type { RuleWords } from '../en/vitral.js';
import { cellName, dieName, ruleSentence } from './wording.js';

/** Up to this size the view's search does not look ahead, so that there are backtracks to see. */
const MOST_CELLS_WITHOUT_REACH = 12;

/** A level for `<exact-cover-view>`: its cover, with names for people to read. */
export function encodingOf(level: Level, wording: RuleWords): Encoding {
  const { rows, cols, rules } = level;
  const reach = rows * cols > MOST_CELLS_WITHOUT_REACH;
  const { problem, conditions, placementOf, boardOf } = coverOf(level, { reach });
  const cells = range(rows * cols).map((cell) => cellName(cell, cols, wording));
  const heading = (line: string, index: number): string => capitalised(`${line} ${index + 1}`);
  return {
    problem: {
      primary: cells.map(capitalised),
      secondary: [],
      rows: problem.rows.map((row, number) => {
        const { cell, die } = placementOf(number);
        return { ...row, name: `${capitalised(dieName(die, wording))}: ${cells[cell]}` };
      }),
    },
    conditions,
    conditionName: (number) =>
      number < rules.length ? `“${ruleSentence(rules[number], cols, wording)}”` : wording.theTray,
    answer(chosen) {
      const names = boardOf(chosen).map((die) => (die === null ? '' : dieName(die, wording)));
      return {
        head: [capitalised(wording.row), ...range(cols).map((col) => heading(wording.col, col))],
        rows: range(rows).map((row) => [
          String(row + 1),
          ...names.slice(row * cols, (row + 1) * cols),
        ]),
      };
    },
  };
}
