import { range } from '../../../core/shared/range.js';
import { columnCount } from '../../../core/exact-cover/names.js';
import type { MatrixLine } from '../../../core/exact-cover/timeline/choosing.js';
import { clashOf } from '../../../core/exact-cover/timeline/clashes.js';
import { MOST_NAMED, type StepParts } from '../../../core/exact-cover/timeline/step-parts.js';
import type { Timeline } from '../../../core/exact-cover/timeline/timeline.js';
import type { Excerpt } from '../drawing/excerpt.js';

/**
 * The part of a large matrix that shows the last step: the column at work with its rows, the row
 * tried with its columns, and then whatever those touch, as far as there is room. `extra` is a row
 * or a column that the reader points at.
 */
export function focusOf(
  timeline: Timeline,
  parts: StepParts,
  room: { readonly rows: number; readonly columns: number },
  extra?: MatrixLine,
): Excerpt {
  const { problem, search, step } = timeline;
  const { matrix } = search;
  const { row, column, branch } = parts;
  const extraOf = (kind: MatrixLine['kind']): number[] =>
    extra?.kind === kind ? [extra.index] : [];
  const ownRows = step?.type === 'dead-end' ? lostRows(timeline, step.column) : branch;
  // Of a long branch, the stretch around the row at work.
  const at = ownRows.indexOf(row ?? -1);
  const from = Math.max(0, Math.min(at - 2, ownRows.length - room.rows));
  const pointedRows = extra?.kind === 'column' ? matrix.liveRows(extra.index) : extraOf('row');
  const named = [
    ...(row === undefined ? [] : [row]),
    ...(parts.rows.length <= MOST_NAMED.rows ? parts.rows : []),
  ];
  const rows = firstOf(room.rows, [
    named,
    pointedRows.slice(0, 2),
    step?.type === 'dead-end' ? matrix.chosen.slice(-1) : [],
    // A try keeps half the room for the rows that it removed.
    ownRows.slice(from, from + (step?.type === 'try' ? room.rows / 2 : room.rows)),
    parts.rows,
    ownRows.slice(from),
    step ? [] : range(Math.min(room.rows, problem.rows.length)),
    // The rows that the next try would remove.
    parts.untried.length > 0 && step?.type !== 'try'
      ? rivalsOf(timeline, parts.untried[0], room.rows)
      : [],
  ]);
  const columns = firstOf(room.columns, [
    [column, parts.better].filter((each) => each !== undefined),
    row === undefined ? [] : problem.rows[row].columns,
    extraOf('column'),
    ...extraOf('row').map((each) => problem.rows[each].columns),
    // At a dead end, the columns in which the rows that were lost clash with a chosen one.
    step?.type === 'dead-end'
      ? rows.flatMap((each) => clashOf(problem, matrix, each)?.column ?? [])
      : [],
    // A solution is a cover of the primary columns.
    step?.type === 'solution'
      ? rows
          .flatMap((each) => problem.rows[each].columns)
          .filter((one) => one < problem.primary.length)
      : [],
    ...rows.map((each) => problem.rows[each].columns),
    rows.length > 0 && room.columns < columnCount(problem)
      ? []
      : range(Math.min(room.columns, columnCount(problem))),
  ]);
  const own = new Set(ownRows);
  // A row with no 1 in sight shows nothing, unless the sentence names it.
  const isTelling = (each: number): boolean =>
    named.includes(each) || problem.rows[each].columns.some((one) => columns.includes(one));
  return {
    rows: rows.filter(isTelling).sort((a, b) => Number(own.has(b)) - Number(own.has(a)) || a - b),
    columns: columns.sort((a, b) => a - b),
  };
}

/** Some live rows that share a column with this one, from its shortest columns first. */
function rivalsOf({ problem, search: { matrix } }: Timeline, row: number, most: number): number[] {
  const columns = [...problem.rows[row].columns].sort((a, b) => matrix.size(a) - matrix.size(b));
  return columns.slice(0, most).flatMap((column) => matrix.liveRows(column).slice(0, most));
}

/** The rows that an empty column had, with those that the last try removed first. */
function lostRows({ problem, search }: Timeline, column: number): number[] {
  const has = (row: number): boolean => problem.rows[row].columns.includes(column);
  return [
    ...new Set([
      ...search.matrix.lastRemoved().filter(has),
      ...range(problem.rows.length).filter(has),
    ]),
  ];
}

/** The first `count` different numbers of these lists. */
function firstOf(count: number, lists: readonly (readonly number[])[]): number[] {
  const taken = new Set<number>();
  for (const list of lists) {
    for (let i = 0; i < list.length && taken.size < count; i++) taken.add(list[i]);
  }
  return [...taken];
}
