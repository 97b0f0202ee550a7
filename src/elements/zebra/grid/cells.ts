import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../../core/shared/range.js';
import type { Cell } from '../../../core/zebra/cell.js';
import { lightOf, type Lights } from '../../../language/zebra/hints/lights.js';
import type { GridFit } from '../layout/grid-fit.js';
import type { GridPosition, Staircase } from '../layout/staircase.js';
import type { ValueLabels } from '../../../core/zebra/value-labels.js';
import { withTool, type ShownMarks } from '../../../play/zebra/selectors.js';
import type { ZebraState } from '../../../play/zebra/state.js';
import type { Words } from '../../../language/zebra/game-words.js';
import { hueOf, valuePicture } from '../value-pictures.js';

/** Everything that decides how the cells in sight are drawn. */
export interface GridView {
  readonly state: ZebraState;
  readonly words: Words;
  readonly stairs: Staircase;
  readonly fit: GridFit;
  /** The one cell that is a tab stop. Where one block is shown, it is this cell's. */
  readonly cursor: GridPosition;
  readonly marks: ShownMarks;
  readonly lights: Lights;
  /** Cells that a drag has gone over, and will rule out. */
  readonly dragged: readonly Cell[];
}

/** Scripts that are written downwards as they stand, and not turned on their side. */
const UPRIGHT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;

/** In letters. */
const LONG_LABEL = 12;

export function renderCells(view: GridView): TemplateResult {
  const { words, stairs, lights } = view;
  const { rows, columns } = linesInSight(view);
  return html`<div class="row head" role="row" aria-rowindex="1">
      <div class="label" role="columnheader" aria-colindex="1">
        <span class="unseen">${words.grid}</span>
      </div>
      ${guard([stairs, String(columns), String(lights.values)], () =>
        columns.map((column) => renderHeader(view, stairs.columns[column], column)),
      )}
    </div>
    ${rows.map((row) => renderRow(view, row, columns))}`;
}

/** The pastel tabs that name the categories. Each header has its category in its name already. */
export function renderTabs(view: GridView): TemplateResult {
  const { state, stairs } = view;
  const { rows, columns } = linesInSight(view);
  const tabs = (values: number[]): TemplateResult[] => {
    const categories = values.map((value) => state.labels.categoryOf(value));
    return [...new Set(categories)].map((category) =>
      categoryTab(state, category, '', categories.filter((each) => each === category).length),
    );
  };
  return html`<div class="tabs top" aria-hidden="true">
      ${tabs(columns.map((column) => stairs.columns[column]))}
    </div>
    <div class="tabs side" aria-hidden="true">${tabs(rows.map((row) => stairs.rows[row]))}</div>`;
}

export function categoryTab(
  { labels }: ZebraState,
  category: number,
  kind = '',
  lines = 1,
): TemplateResult {
  const name = labels.categoryName(category);
  const classes = `one-line ${kind} ${hueOf(category)} ${UPRIGHT.test(name) ? 'upright' : ''}`;
  return html`<span
    class=${classes}
    .style=${`flex-grow:${lines}`}
    aria-hidden="true"
    .textContent=${name}
  ></span>`;
}

export function positionOfTarget({ target }: Event): GridPosition | undefined {
  const [row, column] = (target as HTMLElement).dataset?.position?.split(' ').map(Number) ?? [];
  return row === undefined ? undefined : { row, column };
}

function linesInSight({ stairs, fit, cursor }: GridView): Record<'rows' | 'columns', number[]> {
  const isWhole = fit.mode === 'whole';
  const block = isWhole ? { row: 0, column: 0 } : stairs.blockOf(cursor);
  const lines = range(isWhole ? stairs.columns.length : stairs.size);
  return { rows: lines.map((i) => block.row + i), columns: lines.map((i) => block.column + i) };
}

/** Of a row, unless it has a `column`. */
function renderHeader({ state, lights }: GridView, value: number, column?: number): TemplateResult {
  const { labels } = state;
  const isRow = column === undefined;
  const text = headingText(labels, value);
  const light = lights.values?.includes(value) ? 'lit' : '';
  return html`<div
    class="${isRow ? 'label' : 'column'} ${hueOf(labels.categoryOf(value))} ${light}"
    role=${isRow ? 'rowheader' : 'columnheader'}
    aria-colindex=${isRow ? 1 : column + 2}
    aria-label=${labels.name(value) + labels.groupNote(value)}
    title=${labels.label(value) + labels.groupNote(value)}
  >
    <span class=${UPRIGHT.test(text) ? 'upright' : ''} .textContent=${text}></span>
    ${valuePicture(state, value)}
  </div>`;
}

/** A row is drawn again only if one of its cells has changed. */
function renderRow(view: GridView, row: number, inSight: readonly number[]): unknown {
  const { state, words, stairs, marks, lights, cursor, dragged } = view;
  const columns = inSight.filter((column) => column < stairs.lengthOf(row));
  const cells = columns.map((column) => stairs.cellAt({ row, column }));
  const shown = cells.map((cell) =>
    dragged.includes(cell) ? withTool(state, 'no') : marks.at(cell),
  );
  const ghosts = cells.map((cell) =>
    (lights.supposed ?? []).flatMap(([other, ghost]) => (other === cell ? ghost : [])),
  );
  const lit = cells.map((cell, i) =>
    lightOf(lights, cell, [stairs.rows[row], stairs.columns[columns[i]]]),
  );
  const isNamed = lights.values?.includes(stairs.rows[row]);
  const stop = cursor.row === row ? cursor.column : -1;

  const renderCell = (column: number, i: number): TemplateResult => {
    // The clash of a supposition is no mistake of the player's.
    const isWrong = lit[i] === 'wrong' && !lights.supposed;
    // A ✓ that is wrong must not be called confirmed.
    const mark = isWrong && shown[i] === 'yes' ? words.ticked : words.looks[shown[i]];
    const name = [
      state.labels.cellName(cells[i]),
      ghosts[i].length > 0 && shown[i] === 'blank' ? '' : mark,
      ...ghosts[i].map((ghost) => words.supposed[ghost]),
      isWrong && words.wrong,
    ];
    return html`<div
      role="gridcell"
      part="cell"
      class="cell ${shown[i]} ${lit[i]} ${endsBlock(stairs, column) ? 'last' : ''}"
      data-position="${row} ${column}"
      tabindex=${column === stop ? 0 : -1}
      aria-colindex=${column + 2}
      aria-label=${name.filter(Boolean).join(', ')}
      aria-invalid=${isWrong ? 'true' : nothing}
    >
      ${ghosts[i].map((ghost) => html`<i class="ghost ghost-${ghost}"></i>`)}
    </div>`;
  };
  return guard([stairs, words, row, isNamed, stop, String([columns, shown, ghosts, lit])], () => {
    return html`<div
      class="row ${endsBlock(stairs, row) ? 'last' : ''}"
      role="row"
      aria-rowindex=${row + 2}
    >
      ${renderHeader(view, stairs.rows[row])}${columns.map(renderCell)}
    </div>`;
  });
}

function endsBlock({ size }: Staircase, line: number): boolean {
  return (line + 1) % size === 0;
}

/** The styles cut a long label at its end, so one that begins like another loses that beginning. */
function headingText(labels: ValueLabels, value: number): string {
  const text = [...labels.label(value)];
  const sharedWith = (other: number): number =>
    [...labels.label(other), ''].findIndex((letter, i) => letter !== (text[i] ?? ''));
  const shared = Math.max(0, ...labels.categories[labels.categoryOf(value)].map(sharedWith));
  const from = text.lastIndexOf(' ', shared - 1) + 1 || shared;
  const isCut = text.length > LONG_LABEL && shared > LONG_LABEL / 2 && from < text.length;
  return (isCut ? ['…', ...text.slice(from)] : text).join('') + labels.groupNote(value);
}

/** Whether the labels of these columns are short enough to stand over them without being turned. */
export function fitsLevel(view: GridView, columns = linesInSight(view).columns): boolean {
  const { state, stairs, fit } = view;
  return columns.every(
    (column) => headingText(state.labels, stairs.columns[column]).length <= fit.cell / 7.5,
  );
}
