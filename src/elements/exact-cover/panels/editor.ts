import { html } from 'lit';
import type { Problem } from '../../../core/exact-cover/problem.js';
import { colorIn } from '../../../core/exact-cover/timeline/clashes.js';
import {
  withNewColumn,
  withNewRow,
  withoutColumn,
  withoutRow,
  withToggled,
} from '../../../core/exact-cover/timeline/edits.js';
import { button } from '../../shared/button.js';
import { rowName, type Scene } from '../scene.js';
import { arrowKeys } from './arrow-keys.js';
import { panelWords } from './words.js';

const MOST_CELLS = 1600;

export function fitsEditor({ primary, secondary, rows }: Problem, extra = 0): boolean {
  return (rows.length + extra) * (primary.length + secondary.length + extra) <= MOST_CELLS;
}

/** The matrix as a grid of switches. A button by each name removes that row or column. */
export function editor(scene: Scene): unknown {
  const { words, edit } = scene;
  const own = panelWords(scene);
  const { problem } = scene.subject;
  const { rows, primary } = problem;
  const names = [...primary, ...problem.secondary];
  const heading = (kind: string, name: string, isFirst: boolean, remove?: () => Problem): unknown =>
    html`<button
      class="remove"
      tabindex=${isFirst ? 0 : -1}
      aria-label="${own.remove} ${kind} ${name}"
      title="${own.remove} ${kind} ${name}"
      aria-disabled=${!remove}
      @click=${(event: Event) => {
        if (!remove) return;
        (event.target as Element).closest('table')?.querySelector('button')?.focus();
        edit(remove());
      }}
    >
      ${name}
    </button>`;
  const cell = (row: number, column: number): unknown => {
    const isOne = rows[row].columns.includes(column);
    return html`<td>
      <button
        tabindex="-1"
        aria-label="${words.row} ${rowName(problem, row)}, ${words.column} ${names[column]}"
        aria-pressed=${isOne}
        data-text=${colorIn(rows[row], column) ?? Number(isOne)}
        @click=${() => edit(withToggled(problem, row, column))}
      ></button>
    </td>`;
  };
  const disabled = !fitsEditor(problem, 1);
  return html`<div class="editor">
    <div class="scrolls">
      <table
        role="grid"
        aria-label=${own.edit}
        @keydown=${(event: KeyboardEvent) => arrowKeys(event, names.length + 1)}
      >
        <tr>
          <td></td>
          ${names.map(
            (name, column) =>
              html`<th scope="col" class=${column < primary.length ? '' : 'secondary'}>
                ${heading(words.column, name, column === 0, column > 0 || primary.length > 1 ? () => withoutColumn(problem, column) : undefined)}
              </th>`,
          )}
        </tr>
        ${rows.map(
          (_, row) =>
            html`<tr>
              <th scope="row">
                ${heading(words.row, rowName(problem, row), false, () => withoutRow(problem, row))}
              </th>
              ${names.map((_, column) => cell(row, column))}
            </tr>`,
        )}
      </table>
    </div>
    <div class="toolbar">
      ${button(`${own.add} ${words.row}`, () => edit(withNewRow(problem)), { disabled })}
      ${button(`${own.add} ${words.column}`, () => edit(withNewColumn(problem)), { disabled })}
    </div>
  </div>`;
}
