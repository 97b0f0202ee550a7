import { beforePaint } from '../shared/urgent.js';
import type { Scene } from './scene.js';

/** Up to this many are all in the document, for screen readers and for print. */
export const WHOLE_ROWS = 80;
const WHOLE_COLUMNS = 50;
/** The window moves in strides of this many cells, so that most scrolling draws nothing. */
const STRIDE = 2;
/** At speed the sheet follows the search no more often than this, lest it flicker. */
const FOLLOW_MS = 400;

/** The scrolling of the sheet in one direction, over cells of one size. */
class Axis {
  offset = 0;
  /** The pixels that cells have, beside the labels. */
  room = 0;

  constructor(
    private readonly size: number,

    private readonly whole: number,
  ) {}

  /** The first cell to draw and the one after the last, out of `count`. */
  window(count: number): [start: number, end: number] {
    if (count <= this.whole) return [0, count];
    const length = Math.ceil(this.room / this.size) + 3 * STRIDE;
    const wanted = (Math.floor(this.offset / this.size / STRIDE) - 1) * STRIDE;
    const start = Math.max(0, Math.min(wanted, count - length));
    return [start, start + length];
  }

  /** Centres a cell, unless it is in sight already. Says whether that took a move. */
  reveal(index: number): boolean {
    const { size, offset, room } = this;
    const start = index * size;
    // A cell at the very edge is easily missed, so one more must show on each side.
    if (index < 0 || (start - size >= offset && start + 2 * size <= offset + room)) return false;
    this.offset = Math.max(0, start - (room - size) / 2);
    return true;
  }
}

/**
 * Which part of a sheet is in sight. It measures only when the sheet is resized, so that a step
 * can decide where to scroll before it is drawn, and costs one layout.
 */
export class Viewport {
  readonly rows: Axis;
  readonly columns: Axis;

  private box?: Element | null;
  private readonly resizes = new ResizeObserver(() => this.measure());
  private followed = 0;
  private followedAt = 0;

  constructor(
    rowHeight: number,
    columnWidth: number,
    private readonly onMove: () => void,
  ) {
    this.rows = new Axis(rowHeight, WHOLE_ROWS);
    this.columns = new Axis(columnWidth, WHOLE_COLUMNS);
  }

  /** Aims at the row and column of a step, once for each step, so that a reader can look around. */
  follow({ player, hurried }: Scene, row: number, column: number): void {
    const { position } = player.timeline;
    const now = performance.now();
    const isTooSoon = hurried && player.moving && now - this.followedAt < FOLLOW_MS;
    if (!this.rows.room || position === this.followed || isTooSoon) return;
    this.followed = position;
    if (![this.rows.reveal(row), this.columns.reveal(column)].includes(true)) return;
    this.followedAt = now;
    const [left, top] = [this.columns.offset, this.rows.offset];
    // Scrolling takes a layout, so it waits for the render; in a run, for a task of its own.
    const afterRender = player.isRunning ? beforePaint : queueMicrotask;
    afterRender(() => this.box?.scrollTo(left, top));
  }

  /** After a render, which may have made a new box. */
  watch(box: Element | null): void {
    if (box === this.box) return;
    this.resizes.disconnect();
    if (box) this.resizes.observe(box);
    this.box = box;
  }

  readonly onScroll = (): void => {
    const { rows, columns, box } = this;
    const windows = (): string => [rows.window(Infinity), columns.window(Infinity)].join();
    const before = windows();
    rows.offset = box?.scrollTop ?? 0;
    columns.offset = box?.scrollLeft ?? 0;
    if (windows() !== before) this.onMove();
  };

  private measure(): void {
    const { box } = this;
    if (!box) return;
    this.rows.room = box.clientHeight - (box.querySelector('.heads')?.clientHeight ?? 0);
    this.columns.room = box.clientWidth - (box.querySelector('.corner')?.clientWidth ?? 0);
    this.onScroll();
    this.onMove();
  }
}
