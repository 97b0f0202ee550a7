import type { Work } from '../../shared/work.js';
import type { Problem } from '../problem.js';
import { Search, type Bookmark, type SearchOptions } from '../search.js';
import type { Step } from '../step.js';
import { grown, SEEDLING, type Tree } from './tree.js';

export interface TimelineOptions extends SearchOptions {
  /** End at the first solution. */
  readonly firstOnly?: boolean;
}

export interface FoundSolution {
  readonly step: number;
  readonly rows: readonly number[];
}

/** A moment that the timeline can return to without starting over. */
interface Waypoint {
  readonly bookmark: Bookmark;
  readonly step: Step;
  readonly tree: Tree;
  readonly found: readonly FoundSolution[];
}

const MOST_WAYPOINTS = 128;
const MOST_FOUND = 12;
/** A long replay leaves a waypoint this many steps short of its goal, for the next step back. */
const RUN_UP = 500;

/**
 * A search that can also go backwards. It keeps no list of steps: it returns to a waypoint and
 * replays from there. When the waypoints are too many, every other one is dropped, so a search of
 * ten million steps holds no more than one of ten thousand.
 */
export class Timeline {
  readonly search: Search;
  /** The step that led here; none at the start. */
  step?: Step;
  tree = SEEDLING;
  /** The latest of the solutions so far. */
  found: readonly FoundSolution[] = [];
  /** The highest position that has been reached. */
  furthest = 0;
  /** The last position, once it has been reached. */
  length?: number;

  /** What was taken by hand, by the position at which it was taken. */
  readonly picks = new Map<number, number>();
  private waypoints: Waypoint[] = [];
  private runUp?: Waypoint;
  private spacing = 32;

  constructor(
    readonly problem: Problem,
    readonly options: TimelineOptions = {},
  ) {
    this.search = new Search(problem, options);
  }

  /** How many steps lie behind. */
  get position(): number {
    return this.search.steps;
  }

  get ended(): boolean {
    return this.search.done || (!!this.options.firstOnly && this.step?.type === 'solution');
  }

  /** A guess at the share of the tree that is finished, taking each branch to be as large. */
  get progress(): number {
    const { branches, matrix } = this.search;
    return branches.reduceRight(
      (below, { rows, untried }, depth) => {
        const inHand = depth < matrix.chosen.length ? 1 - below : 0;
        return (rows.length - untried.length - inHand) / rows.length;
      },
      this.step?.type === 'backtrack' ? 1 : 0,
    );
  }

  /** Takes one step, unless the timeline has ended. */
  forward(): void {
    const { search, waypoints } = this;
    const step = this.ended ? undefined : search.next(this.picks.get(search.steps));
    if (!step) return;
    const position = search.steps;
    this.step = step;
    this.tree = grown(this.tree, step, position);
    this.furthest = Math.max(this.furthest, position);
    if (step.type === 'solution') {
      this.found = [...this.found.slice(1 - MOST_FOUND), { step: position, rows: step.rows }];
    }
    if (this.ended) this.length = position;
    // A waypoint is as large as the path is deep, so a deep search lays fewer.
    const gap = this.spacing + search.branches.length;
    if (step.type === 'try' && position >= stepsTo(waypoints.at(-1)) + gap) {
      if (waypoints.push(this.waypoint(step)) > MOST_WAYPOINTS) {
        this.waypoints = waypoints.filter((_, index) => index % 2);
        this.spacing *= 2;
      }
    }
  }

  /** Takes the column or row that the search is awaiting, and forgets what used to follow. */
  steer(pick: number): void {
    const { position, picks } = this;
    for (const at of picks.keys()) if (at > position) picks.delete(at);
    picks.set(position, pick);
    this.waypoints = this.waypoints.filter((waypoint) => stepsTo(waypoint) <= position);
    this.runUp = this.length = undefined;
    this.furthest = position;
    this.forward();
  }

  /** Goes to a position, or to the end if that comes first. */
  *seek(goal: number): Work<void> {
    let start = this.waypoints.findLast((waypoint) => stepsTo(waypoint) <= goal);
    if (stepsTo(this.runUp) <= goal && stepsTo(this.runUp) > stepsTo(start)) start = this.runUp;
    if (goal < this.position || stepsTo(start) > this.position) {
      this.search.resume(start?.bookmark);
      this.step = start?.step;
      this.tree = start?.tree ?? SEEDLING;
      this.found = start?.found ?? [];
    }
    let needsRunUp = goal - this.position > RUN_UP;
    while (this.position < goal && !this.ended) {
      this.forward();
      if (needsRunUp && this.step?.type === 'try' && goal - this.position < RUN_UP) {
        this.runUp = this.waypoint(this.step);
        needsRunUp = false;
      }
      if (this.position < goal) yield;
    }
  }

  /** Goes on to the next step of a kind, or to the end. */
  *skipTo(type: Step['type']): Work<void> {
    for (this.forward(); this.step?.type !== type && !this.ended; this.forward()) yield;
  }

  private waypoint(step: Step): Waypoint {
    return { bookmark: this.search.bookmark(), step, tree: this.tree, found: this.found };
  }
}

function stepsTo(waypoint?: Waypoint): number {
  return waypoint?.bookmark.steps ?? 0;
}
