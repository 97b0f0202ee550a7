import { html, nothing, type TemplateResult } from 'lit';
import type { Problem } from '../../core/exact-cover/problem.js';
import { range } from '../../core/shared/range.js';
import { columnName, onesOf, rowName, type Scene } from './scene.js';
import { spotlight } from './spotlight.js';

/** A matrix of up to this many rows is all in the document, for screen readers and for print. */
const WHOLE_ROWS = 100;
/** Of a larger one, only this many rows and columns are, around what is in sight. */
const WINDOW_ROWS = 36;
const WINDOW_COLUMNS = 112;
/** The window moves in strides, so that most scrolling draws nothing. */
const STRIDE = 4;
/** At speed the sheet follows the search no more often than this, lest it flicker. */
const FOLLOW_MS = 400;
/** Colours named for themselves are drawn as themselves. */
const HUES = new Map(Object.entries({ red: 20, green: 145, blue: 255, yellow: 100 }));

/** Draws one problem's matrix, and keeps the row at work in sight. */
export class MatrixSheet {
  private readonly allRows: number[];
  private readonly allColumns: number[];
  private readonly rowHeight: number;
  private readonly leastWidth: number;
  private readonly roomy: boolean;
  private readonly look: string;
  private readonly sizes: string;
  private readonly colors: string[] = [];

  private top = 0;
  private left = 0;
  /** The place of the row and column at work, among those that are shown. */
  private target = [-1, -1];
  private followed?: number;
  private followedAt = 0;

  constructor(
    readonly problem: Problem,
    private readonly redraw: () => void,
  ) {
    const names = [...problem.primary, ...problem.secondary];
    this.allRows = range(problem.rows.length);
    this.allColumns = range(names.length);
    const roomy = (this.roomy = names.length <= 16 && problem.rows.length <= 16);
    const heading = longest(names);
    const label = longest(problem.rows.map((row) => row.name ?? `${problem.rows.length}`));
    this.rowHeight = roomy ? 34 : 18;
    this.leastWidth = roomy ? 26 : 15;
    this.look = `${roomy ? 'roomy' : ''} ${heading > (roomy ? 3 : 1) ? 'turned' : ''}`;
    this.sizes = `--high:${this.rowHeight}px;--least:${this.leastWidth}px;--heading:${heading};--letters:${label};--rows:${problem.rows.length}`;
  }

  render(scene: Scene): TemplateResult {
    const { timeline } = scene.player;
    const { matrix } = timeline.search;
    const { column: active = -1, rows: litRows } = spotlight(timeline);
    const lit = new Set(litRows);
    let { allRows: rows, allColumns: columns } = this;
    // The rows of a solution lie far apart in a long matrix, so they are brought together.
    const gathers = timeline.step?.type === 'solution' && !this.roomy && !scene.player.moving;
    if (gathers || scene.modes.covered === 'fold') {
      // What a step removes is struck out for that step, and gone at the next, as in a textbook.
      rows = rows.filter((row) => lit.has(row) || (!gathers && matrix.rowState(row) === 'live'));
      columns = columns.filter((column) => {
        const coverer = matrix.coveredBy(column);
        return coverer < 0 || lit.has(coverer) || matrix.size(column) > 0;
      });
    }
    this.target = [
      rows.indexOf(litRows[0]),
      columns.indexOf(active < 0 ? this.problem.rows[litRows[0]]?.columns[0] : active),
    ];
    const [top, rowsInSight] = windowOn(
      rows,
      this.top,
      rows.length > WHOLE_ROWS ? WINDOW_ROWS : WHOLE_ROWS,
    );
    const [left, columnsInSight] = windowOn(columns, this.left, WINDOW_COLUMNS);
    const places = new Map(columnsInSight.map((column, i) => [column, left + i]));
    const kindOf = (column: number): string =>
      `${matrix.coveredBy(column) < 0 ? '' : 'covered'} ${column === active ? 'lit' : ''} ${column < this.problem.primary.length ? '' : 'secondary'}`;
    const { words } = scene;

    return html`<div
      class="matrix ${this.look} ${this.allRows.length > WHOLE_ROWS ? '' : 'whole'} ${scene.modes.controls ? 'steady' : ''}"
      part="matrix"
      role="region"
      tabindex="0"
      aria-label="${words.matrix}, ${this.allRows.length} × ${this.allColumns.length}"
      @scroll=${this.onScroll}
    >
      <div
        class="sheet"
        .style=${`${this.sizes};--columns:${this.allColumns.length};--shown:${columns.length};--left:${left};--tall:${rows.length}`}
      >
        <div class="bands">
          ${columnsInSight.map((column) => html`<i class=${kindOf(column)}></i>`)}
        </div>
        <div
          class="heads"
          role="list"
          data-caption=${scene.modes.mode === 'exercise' ? '' : `${words.row}s`}
        >
          ${columnsInSight.map((column) => this.head(column, kindOf(column), scene))}
        </div>
        <div class="rows" role="list" .style=${`--top:${top}`}>
          ${rowsInSight.map((row) => this.row(row, lit.has(row), places, scene))}
        </div>
      </div>
    </div>`;
  }

  /** Scrolls the sheet, never the page, if a new step's row or column is out of sight. */
  follow(root: ParentNode, { player }: Scene): void {
    const box = root.querySelector('.matrix');
    const { position } = player.timeline;
    const now = performance.now();
    const isTooSoon = player.moving && now - this.followedAt < FOLLOW_MS;
    if (!box || position === this.followed || isTooSoon) return;
    const heads = box.querySelector('.heads')?.clientHeight ?? 0;
    const labels = box.querySelector('b')?.offsetWidth ?? 0;
    const { scrollTop, scrollLeft } = box;
    const [row, column] = position > 0 ? this.target : [0, 0];
    box.scrollTo(
      scrolledTo(column, this.leastWidth, scrollLeft, box.clientWidth - labels),
      scrolledTo(row, this.rowHeight, scrollTop, box.clientHeight - heads),
    );
    this.followed = position;
    if (box.scrollTop !== scrollTop || box.scrollLeft !== scrollLeft) this.followedAt = now;
    this.moveWindow(box);
  }

  private readonly onScroll = (event: Event): void => this.moveWindow(event.target as Element);

  private moveWindow({ scrollTop, scrollLeft }: Element): void {
    const first = (cells: number): number => Math.max(0, Math.floor(cells / STRIDE) - 1) * STRIDE;
    const top = this.allRows.length > WHOLE_ROWS ? first(scrollTop / this.rowHeight) : 0;
    const left = this.allColumns.length > WINDOW_COLUMNS ? first(scrollLeft / this.leastWidth) : 0;
    if (top === this.top && left === this.left) return;
    this.top = top;
    this.left = left;
    queueMicrotask(this.redraw);
  }

  private head(column: number, kind: string, { player, words, modes }: Scene): TemplateResult {
    const { matrix } = player.timeline.search;
    const name = columnName(this.problem, column);
    const isOpen = matrix.coveredBy(column) < 0;
    const size = isOpen && modes.mode !== 'exercise' ? matrix.size(column) : '';
    const spoken = isOpen ? size !== '' && words.amount(size, words.row) : words.covered;
    return html`<div
      class=${kind}
      role="listitem"
      title=${name}
      data-column=${column}
      data-size=${size}
    >
      <span .textContent=${name}></span
      ><span class="unseen" .textContent=${`, ${spoken || words.states.live}`}></span>
    </div>`;
  }

  private row(
    row: number,
    isLit: boolean,
    places: Map<number, number>,
    { player, words }: Scene,
  ): TemplateResult {
    const { problem } = this;
    const state = player.timeline.search.matrix.rowState(row);
    const { columns, colors } = problem.rows[row];
    const name = rowName(problem, row);
    const spoken = `, ${words.states[state]}: ${onesOf(problem, row).slice(0, WINDOW_COLUMNS).join(', ')}`;
    return html`<div class="row ${state} ${isLit ? 'lit' : ''}" role="listitem" data-row=${row}>
      <b title=${name}>${name}</b><span class="unseen">${spoken}</span>
      ${columns.flatMap((column, i) => (places.has(column) ? this.one(places.get(column), colors?.[i]) : []))}
    </div>`;
  }

  private one(place?: number, color?: string | null): TemplateResult {
    return html`<i
      class=${color ? 'tinted' : ''}
      aria-hidden="true"
      title=${color ?? nothing}
      data-text=${color ? shortened(color, this.roomy ? 5 : 2) : 1}
      .style=${`--x:${place}${color ? `;--hue:${this.hueOf(color)}` : ''}`}
    ></i>`;
  }

  /** Each new colour is a golden angle round the wheel from the last. */
  private hueOf(color: string): number {
    if (!this.colors.includes(color)) this.colors.push(color);
    return HUES.get(color) ?? 50 + this.colors.indexOf(color) * 137.5;
  }
}

/** "House 2" is known by its number, and "green" by its first letters. */
function shortened(color: string, length: number): string {
  const letters = [...color];
  return (letters.length > length && /\d+$/.exec(color)?.[0]) || letters.slice(0, length).join('');
}

function longest(names: readonly string[]): number {
  return names.reduce((most, name) => Math.max(most, name.length), 1);
}

function windowOn(all: number[], wanted: number, size: number): [first: number, part: number[]] {
  const first = Math.max(0, Math.min(wanted, all.length - size));
  return [first, all.slice(first, first + size)];
}

/** The scroll offset that shows cell `index`: the present one if it does, else one that centres it. */
function scrolledTo(index: number, size: number, offset: number, room: number): number {
  const start = index * size;
  const isInSight = start >= offset && start + size <= offset + room;
  return index < 0 || isInSight ? offset : start - (room - size) / 2;
}
