import { html, nothing, type TemplateResult } from 'lit';
import { fullHeight } from './drawing/geometry.js';
import { controls, onStepKey } from './controls.js';
import { gameReport } from './game-add-on.js';
import { drawnExtent } from './matrix.js';
import { classes, lineAt } from './matrix-grid.js';
import { isChoosing } from '../../play/exact-cover/view-options.js';
import type { ViewModel } from './view-model.js';

/** More than any screen gives, so that a view which asks for it fills one. */
const SCREENFUL = 1000;
/** What the editor's own buttons add to the height of a matrix. */
const EDITOR_HEIGHT = 90;

/** The frame, whose height no step changes: the figures, the sentence, and then the controls. */
export function card(model: ViewModel, matrix: unknown, isMeasured: boolean): TemplateResult {
  const { player, timeline, options, state, words, extension } = model;
  // Two searches side by side take different steps, so neither sets the colour.
  const type = options.rule === 'both' ? 'race' : (timeline.step?.type ?? 'start');
  const looks = classes({
    failing: ['dead-end', 'broken', 'backtrack'].includes(type) || !!state.refusal,
    hurried: player.isHurried,
    racing: player.isRacing,
    measured: isMeasured,
    still: !options.controls,
    choosing: isChoosing(options) || !!options.replay,
  });
  const closeMenu = (event: FocusEvent | PointerEvent): void => {
    const next = (event.type === 'focusout' ? event.relatedTarget : event.target) as Element | null;
    if (state.isMenuOpen && !next?.closest('.more')) model.setState({ isMenuOpen: false });
  };
  const point = (event: PointerEvent): void => {
    const pointed = lineAt(event);
    if (pointed || state.pointed) model.setState({ pointed });
  };
  return html`<div class="card view at-${type} ${looks}" part="card" lang=${words.lang}>
    <div
      class="frame"
      tabindex="-1"
      .style=${`--figures:${figuresHeight(model) / 16}`}
      @keydown=${(event: KeyboardEvent) => onStepKey(event, model)}
      @pointerdown=${closeMenu}
      @focusout=${closeMenu}
    >
      <div class="stack">
        <div class="ruler"></div>
        ${gameReport.module?.gameTimes(model)}
        ${extension?.figures(model, matrix) ?? html`<div class="figures">${matrix}</div>`}
        ${gameReport.module?.answerTable(model)}
        <p
          class="sentence"
          part="sentence"
          @pointerover=${point}
          @pointerleave=${(event: PointerEvent) => event.pointerType === 'mouse' && point(event)}
        ></p>
        ${extension?.choices(model)} ${options.controls ? controls(model) : nothing}
      </div>
    </div>
  </div>`;
}

/** The height that the matrix and the panels would like. The screen or the page may give less. */
function figuresHeight(model: ViewModel): number {
  const { options, panels, game } = model;
  if (game || panels.length > 0 || options.rule === 'both') return SCREENFUL;
  return fullHeight(drawnExtent(model)) + (options.editable ? EDITOR_HEIGHT : 0);
}
