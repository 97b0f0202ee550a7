import type { PanelWords } from '../en/view-panels.js';
import { columnName, rowName } from '../../core/exact-cover/names.js';
import { inSentence } from './narration.js';
import { optionsOf, type MatrixLine } from '../../core/exact-cover/timeline/choosing.js';
import { clashOf } from '../../core/exact-cover/timeline/clashes.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';

/** Why a student cannot take this row or column now, or `undefined` if they can. */
export function refusalOf(
  timeline: Timeline,
  { kind, index }: MatrixLine,
  words: PanelWords['refusals'],
): string | undefined {
  const { problem, search } = timeline;
  const { matrix, awaiting } = search;
  const options = optionsOf(timeline);
  if (kind === awaiting && options.includes(index)) return undefined;
  const row = (each: number): string => inSentence(rowName(problem, each));
  const column = (each: number): string => inSentence(columnName(problem, each));
  const branch = awaiting === 'row' ? search.branches.at(-1) : undefined;

  if (kind === 'column') {
    if (index >= problem.primary.length) return words.secondary(column(index));
    if (matrix.coveredBy(index) >= 0)
      return words.covered(column(index), row(matrix.coveredBy(index)));
    return branch ? words.needsRow(column(branch.column)) : words.needsStep;
  }
  const state = matrix.rowState(index);
  if (state === 'chosen') return words.chosen(row(index));
  if (state === 'ruled-out') return words.ruledOut(row(index));
  const clash = clashOf(problem, matrix, index);
  if (clash) return words.clashes(row(index), row(clash.row), column(clash.column));
  if (!branch) return options.length > 0 ? words.needsColumn : words.needsStep;
  return branch.rows.includes(index)
    ? words.tried(row(index))
    : words.elsewhere(row(index), column(branch.column));
}
