import { Matrix } from './matrix.js';
import type { Problem } from './problem.js';
import type { MatrixState, SideConditions, Step, Verdict } from './step.js';

export type ColumnRule = 'fewest' | 'leftmost';

export interface SearchOptions {
  readonly conditions?: SideConditions;
  readonly rule?: ColumnRule;
}

/** A column that the search has branched on, and those of its rows that it has yet to try. */
export interface Branch {
  readonly column: number;
  readonly rows: readonly number[];
  readonly untried: readonly number[];
}

export interface Counts {
  readonly steps: number;
  readonly tries: number;
  readonly solutions: number;
}

/** Enough to come back to the moment just after a try. Its size is that of one path, no more. */
export interface Bookmark extends Counts {
  readonly branches: readonly Branch[];
  readonly chosen: readonly number[];
}

const START: Bookmark = { steps: 0, tries: 0, solutions: 0, branches: [], chosen: [] };

/**
 * Knuth's Algorithm X, one step at a time:
 *
 *     if every primary column is covered: that is a solution
 *     else choose a column; if it has no row, that is a dead end
 *     for each of its rows:
 *       try the row, and hear the side conditions
 *       search the smaller matrix that is left
 *       backtrack
 *
 * The recursion is written out as a stack of branches and a phase, so that the search can stop
 * after any step, for as long as its reader likes.
 */
export class Search implements Counts {
  steps = 0;
  tries = 0;
  solutions = 0;

  private readonly links: Matrix;
  private stack: { column: number; rows: readonly number[]; untried: number[] }[] = [];
  private phase: 'choose' | 'try' | 'backtrack' | 'done' = 'choose';
  private verdicts?: Iterator<Verdict, void, void>;
  private verdict?: Verdict;

  constructor(
    problem: Problem,
    private readonly options: SearchOptions = {},
  ) {
    this.links = new Matrix(problem);
    this.askConditions();
  }

  get matrix(): MatrixState {
    return this.links;
  }

  /** The path from the root of the search tree to here. */
  get branches(): readonly Branch[] {
    return this.stack;
  }

  get done(): boolean {
    return this.phase === 'done';
  }

  /** What the next step can be told to take, if it has a choice at all. */
  get awaiting(): 'column' | 'row' | undefined {
    if (this.phase === 'try') return 'row';
    const isOpen = this.links.leftmostColumn() !== undefined;
    return this.phase === 'choose' && !this.verdict && isOpen ? 'column' : undefined;
  }

  /**
   * Takes one step, or returns `undefined` when the search is exhausted. `pick` steers it: an open
   * primary column or an untried row of the last branch, whichever it is `awaiting`.
   */
  next(pick?: number): Step | undefined {
    if (this.phase === 'done') return undefined;
    this.steps++;
    if (this.verdict) return this.obey(this.verdict);
    if (this.phase === 'choose') return this.chooseColumn(pick);
    return this.phase === 'try' ? this.tryRow(pick) : this.backtrack();
  }

  /** Call this straight after a `try` step. */
  bookmark(): Bookmark {
    const { steps, tries, solutions } = this;
    const branches = this.stack.map((branch) => ({ ...branch, untried: [...branch.untried] }));
    return { steps, tries, solutions, branches, chosen: [...this.links.chosen] };
  }

  /** Goes to a bookmark, or to the start, by choosing the rows of its path again. */
  resume(bookmark: Bookmark = START): void {
    this.links.reset();
    this.phase = 'choose';
    this.askConditions();
    for (const row of bookmark.chosen) {
      while (this.verdict) this.obey(this.verdict);
      this.links.choose(row);
      this.askConditions();
    }
    this.stack = bookmark.branches.map((branch) => ({ ...branch, untried: [...branch.untried] }));
    ({ steps: this.steps, tries: this.tries, solutions: this.solutions } = bookmark);
  }

  private chooseColumn(pick?: number): Step {
    const { links, options } = this;
    const column =
      pick ?? (options.rule === 'leftmost' ? links.leftmostColumn() : links.smallestColumn());
    if (column === undefined) {
      this.solutions++;
      this.turnBack();
      return { type: 'solution', rows: [...links.chosen] };
    }
    const rows = links.liveRows(column);
    if (rows.length === 0) {
      this.turnBack();
      return { type: 'dead-end', column };
    }
    this.stack.push({ column, rows, untried: [...rows] });
    this.phase = 'try';
    return { type: 'choose', column, rows };
  }

  private tryRow(pick?: number): Step {
    const { untried } = this.stack[this.stack.length - 1];
    const [row] = untried.splice(pick === undefined ? 0 : untried.indexOf(pick), 1);
    this.links.choose(row);
    this.tries++;
    this.phase = 'choose';
    this.askConditions();
    return { type: 'try', row };
  }

  private backtrack(): Step {
    const row = this.links.takeBack();
    if (this.stack[this.stack.length - 1].untried.length > 0) {
      this.phase = 'try';
    } else {
      this.stack.pop();
      this.turnBack();
    }
    return { type: 'backtrack', row };
  }

  /** Nothing more lies this way. With no row to take back, nothing more lies any way. */
  private turnBack(): void {
    this.phase = this.stack.length > 0 ? 'backtrack' : 'done';
  }

  private askConditions(): void {
    this.verdicts = this.options.conditions?.(this.links);
    this.verdict = this.verdicts?.next().value ?? undefined;
  }

  private obey(verdict: Verdict): Step {
    if (verdict.type === 'broken') {
      this.verdict = undefined;
      this.turnBack();
    } else {
      for (const row of verdict.rows) this.links.ruleOut(row);
      this.verdict = this.verdicts?.next().value ?? undefined;
    }
    return verdict;
  }
}
