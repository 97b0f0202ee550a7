import { html, noChange, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellOf } from '../../../core/zebra/cell.js';
import type { Picture, Spotlight } from '../play/picture.js';
import type { Play } from '../play/play.js';
import type { Spot, Staircase } from './layout.js';

/** Everything that decides how the cells in sight are drawn. */
export interface View {
  readonly play: Play;
  readonly stairs: Staircase;
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly picture: Picture;
  readonly spotlight: Spotlight;
  /** The one cell that is a tab stop. */
  readonly cursor: Spot;
  /** Cells that a drag has gone over, and will cross out. */
  readonly wet: ReadonlySet<number>;
  /** The rows from this one on are left as they are, for a later frame. */
  readonly dueRows: number;
}

export function renderCells(view: View): TemplateResult {
  const { play, stairs, rows, columns, spotlight } = view;
  const headers = columns.map((column) => stairs.columns[column]);
  return html`<div class="row head" role="row">
      <div class="label" role="columnheader">
        <span class="unseen">${play.words.grid}</span>
      </div>
      ${guard([play, String(headers), String(spotlight.values)], () =>
        headers.map((value) => renderHeader(view, value, 'columnheader')),
      )}
    </div>
    ${rows.map((row, i) => (i < view.dueRows ? renderRow(view, row) : noChange))}`;
}

/** The pastel tabs that name the categories. Each header has its category in its name already. */
export function renderTabs({ play: { cast }, stairs, rows, columns }: View): TemplateResult {
  const tabs = (values: number[]): TemplateResult[] =>
    [...new Set(values.map((value) => cast.categoryOf(value)))].map(
      (category) => html`<span class=${cast.hue(category)}>${cast.categoryName(category)}</span>`,
    );
  return html`<div class="tabs top" aria-hidden="true">
      ${tabs(columns.map((column) => stairs.columns[column]))}
    </div>
    <div class="tabs side" aria-hidden="true">${tabs(rows.map((row) => stairs.rows[row]))}</div>`;
}

export function spotOfTarget({ target }: Event): Spot | undefined {
  const [row, column] = (target as HTMLElement).dataset?.spot?.split(' ').map(Number) ?? [];
  return row === undefined ? undefined : { row, column };
}

function renderHeader(
  { play: { cast }, spotlight }: View,
  value: number,
  role: 'rowheader' | 'columnheader',
): TemplateResult {
  const side = role === 'rowheader' ? 'label' : 'column';
  const light = spotlight.values?.includes(value) ? 'lit' : '';
  return html`<div
    class="${side} ${cast.hue(cast.categoryOf(value))} ${light}"
    role=${role}
    aria-label=${cast.name(value)}
    title=${cast.label(value)}
  >
    <span>${cast.label(value)}</span>${cast.picture(value)}
  </div>`;
}

/** A row is drawn again only if one of its cells has changed. */
function renderRow(view: View, row: number): unknown {
  const { play, stairs, columns, picture, spotlight, cursor, wet } = view;
  const { values, because, moves, wrong } = spotlight;
  const value = stairs.rows[row];
  const shown = columns.filter((column) => column < stairs.lengthOf(row));
  const cells = shown.map((column) => cellOf(value, stairs.columns[column]));
  const looks = cells.map((cell) => (wet.has(cell) ? play.withTool('no') : picture.lookOf(cell)));
  const lights = cells.map((cell, i) => {
    if (wrong?.includes(cell)) return 'wrong';
    if (moves?.includes(cell)) return 'move';
    if (because?.includes(cell)) return 'because';
    return values?.includes(value) || values?.includes(stairs.columns[shown[i]]) ? 'lit' : '';
  });
  const stop = cursor.row === row ? cursor.column : -1;

  const renderCell = (column: number, i: number): TemplateResult => {
    const name = `${play.cast.cellName(cells[i])}, ${play.words.looks[looks[i]]}`;
    const isLast = (column + 1) % stairs.size === 0;
    return html`<div
      role="gridcell"
      part="cell"
      class="cell ${looks[i]} ${lights[i]} ${isLast ? 'last' : ''}"
      data-spot="${row} ${column}"
      tabindex=${column === stop ? 0 : -1}
      aria-label=${lights[i] === 'wrong' ? `${name}, ${play.words.wrong}` : name}
      aria-invalid=${lights[i] === 'wrong' ? 'true' : nothing}
    ></div>`;
  };
  return guard([play, row, shown[0], stop, String(looks), String(lights)], () => {
    const edge = ['first', 'last'][[0, stairs.size - 1].indexOf(row % stairs.size)] ?? '';
    return html`<div class="row ${edge}" role="row">
      ${renderHeader(view, value, 'rowheader')}${shown.map(renderCell)}
    </div>`;
  });
}
