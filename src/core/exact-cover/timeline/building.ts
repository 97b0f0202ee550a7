import { range } from '../../shared/range.js';
import type { Work } from '../../shared/work.js';
import type { Problem } from '../problem.js';
import type { SearchLength } from './measure.js';
import type { StepParts } from './step-parts.js';
import { Timeline } from './timeline.js';
import type { Track } from './track.js';

/** A large matrix in focus shows this many rows above the newest. */
const EARLIER_ROWS = 12;

/** A matrix that is written down before any search: its columns, and then a row at each step. */
export class Building implements Track<Timeline> {
  shown: Timeline;
  furthest = 0;

  constructor(private readonly problem: Problem) {
    this.shown = new Timeline({ ...problem, rows: [] });
  }

  get position(): number {
    return this.shown.problem.rows.length;
  }

  get length(): number {
    return this.problem.rows.length;
  }

  get ended(): boolean {
    return this.position === this.length;
  }

  /** The newest row is the one at work. */
  get parts(): StepParts {
    const row = this.position - 1;
    if (row < 0) return { rows: [], branch: [], untried: [] };
    const rows = range(Math.min(row, EARLIER_ROWS)).map((i) => row - 1 - i);
    return { row, rows, branch: [], untried: [row] };
  }

  *seek(goal: number): Work<void> {
    yield;
    this.shown = new Timeline({ ...this.problem, rows: this.problem.rows.slice(0, goal) });
    this.furthest = Math.max(this.furthest, this.position);
  }

  skipTo(): Work<void> {
    return this.seek(this.length);
  }

  *measure(): Work<SearchLength> {
    yield;
    return { steps: this.length, complete: true, milliseconds: 0 };
  }
}
