/*
 * Algorithm X, worked by hand. The task: choose rows so that each column has exactly one 1.
 *
 *             A  B  C
 *     row 1   1  1  .
 *     row 2   1  .  .
 *     row 3   .  1  1
 *     row 4   1  .  1
 *
 *  1. choose     A has three rows, B and C have two. Take B, the leftmost with the fewest.
 *                Something must cover B, so every solution has row 1 or row 3.
 *  2. try        Row 1. It covers A and B. Rows 2, 3 and 4 each have a 1 in A or B, so they
 *                clash with it and are removed.
 *  3. dead-end   C is still open, and no row is left for it. So no solution has row 1.
 *  4. backtrack  Take row 1 out, and put rows 2, 3 and 4 back.
 *  5. try        Row 3, the other row of B. It covers B and C, and removes rows 1 and 4.
 *  6. choose     Only A is open, and only row 2 is left for it.
 *  7. try        Row 2. It covers A.
 *  8. solution   No column is open: rows 3 and 2 are an exact cover.
 *  9. backtrack  Take row 2 out. A has no other row to try.
 * 10. backtrack  Take row 3 out. B has no other row to try, so there is no other solution.
 *
 * Each numbered line is one call of `Search.next`, below. This file decides what to do next;
 * matrix.ts does the covering, removing and putting back.
 */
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

/** What `resume` needs to return to the moment just after a try: one path of the search tree. */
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
 *       try the row, and apply the side conditions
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

  readonly #links: Matrix;
  /** One branch for each level of the recursion. */
  #stack: { column: number; rows: readonly number[]; untried: number[] }[] = [];
  /** The kind of step that comes next, unless a side condition has a verdict to apply first. */
  #phase: 'choose' | 'try' | 'backtrack' | 'done' = 'choose';
  #verdicts?: Iterator<Verdict, void, void>;
  #verdict?: Verdict;

  constructor(
    problem: Problem,
    private readonly options: SearchOptions = {},
  ) {
    this.#links = new Matrix(problem);
    this.#askConditions();
  }

  get matrix(): MatrixState & Pick<Matrix, 'lastRemoved' | 'smallestColumn'> {
    return this.#links;
  }

  /** The path from the root of the search tree to here. */
  get branches(): readonly Branch[] {
    return this.#stack;
  }

  get done(): boolean {
    return this.#phase === 'done';
  }

  /** What the next step can be told to take, if it has a choice at all. */
  get awaiting(): 'column' | 'row' | undefined {
    if (this.#phase === 'try') return 'row';
    const isOpen = this.#links.leftmostColumn() !== undefined;
    return this.#phase === 'choose' && !this.#verdict && isOpen ? 'column' : undefined;
  }

  /**
   * Takes one step, or returns `undefined` when the search is exhausted. `pick` steers it: an open
   * primary column or an untried row of the last branch, whichever it is `awaiting`.
   */
  next(pick?: number): Step | undefined {
    if (this.#phase === 'done') return undefined;
    this.steps++;
    if (this.#verdict) return this.#applyVerdict(this.#verdict);
    if (this.#phase === 'choose') return this.#chooseColumn(pick);
    return this.#phase === 'try' ? this.#tryRow(pick) : this.#backtrack();
  }

  /** Call this straight after a `try` step. */
  bookmark(): Bookmark {
    const { steps, tries, solutions } = this;
    const branches = this.#stack.map((branch) => ({ ...branch, untried: [...branch.untried] }));
    return { steps, tries, solutions, branches, chosen: [...this.#links.chosen] };
  }

  /** Goes to a bookmark, or to the start, by choosing the rows of its path again. */
  resume(bookmark: Bookmark = START): void {
    this.#links.reset();
    this.#phase = 'choose';
    this.#askConditions();
    for (const row of bookmark.chosen) {
      while (this.#verdict) this.#applyVerdict(this.#verdict);
      this.#links.choose(row);
      this.#askConditions();
    }
    this.#stack = bookmark.branches.map((branch) => ({ ...branch, untried: [...branch.untried] }));
    ({ steps: this.steps, tries: this.tries, solutions: this.solutions } = bookmark);
  }

  #chooseColumn(pick?: number): Step {
    const { options } = this;
    const links = this.#links;
    const column =
      pick ?? (options.rule === 'leftmost' ? links.leftmostColumn() : links.smallestColumn());
    if (column === undefined) {
      this.solutions++;
      this.#endBranch();
      return { type: 'solution', rows: [...links.chosen] };
    }
    const rows = links.liveRows(column);
    if (rows.length === 0) {
      this.#endBranch();
      return { type: 'dead-end', column };
    }
    this.#stack.push({ column, rows, untried: [...rows] });
    this.#phase = 'try';
    return { type: 'choose', column, rows };
  }

  #tryRow(pick?: number): Step {
    const { untried } = this.#stack[this.#stack.length - 1];
    const [row] = untried.splice(pick === undefined ? 0 : untried.indexOf(pick), 1);
    this.#links.choose(row);
    this.tries++;
    this.#phase = 'choose';
    this.#askConditions();
    return { type: 'try', row };
  }

  #backtrack(): Step {
    const row = this.#links.takeBack();
    if (this.#stack[this.#stack.length - 1].untried.length > 0) {
      this.#phase = 'try';
    } else {
      this.#stack.pop();
      this.#endBranch();
    }
    return { type: 'backtrack', row };
  }

  /** This branch is finished. With no branch left, the search is over. */
  #endBranch(): void {
    this.#phase = this.#stack.length > 0 ? 'backtrack' : 'done';
  }

  #askConditions(): void {
    this.#verdicts = this.options.conditions?.(this.#links);
    this.#verdict = this.#verdicts?.next().value ?? undefined;
  }

  #applyVerdict(verdict: Verdict): Step {
    if (verdict.type === 'broken') {
      this.#verdict = undefined;
      this.#endBranch();
    } else {
      for (const row of verdict.rows) this.#links.ruleOut(row);
      this.#verdict = this.#verdicts?.next().value ?? undefined;
    }
    return verdict;
  }
}
