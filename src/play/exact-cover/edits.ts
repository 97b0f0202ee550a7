import { NO_MOVES, playedMoves, type History } from '../shared/history.js';
import type { RecordFormat } from '../shared/saved-record.js';
import { checkProblem } from '../../core/exact-cover/check-problem.js';
import { columnCount, columnLetters, columnName } from '../../core/exact-cover/names.js';
import type { Problem, Row } from '../../core/exact-cover/problem.js';
import { colorIn } from '../../core/exact-cover/timeline/clashes.js';

/** A matrix as it is edited: every cell is there, so one that is switched off keeps its colour. */
export interface Draft {
  readonly columns: readonly { readonly name: string; readonly isPrimary: boolean }[];
  readonly rows: readonly { readonly name?: string; readonly cells: readonly DraftCell[] }[];
}

export interface DraftCell {
  readonly isOne: boolean;
  readonly color?: string;
}

export type Edit =
  | { readonly type: 'toggle'; readonly row: number; readonly column: number }
  | { readonly type: 'add-row' | 'add-column' }
  | { readonly type: 'delete-row' | 'delete-column'; readonly index: number }
  | {
      readonly type: 'rename-row' | 'rename-column';
      readonly index: number;
      readonly name: string;
    };

/** An author's problem, a reader's edits to it, and what those give. */
export interface Editing {
  readonly original: Problem;
  readonly history: History<Edit>;
  readonly draft: Draft;
  readonly problem: Problem;
}

export interface EditsSave extends History<Edit> {
  readonly version: 1;
}

/** The format of a reader's edits to one problem. Edits that cannot be made to it are not read. */
export function editsFormat(original: Problem): RecordFormat<EditsSave> {
  return {
    parse(data) {
      try {
        const { version, moves, played } = data as EditsSave;
        checkProblem(editingOf(original, { moves, played: moves.length }).problem);
        return version === 1 && Number.isInteger(played) ? (data as EditsSave) : undefined;
      } catch {
        return undefined;
      }
    },
    merge: (mine, theirs) => ({ kept: mine, displaced: theirs }),
  };
}

const MOST_CELLS = 1600;
const ZERO: DraftCell = { isOne: false };

/** Whether a problem is small enough to edit, with `extra` more rows and columns. */
export function isEditable(problem: Problem, extra = 0): boolean {
  return (problem.rows.length + extra) * (columnCount(problem) + extra) <= MOST_CELLS;
}

export function editingOf(original: Problem, history: History<Edit> = NO_MOVES): Editing {
  const draft = playedMoves(history).reduce(edited, draftOf(original));
  return { original, history, draft, problem: problemOf(draft) };
}

function draftOf(problem: Problem): Draft {
  const columns = Array.from({ length: columnCount(problem) }, (_, column) => ({
    name: columnName(problem, column),
    isPrimary: column < problem.primary.length,
  }));
  const cellsOf = (row: Row): DraftCell[] =>
    columns.map((_, column) => ({
      isOne: row.columns.includes(column),
      color: colorIn(row, column),
    }));
  return { columns, rows: problem.rows.map((row) => ({ name: row.name, cells: cellsOf(row) })) };
}

function problemOf({ columns, rows }: Draft): Problem {
  const names = (primary: boolean): string[] =>
    columns.filter(({ isPrimary }) => isPrimary === primary).map(({ name }) => name);
  return {
    primary: names(true),
    secondary: names(false),
    rows: rows.map(({ name, cells }) => {
      const ones = [...cells.keys()].filter((column) => cells[column].isOne);
      const colors = ones.map((column) => cells[column].color ?? null);
      return { ...(name && { name }), columns: ones, ...(colors.some(Boolean) && { colors }) };
    }),
  };
}

function edited(draft: Draft, edit: Edit): Draft {
  const { columns, rows } = draft;
  switch (edit.type) {
    case 'toggle': {
      const { name, cells } = rows[edit.row];
      const cell = { ...cells[edit.column], isOne: !cells[edit.column].isOne };
      return {
        columns,
        rows: rows.toSpliced(edit.row, 1, { name, cells: cells.toSpliced(edit.column, 1, cell) }),
      };
    }
    case 'add-row':
      return { columns, rows: [...rows, { cells: columns.map(() => ZERO) }] };
    case 'delete-row':
      return { columns, rows: rows.toSpliced(edit.index, 1) };
    case 'rename-row':
      return {
        columns,
        rows: rows.toSpliced(edit.index, 1, { ...rows[edit.index], name: edit.name }),
      };
    case 'add-column': {
      const at = columns.filter(({ isPrimary }) => isPrimary).length;
      let free = 0;
      while (columns.some(({ name }) => name === columnLetters(free))) free++;
      return {
        columns: columns.toSpliced(at, 0, { name: columnLetters(free), isPrimary: true }),
        rows: rows.map(({ name, cells }) => ({ name, cells: cells.toSpliced(at, 0, ZERO) })),
      };
    }
    case 'delete-column':
      return {
        columns: columns.toSpliced(edit.index, 1),
        rows: rows.map(({ name, cells }) => ({ name, cells: cells.toSpliced(edit.index, 1) })),
      };
    case 'rename-column':
      return {
        columns: columns.toSpliced(edit.index, 1, { ...columns[edit.index], name: edit.name }),
        rows,
      };
  }
}
