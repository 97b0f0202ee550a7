import { html, nothing } from 'lit';
import { lineOfTile } from '../drawing/board-marks.js';
import { boundsOf } from '../drawing/board-shapes.js';
import { panelPlan } from '../drawing/panel-plan.js';
import { classes, lineAt } from '../matrix-grid.js';
import { WIDE, type ViewModel } from '../view-model.js';
import { isChoosing, type PanelName } from '../../../play/exact-cover/view-options.js';
import { arrowKeys } from './arrow-keys.js';
import { boardOf, tileAt } from './board.js';
import { onPress } from './choices.js';
import { panelWords } from './wording.js';

type Tab = PanelName | 'matrix';

/** A narrow view lower than this has no room for a panel above the matrix. */
const LOW = 440;
/** From this width, two panels can stand in one line with the matrix. */
const THREE_ABREAST = 720;
/** About the height of the sentence and the controls. */
const BELOW_FIGURES = 150;

/** The matrix and the panels: side by side when wide, and one panel at a time above it when narrow. */
export function figures(
  model: ViewModel,
  matrix: unknown,
  draw: (name: PanelName) => unknown,
): unknown {
  const { state, size, options } = model;
  const own = panelWords(model);
  const panels = model.panels
    .filter((name) => name !== 'trace' || options.mode !== 'exercise')
    .sort((a, b) => Number(b === 'picture') - Number(a === 'picture'));
  const isWide = size.width >= WIDE;
  const kind = state.isPrinting ? 'paper' : isWide ? 'wide' : size.height < LOW ? 'low' : 'narrow';
  const { placed, tabs, tab, hidesMatrix } = panelPlan(panels, kind, state.tab);

  const title = (name: Tab): string => (name === 'matrix' ? model.words.matrix : own.titles[name]);
  const content = (name: Tab): unknown => (name === 'matrix' ? nothing : draw(name));
  const panel = (name: PanelName): unknown =>
    html`<div
      class="panel ${name}-panel"
      part=${name === 'picture' ? nothing : 'panel'}
      role="group"
      aria-label=${title(name)}
    >
      ${name === 'picture' ? nothing : html`<p class="aside title" aria-hidden="true" .textContent=${title(name)}></p>`}
      ${content(name)}
    </div>`;
  const tabButton = (name: Tab): unknown =>
    html`<button
      type="button"
      role="tab"
      aria-selected=${name === tab}
      tabindex=${name === tab ? 0 : -1}
      @click=${() => model.setState({ tab: name })}
    >
      <span .textContent=${title(name)}></span>
    </button>`;
  const tabbed =
    tab &&
    html`<div class="panel tabbed ${tab}-panel" part="panel">
      <div class="tabs screen-only" role="tablist" @keydown=${arrowKeys}>
        ${tabs.map(tabButton)}
      </div>
      <div class="tab" role="tabpanel" aria-label=${title(tab)}>${content(tab)}</div>
    </div>`;

  const count = placed.length + Number(!!tab);
  const [, , across = 0, down = 0] = panels[0] === 'picture' ? boundsOf(boardOf(model).tiles) : [];
  const height = size.height - BELOW_FIGURES;
  const isLargerAbove =
    Math.min(size.width / across, height / 2 / down) >
    Math.min(size.width / 2 / across, height / down);
  const looks = classes({
    wide: isWide,
    alone: hidesMatrix,
    'tabs-only': tab === 'matrix',
    // A board on its own goes above the matrix if it is larger there, and then takes only the height that it needs.
    'board-above': panels.length === 1 && !tab && across > 0 && (!isWide || isLargerAbove),
    // A board or the links need half the width, and other panels are better with the whole height.
    'in-line':
      count === 2 &&
      size.width >= THREE_ABREAST &&
      !panels.some((name) => name === 'picture' || name === 'links'),
    picking: isChoosing(options),
    building: options.mode === 'build',
  });
  // eslint-disable-next-line lit-a11y/click-events-have-key-events -- each choice is also a button
  return html`<div
    class="figures with-${count} ${looks}"
    .style=${`--board-across:${across};--board-down:${down}`}
    @click=${(event: Event) => onPress(model, event)}
    @pointerover=${(event: PointerEvent) => point(model, event)}
    @pointerleave=${(event: PointerEvent) => event.pointerType === 'mouse' && point(model, event)}
  >
    ${placed.map(panel)}${tabbed}${hidesMatrix ? nothing : matrix}
  </div>`;
}

/** Pointing at a row or a column shows it on the board, and the reverse. */
function point(model: ViewModel, event: PointerEvent): void {
  const { state, timeline, panels } = model;
  if (!panels.includes('picture')) return;
  const tile = tileAt(event);
  const line = tile === undefined ? lineAt(event) : lineOfTile(timeline, boardOf(model), tile);
  if (line?.kind === state.pointed?.kind && line?.index === state.pointed?.index) return;
  model.setState({ pointed: line && { ...line, onBoard: tile !== undefined } });
}
