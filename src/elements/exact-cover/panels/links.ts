import { html, nothing } from 'lit';
import { ChevronLeft } from 'lucide';
import { extentOf } from '../drawing/geometry.js';
import { drawLinks } from '../drawing/link-shapes.js';
import { linksAfter, type PointerWrite } from '../drawing/links.js';
import { columnName, rowName } from '../../../core/exact-cover/names.js';
import { button, iconButton } from '../../shared/button.js';
import type { Size } from '../../shared/size-controller.js';
import type { ViewModel } from '../view-model.js';
import { panelWords } from './wording.js';

const MOST_COLUMNS = 16;
const MOST_ROWS = 20;

/** The nodes and their links, with the two lines of code that change them. */
export function links(model: ViewModel, box?: Pick<Size, 'width' | 'height'>): unknown {
  const { problem, search, step } = model.timeline;
  const { matrix } = search;
  const own = panelWords(model);
  const extent = extentOf(problem);
  if (extent.columns > MOST_COLUMNS || extent.rows > MOST_ROWS) {
    const sizes = `${extent.rows} × ${extent.columns}; ≤ ${MOST_ROWS} × ${MOST_COLUMNS}`;
    return html`<p .textContent=${`${own.tooLarge} (${sizes})`}></p>`;
  }
  const limit = model.state.pointerWrites;
  const shown = linksAfter(problem, matrix.chosen, step, limit);
  const last = limit === undefined ? undefined : shown.writes.at(-1);
  const aspect = box && box.width / box.height;
  return html`<div class="drawing">
      ${drawLinks(problem, shown, matrix, own.titles.links, last, aspect)}
    </div>
    ${pointerCode(model, shown.total, last)}`;
}

/** Steps through the assignments of one try or one backtrack. After the last comes the first again. */
function pointerCode(model: ViewModel, total: number, last?: PointerWrite): unknown {
  const { problem, step } = model.timeline;
  const own = panelWords(model);
  const at = model.state.pointerWrites ?? total;
  const note = last
    ? own.pointer(at, total, rowName(problem, last.row), columnName(problem, last.column))
    : own.pointers(total);
  const line = (owner: string, pointer: string): unknown =>
    html`<li
      aria-current=${last?.pointer === pointer ? 'step' : nothing}
      .textContent=${`node.${owner}.${pointer} = node${step?.type === 'backtrack' ? '' : `.${pointer}`}`}
    ></li>`;
  const go = (pointerWrites: number) => (): void => model.setState({ pointerWrites });
  const buttons = html`<div class="toolbar">
    ${iconButton(own.lastPointer, ChevronLeft, go(at - 1), { disabled: at === 0 })}
    ${button(own.nextPointer, go((at % total) + 1), { disabled: total === 0 })}
  </div>`;
  return html`<div class="pointers">
    <ol class="code" translate="no">
      ${line('up', 'down')}${line('down', 'up')}
    </ol>
    ${model.options.controls ? buttons : nothing}
    <p
      class="aside one-line"
      aria-live=${last ? 'polite' : 'off'}
      .textContent=${total > 0 ? note : own.noPointers}
    ></p>
  </div>`;
}
