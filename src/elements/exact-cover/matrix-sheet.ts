import { html, nothing, type TemplateResult } from 'lit';
import type { Problem } from '../../core/exact-cover/problem.js';
import { range } from '../../core/shared/range.js';
import { afterPaint } from '../shared/slices.js';
import { columnName, onesOf, rowName, type Scene } from './scene.js';
import { spotlight } from './spotlight.js';
import { Viewport, WHOLE_ROWS } from './viewport.js';

/** A matrix of at most this many rows and columns has large cells. */
const ROOMY = 16;
const MOST_SPOKEN = 100;
/** A sheet that unrolls gains this many headings and rows at a time. */
const LINES_A_FRAME = 16;
/** Colours named for themselves are drawn as themselves. */
const HUES = new Map(Object.entries({ red: 20, green: 145, blue: 255, yellow: 100 }));

/** Draws one problem's matrix; of a large one, only what is in sight. */
export class MatrixSheet {
  readonly viewport: Viewport;
  readonly unrolling?: Promise<void>;

  /** How many headings and rows may be drawn so far. */
  private due = Infinity;
  private wanted = 0;

  private readonly allRows: number[];
  private readonly allColumns: number[];
  private readonly roomy: boolean;
  private readonly rowHeight: number;
  private readonly look: string;
  private readonly sizes: string;
  private readonly colors: string[] = [];

  constructor(
    readonly problem: Problem,
    unrolls: boolean,
    redraw: () => void,
  ) {
    const { primary, secondary, rows } = problem;
    const names = [...primary, ...secondary];
    const roomy = names.length <= ROOMY && rows.length <= ROOMY;
    // The columns of a long matrix have counts of three digits under them.
    const [high, least] = roomy ? [34, 26] : [18, rows.length > 999 ? 20 : 15];
    const heading = longest(names);
    const letters = longest(rows.map((row) => row.name ?? `${rows.length}`));
    this.allRows = range(rows.length);
    this.allColumns = range(names.length);
    this.roomy = roomy;
    this.rowHeight = high;
    this.viewport = new Viewport(high, least, redraw);
    this.look = `${roomy ? 'roomy' : ''} ${heading > (roomy ? 3 : 1) ? 'turned' : ''}`;
    this.sizes = `--high:${high}px;--least:${least}px;--heading:${heading};--letters:${letters};--rows:${rows.length};--columns:${names.length}`;
    if (unrolls) this.unrolling = this.unroll(redraw);
  }

  get isUnrolled(): boolean {
    return this.due === Infinity;
  }

  render(scene: Scene): TemplateResult {
    const { player, words, modes } = scene;
    const { timeline } = player;
    const { matrix } = timeline.search;
    const { problem, viewport, rowHeight } = this;
    const { column: active = -1, rows: litRows } = spotlight(timeline);
    const lit = new Set(litRows);
    const [rows, columns] = this.shown(scene, lit);
    const [row, column] =
      timeline.step && timeline.step.type !== 'solution'
        ? [
            rows.indexOf(litRows[0]),
            columns.indexOf(active < 0 ? problem.rows[litRows[0]]?.columns[0] : active),
          ]
        : [0, 0];
    viewport.follow(scene, row, column);

    const [top, bottom] = viewport.rows.window(rows.length);
    const [left, right] = viewport.columns.window(columns.length);
    const inSight = columns.slice(left, right);
    const places = new Map(inSight.map((column, i) => [column, left + i]));
    const kindOf = (column: number): string =>
      `${matrix.coveredBy(column) >= 0 ? 'covered' : column === active ? 'active' : ''} ${column < problem.primary.length ? '' : 'secondary'}`;
    const heads = inSight.slice(0, this.due);
    const across = ({ length }: number[]): string =>
      `margin-left:calc(var(--cell)*${left});width:calc(var(--cell)*${length})`;
    const height = `height:${rows.length * rowHeight}px`;
    const down = `padding-top:${top * rowHeight}px;${height}`;
    this.wanted = inSight.length + bottom - top;
    const rowsInSight = rows.slice(top, bottom).slice(0, this.due - heads.length);
    const stateOf = (row: number): string =>
      `row ${matrix.rowState(row)} ${lit.has(row) ? 'lit' : ''}`;

    return html`<div
      class="matrix ${this.look} ${this.allRows.length > WHOLE_ROWS ? '' : 'whole'} ${modes.controls ? 'steady' : ''}"
      part="matrix"
      role="region"
      tabindex="0"
      aria-label="${words.matrix}, ${this.allRows.length} × ${this.allColumns.length}"
      .style=${this.sizes}
      @scroll=${viewport.onScroll}
    >
      <div class="sheet" .style=${`width:calc(var(--label) + var(--cell)*${columns.length})`}>
        <div class="heads">
          <small class="corner" aria-hidden="true"
            >${modes.mode === 'exercise' ? '' : `${words.row}s`}</small
          >
          <div role="list" .style=${across(heads)}>
            ${heads.map((column) => this.head(column, kindOf(column), scene))}
          </div>
        </div>
        <div class="bands" .style=${`${across(inSight)};${height}`}>
          ${inSight.map((column) => html`<i class=${kindOf(column)}></i>`)}
        </div>
        <div class="labels" aria-hidden="true" .style=${down}>
          ${rowsInSight.map((row) => html`<b class=${stateOf(row)} title=${rowName(problem, row)} data-row=${row}>${rowName(problem, row)}</b>`)}
        </div>
        <div role="list" .style=${down}>
          ${rowsInSight.map((row) => this.row(row, stateOf(row), places, scene))}
        </div>
      </div>
    </div>`;
  }

  private async unroll(redraw: () => void): Promise<void> {
    this.due = 0;
    while (!this.isUnrolled) {
      await afterPaint();
      this.due += LINES_A_FRAME;
      if (this.due >= this.wanted) this.due = Infinity;
      redraw();
    }
  }

  /** The rows and columns that are not folded away. */
  private shown({ player, modes }: Scene, lit: Set<number>): [rows: number[], columns: number[]] {
    const {
      step,
      search: { matrix },
    } = player.timeline;
    // The rows of a solution lie far apart in a long matrix, so they are brought together.
    const gathers = step?.type === 'solution' && !this.roomy && !player.moving;
    if (!gathers && modes.covered === 'dim') return [this.allRows, this.allColumns];
    // What a step removes is struck out for that step, and gone at the next, as in a textbook.
    return [
      this.allRows.filter((row) => lit.has(row) || (!gathers && matrix.rowState(row) === 'live')),
      this.allColumns.filter((column) => {
        const coverer = matrix.coveredBy(column);
        return coverer < 0 || lit.has(coverer) || matrix.size(column) > 0;
      }),
    ];
  }

  private head(column: number, kind: string, { player, words, modes }: Scene): TemplateResult {
    const { matrix } = player.timeline.search;
    const name = columnName(this.problem, column);
    const size = matrix.size(column);
    const [mark, spoken] =
      matrix.coveredBy(column) >= 0
        ? ['✓', words.covered]
        : modes.mode === 'exercise'
          ? ['', words.states.live]
          : [size, words.amount(size, words.row)];
    return html`<div class="head ${kind}" role="listitem" title=${name} data-column=${column}>
      <span>${name}</span><small role="img" aria-label=${spoken}>${mark}</small>
    </div>`;
  }

  private row(
    row: number,
    look: string,
    places: Map<number, number>,
    { player, words }: Scene,
  ): TemplateResult {
    const { problem } = this;
    const state = player.timeline.search.matrix.rowState(row);
    const { columns, colors } = problem.rows[row];
    const spoken = `${rowName(problem, row)}, ${words.states[state]}: ${onesOf(problem, row).slice(0, MOST_SPOKEN).join(', ')}`;
    const ones = columns.flatMap((column, i) => {
      const place = places.get(column);
      return place === undefined ? [] : this.one(place, colors?.[i]);
    });
    return html`<div class=${look} role="listitem" data-row=${row}>
      <span role="img" aria-label=${spoken}>${ones}</span>
    </div>`;
  }

  private one(place: number, color?: string | null): TemplateResult {
    const left = `left:${place * 100 + 9}%`;
    if (!color) return html`<i .style=${left}>${this.roomy ? 1 : nothing}</i>`;
    return html`<i class="tinted" title=${color} .style=${`${left};--hue:${this.hueOf(color)}`}
      >${shortened(color, this.roomy ? 5 : 2)}</i
    >`;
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
