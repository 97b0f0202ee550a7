import { html, nothing, type TemplateResult } from 'lit';
import type { Excerpt } from './drawing/excerpt.js';
import { linesInRow, textWidth, type MatrixGeometry } from './drawing/geometry.js';
import { columnName, onesOf, rowName } from '../../core/exact-cover/names.js';
import type { MatrixLine } from '../../core/exact-cover/timeline/choosing.js';
import { triedRows } from '../../core/exact-cover/timeline/step-parts.js';
import { paintOf, toneOf } from './drawing/colors.js';
import type { ViewModel } from './view-model.js';

const MOST_SPOKEN = 100;
/** A name of up to this many ems, such as two digits, fits upright in the narrowest column. */
const ALWAYS_UPRIGHT = 1.3;

/** Some rows and columns of the matrix, each in its state. Only the 1s are elements. */
export function matrixGrid(
  model: ViewModel,
  { rows, columns }: Excerpt,
  geometry: MatrixGeometry,
): TemplateResult {
  const { timeline, parts, words, options, state } = model;
  const { problem } = timeline;
  const { matrix } = timeline.search;
  const { font, labelWidth, headHeight, cellWidth, rowHeight } = geometry;
  const places = new Map(columns.map((column, place) => [column, place]));
  const recent = new Set(parts.rows);
  const tried = new Set(triedRows(timeline, parts));
  const untried = new Set(parts.untried);
  const showsCounts = options.mode !== 'exercise';
  const isPointed = (kind: string, index: number): boolean =>
    state.pointed?.kind === kind && state.pointed.index === index;

  const tone = (kind: MatrixLine['kind'], index: number): unknown =>
    toneOf(timeline.step, parts, problem, { kind, index }) ?? nothing;

  const drawColumn = (column: number): TemplateResult => {
    const name = columnName(problem, column);
    const size = matrix.size(column);
    const isCovered = matrix.coveredBy(column) >= 0;
    const [count, spoken] = isCovered
      ? ['✓', words.covered]
      : showsCounts
        ? [size, words.amount(size, words.row)]
        : ['', words.states.live];
    const looks = classes({
      covered: isCovered,
      active: column === parts.column,
      secondary: column >= problem.primary.length,
      pointed: isPointed('column', column),
      turned: geometry.turned && textWidth(name) > ALWAYS_UPRIGHT,
    });
    return html`<div class="column ${looks}" role="listitem" data-tone=${tone('column', column)}>
      <div class="head" title=${name} data-column=${column}>
        <span .textContent=${name}></span
        ><small role="img" aria-label=${spoken} .textContent=${count}></small>
      </div>
    </div>`;
  };

  const drawOne = (column: number, color?: string | null): unknown => {
    const place = places.get(column);
    if (place === undefined) return nothing;
    const style = `grid-column:${place + 2}${color ? `;--paint:${paintOf(color)}` : ''}`;
    const text = color ? shortened(color, Math.max(2, Math.floor(cellWidth / font / 0.5))) : '1';
    return html`<i
      class=${color ? 'painted' : ''}
      title=${color ?? nothing}
      .style=${style}
      .textContent=${text}
    ></i>`;
  };

  const drawRow = (row: number): TemplateResult => {
    const name = rowName(problem, row);
    const rowState = matrix.rowState(row);
    const said = words.states[tried.has(row) ? 'tried' : rowState];
    const looks = classes({
      current: row === parts.row,
      recent: recent.has(row),
      tried: tried.has(row),
      candidate: rowState === 'live' && untried.has(row),
      pointed: isPointed('row', row),
    });
    const { columns, colors } = problem.rows[row];
    const unseen = columns.filter((column) => !places.has(column)).length;
    return html`<div role="listitem">
      <div
        class="row ${rowState} ${looks}"
        data-row=${row}
        data-tone=${tone('row', row)}
        data-unseen=${unseen > 0 ? `+${unseen}` : nothing}
        role="img"
        aria-label="${name}, ${said}: ${onesOf(problem, row).slice(0, MOST_SPOKEN).join(', ')}"
      >
        <b title="${name}, ${said}" .textContent=${name}></b
        >${columns.map((column, i) => drawOne(column, colors?.[i]))}
      </div>
    </div>`;
  };

  return html`<div
    class="grid"
    translate="no"
    .style=${`font-size:${font}px;--label:${labelWidth}px;--head:${headHeight}px;--cell:${cellWidth}px;--row:${rowHeight}px;--columns:${columns.length};--lines:${linesInRow(geometry)}`}
  >
    <small
      class="corner"
      aria-hidden="true"
      .textContent=${showsCounts ? words.the.row[1].split(' ').at(-1) : ''}
    ></small>
    <div class="columns" role="list">${columns.map(drawColumn)}</div>
    <div class="rows" role="list">${rows.map(drawRow)}</div>
  </div>`;
}

/** The row or column that an event happened on. */
export function lineAt({ target }: Event): MatrixLine | undefined {
  const { row, column } =
    (target as Element).closest<HTMLElement>('[data-row], [data-column]')?.dataset ?? {};
  if (row) return { kind: 'row', index: Number(row) };
  return column ? { kind: 'column', index: Number(column) } : undefined;
}

/** The names of those that hold, for a `class` attribute. */
export function classes(holds: Record<string, boolean>): string {
  return Object.keys(holds)
    .filter((name) => holds[name])
    .join(' ');
}

/** Where a colour's name does not fit, "House 2" is known by its number, and "green" by its start. */
function shortened(color: string, length: number): string {
  const letters = [...color];
  return (letters.length > length && /\d+$/.exec(color)?.[0]) || letters.slice(0, length).join('');
}
