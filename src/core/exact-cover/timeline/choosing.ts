import type { Work } from '../../shared/work.js';
import type { Board } from '../boards/board.js';
import { stepParts } from './step-parts.js';
import { Timeline } from './timeline.js';

/** A row or a column of the matrix. */
export interface MatrixLine {
  readonly kind: 'row' | 'column';
  readonly index: number;
}

/** What a student can take next. At a dead end, or where a step needs no choice, that is nothing. */
export function optionsOf(timeline: Timeline): readonly number[] {
  const { awaiting, branches } = timeline.search;
  if (timeline.ended || !awaiting || emptyColumn(timeline) !== undefined) return [];
  return awaiting === 'row' ? branches[branches.length - 1].untried : openColumns(timeline);
}

/** Takes a column or a row. The search stops after a try, to show what that removed. */
export function* pick(timeline: Timeline, option: number): Work<void> {
  const { problem, search } = timeline;
  timeline.steer(option);
  const isCovered = problem.primary.every((_, column) => search.matrix.coveredBy(column) >= 0);
  while (isCovered && ['try', 'rule-out'].includes(timeline.step?.type ?? '')) {
    yield;
    timeline.forward();
  }
}

/** Takes the step that needs no choice: to a dead end, a verdict or a backtrack. */
export function* goOn(timeline: Timeline): Work<void> {
  const empty = emptyColumn(timeline);
  if (empty === undefined) timeline.forward();
  else timeline.steer(empty);
  yield;
}

/** Writes a sudoku's given digits for the student, as far as that can be done from here. */
export function* pickGivens(timeline: Timeline, givens: ReadonlySet<number>): Work<void> {
  const { problem, search } = timeline;
  if (timeline.position === 0 && !search.awaiting) timeline.forward();
  for (const row of givens) {
    if (search.awaiting !== 'column' || search.matrix.rowState(row) !== 'live') continue;
    timeline.steer(problem.rows[row].columns[0]);
    yield* pick(timeline, row);
  }
}

/** The same search at its start, which will make the same choices. */
export function rerunOf({ problem, options, picks }: Timeline): Timeline {
  const rerun = new Timeline(problem, options);
  picks.forEach((pick, position) => rerun.picks.set(position, pick));
  return rerun;
}

/** The steps at which a student chose a column although another had fewer rows. */
export function* departuresOf(timeline: Timeline): Work<number[]> {
  const rerun = rerunOf(timeline);
  const steps: number[] = [];
  for (; rerun.position < timeline.furthest && !rerun.ended; yield) {
    rerun.forward();
    if (rerun.step?.type === 'choose' && stepParts(rerun, true).better !== undefined)
      steps.push(rerun.position);
  }
  return steps;
}

/** What presses on a board come to: a row or a column, or tiles that several rows still share. */
export type BoardPress = MatrixLine | { readonly kind: 'tiles'; readonly tiles: readonly number[] };

/**
 * A press on `tile`, after the presses on `earlier`. If no row on offer has it, the result is a row
 * that cannot be taken, so that the student can be told why.
 */
export function pressOnBoard(
  timeline: Timeline,
  board: Board,
  tile: number,
  earlier: readonly number[],
): BoardPress {
  const having = (rows: readonly number[], tiles: readonly number[]): number[] =>
    rows.filter((row) => tiles.every((each) => board.tilesOfRow(row).includes(each)));
  const onTile = having([...timeline.problem.rows.keys()], [tile]);
  if (timeline.search.awaiting !== 'row') {
    // A square of the chessboard is a row, so it stands for the first of its columns.
    const index =
      board.tiles[tile].column ??
      (onTile.length === 1 ? timeline.problem.rows[onTile[0]].columns[0] : undefined);
    return index === undefined ? { kind: 'tiles', tiles: [] } : { kind: 'column', index };
  }
  for (const tiles of [[...earlier, tile], [tile]]) {
    const rows = having(optionsOf(timeline), tiles);
    if (rows.length > 0)
      return rows.length > 1 ? { kind: 'tiles', tiles } : { kind: 'row', index: rows[0] };
  }
  const { column } = timeline.search.branches[timeline.search.branches.length - 1];
  const index =
    onTile.find((row) => timeline.problem.rows[row].columns.includes(column)) ?? onTile[0];
  return index === undefined ? { kind: 'tiles', tiles: [] } : { kind: 'row', index };
}

function openColumns({ problem, search }: Timeline): number[] {
  return [...problem.primary.keys()].filter((column) => search.matrix.coveredBy(column) < 0);
}

function emptyColumn(timeline: Timeline): number | undefined {
  const { awaiting, matrix } = timeline.search;
  if (awaiting !== 'column') return undefined;
  return openColumns(timeline).find((column) => matrix.size(column) === 0);
}
