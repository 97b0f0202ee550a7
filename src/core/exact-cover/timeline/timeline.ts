import type { Work } from '../../shared/work.js';
import type { Problem } from '../problem.js';
import { Search, type Bookmark } from '../search.js';
import type { Step } from '../step.js';
import { measureSearch, type SearchLength, type TimelineOptions } from './measure.js';
import type { Track } from './track.js';
import { treeAfter, EMPTY_TREE, type Tree } from './tree.js';

export interface FoundSolution {
  /** Counted from 1. */
  readonly number: number;
  readonly step: number;
  readonly rows: readonly number[];
}

/** A moment that the timeline can return to without starting over. */
interface Checkpoint {
  readonly bookmark: Bookmark;
  readonly step: Step;
  readonly tree: Tree;
}

const MOST_CHECKPOINTS = 128;
const MOST_FOUND = 100;
/** A long replay leaves a checkpoint this many steps short of its goal, for the next step back. */
const NEAR_STEPS = 500;

/**
 * A search that can also go backwards. It keeps no list of steps: it returns to a checkpoint and
 * replays from there. When the checkpoints are too many, every other one is dropped, so a search of
 * ten million steps holds no more than one of ten thousand.
 */
export class Timeline implements Track<Timeline> {
  readonly search: Search;
  /** The step that led here; none at the start. */
  step?: Step;
  tree = EMPTY_TREE;
  /** The latest solutions up to `furthest`: going back keeps those that lie ahead. */
  found: readonly FoundSolution[] = [];
  furthest = 0;
  /** The last position, once it has been reached. */
  length?: number;

  /** What was taken by hand, by the position at which it was taken. */
  readonly picks = new Map<number, number>();
  #checkpoints: Checkpoint[] = [];
  #near?: Checkpoint;
  #spacing = 32;

  constructor(
    readonly problem: Problem,
    readonly options: TimelineOptions = {},
  ) {
    this.search = new Search(problem, options);
  }

  get shown(): Timeline {
    return this;
  }

  get position(): number {
    return this.search.steps;
  }

  get ended(): boolean {
    return this.search.done || (!!this.options.firstOnly && this.step?.type === 'solution');
  }

  /** Takes one step, unless the timeline has ended. */
  forward(): void {
    const { search } = this;
    const checkpoints = this.#checkpoints;
    const step = this.ended ? undefined : search.next(this.picks.get(search.steps));
    if (!step) return;
    const position = search.steps;
    this.step = step;
    this.tree = treeAfter(this.tree, step, position);
    if (step.type === 'solution' && position > this.furthest) {
      const solution = { number: search.solutions, step: position, rows: step.rows };
      this.found = [...this.found.slice(1 - MOST_FOUND), solution];
    }
    this.furthest = Math.max(this.furthest, position);
    if (this.ended) this.length = position;
    // A checkpoint is as large as the path is deep, so a deep search keeps fewer.
    const gap = this.#spacing + search.branches.length;
    if (step.type === 'try' && position >= stepsTo(checkpoints.at(-1)) + gap) {
      if (checkpoints.push(this.#checkpoint(step)) > MOST_CHECKPOINTS) {
        this.#checkpoints = checkpoints.filter((_, index) => index % 2);
        this.#spacing *= 2;
      }
    }
  }

  /** Takes the column or row that the search is awaiting, and forgets what used to follow. */
  steer(pick: number): void {
    const { position, picks } = this;
    for (const at of picks.keys()) if (at > position) picks.delete(at);
    picks.set(position, pick);
    this.#checkpoints = this.#checkpoints.filter((checkpoint) => stepsTo(checkpoint) <= position);
    this.#near = this.length = undefined;
    this.furthest = position;
    this.found = this.found.filter(({ step }) => step <= position);
    this.forward();
  }

  *seek(goal: number): Work<void> {
    let start = this.#checkpoints.findLast((checkpoint) => stepsTo(checkpoint) <= goal);
    if (stepsTo(this.#near) <= goal && stepsTo(this.#near) > stepsTo(start)) start = this.#near;
    if (goal < this.position || stepsTo(start) > this.position) {
      this.search.resume(start?.bookmark);
      this.step = start?.step;
      this.tree = start?.tree ?? EMPTY_TREE;
    }
    let needsNear = goal - this.position > NEAR_STEPS;
    while (this.position < goal && !this.ended) {
      this.forward();
      if (needsNear && this.step?.type === 'try' && goal - this.position < NEAR_STEPS) {
        this.#near = this.#checkpoint(this.step);
        needsNear = false;
      }
      if (this.position < goal) yield;
    }
  }

  *skipTo(type: Step['type']): Work<void> {
    for (this.forward(); this.step?.type !== type && !this.ended; this.forward()) yield;
  }

  measure(): Work<SearchLength> {
    return measureSearch(this.problem, this.options);
  }

  #checkpoint(step: Step): Checkpoint {
    return { bookmark: this.search.bookmark(), step, tree: this.tree };
  }
}

function stepsTo(checkpoint?: Checkpoint): number {
  return checkpoint?.bookmark.steps ?? 0;
}
