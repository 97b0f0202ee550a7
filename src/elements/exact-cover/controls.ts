import { html, nothing, type TemplateResult } from 'lit';
import { ChevronLeft, ChevronRight, Ellipsis, Pause, Play, RotateCcw } from 'lucide';
import { button, iconButton } from '../shared/button.js';
import { plainKey } from '../shared/keys.js';
import { gameReport } from './game-add-on.js';
import { WIDE, type ViewAction, type ViewModel } from './view-model.js';

const SPEEDS = [0.25, 0.5, 1, 2, 3, 5, 10, 30, 100, 1000, Infinity];
/** A view of a matrix this small, with nothing else asked for, has only the buttons that step. */
const BARE_ROWS = 20;
/** The width that the buttons which step take, and that each further control needs. */
const WIDTHS = { stepping: 260, control: 150 };
const DIRECTIONS: Partial<Record<string, 1 | -1>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

/** The scrubber and one row of buttons. An exercise keeps only those that give nothing away. */
export function controls(model: ViewModel): TemplateResult {
  const { player, words, options, size, scale, extension } = model;
  const { track } = player;
  const isExercise = options.mode === 'exercise';
  const isWide = size.width >= WIDE;
  const isAtStart = { disabled: track.position === 0 };
  const toggle = player.isMoving ? 'pause' : 'play';

  const play = button(words[toggle], () => player[toggle](), {
    icon: player.isMoving ? Pause : Play,
    iconOnly: !isWide,
    primary: true,
  });
  const forward = iconButton(words.forward, ChevronRight, () => player.step(1), {
    disabled: track.ended,
  });
  const actions = [
    extension?.actions(model) ?? [],
    gameReport.module?.encodingSwitch(model) ?? [],
    skipActions(model),
  ].flat();
  const speed = isExercise || isBare(model) ? nothing : speedSlider(model);
  // The controls grow at half the rate of the rest.
  const width = (size.width * scale) / ((1 + scale) / 2);
  const inRow = Math.max(
    1,
    Math.floor((width - WIDTHS.stepping) / WIDTHS.control) - Number(isWide),
  );
  const action = ({ label, run, disabled, pressed }: ViewAction): unknown =>
    button(label, run, { disabled, pressed, kind: 'action' });
  const inMenu = [
    actions.slice(inRow).map(action),
    isWide ? nothing : speed,
    extension?.menu(model) ?? nothing,
  ];
  const hasMenu = inMenu.flat().some((item) => item !== nothing);

  return html`${scrubber(model)}
    <div class="toolbar buttons" part="controls">
      ${iconButton(words.restart, RotateCcw, () => player.seek(0), isAtStart)}
      ${iconButton(words.back, ChevronLeft, () => player.step(-1), isAtStart)}
      ${isExercise ? nothing : [play, forward]} ${isWide ? speed : nothing}
      <span class="actions">${actions.slice(0, inRow).map(action)}</span>
      ${hasMenu ? menu(model, inMenu) : nothing}
    </div>`;
}

/** Arrows and a clicker's keys step. At either end they are left alone, so that a slide goes on. */
export function onStepKey(event: KeyboardEvent, model: ViewModel): void {
  const { player, options, state, extension } = model;
  const { track } = player;
  const key = plainKey(event) ?? '';
  const target = event.target as Element;
  if (event.defaultPrevented || !options.controls || target.matches('textarea, [type=text]'))
    return;
  if (key === 'Escape' && state.isMenuOpen) {
    event.preventDefault();
    return closeMenu(target, model);
  }
  // A slider, a list and the open matrix use these keys themselves.
  const ownKeys = target.matches('.speed *, .scrolling')
    ? /^(Arrow|Home|End)/
    : target.matches('.scrolls, [type=range]')
      ? /^(ArrowUp|ArrowDown|Home|End)/
      : undefined;
  if (ownKeys?.test(key)) return event.stopPropagation();
  const direction = DIRECTIONS[key];
  // A slide that has been left is see-through, and may still have the focus.
  if (!direction || !target.checkVisibility({ checkOpacity: true })) return;
  const canStep = direction > 0 ? !track.ended : track.position > 0;
  const isChoice = direction > 0 && options.mode === 'exercise';
  if (canStep && !isChoice) player.step(direction);
  if (canStep && (!isChoice || extension?.stepExercise(model))) {
    // The key is stopped here, since the step may remove its target before it reaches the shadow root.
    event.stopPropagation();
    return event.preventDefault();
  }
  // The scrubber would move back on Page Down. Prevented in here, the key would not reach the page.
  if (target.matches('[type=range]')) {
    const { host } = target.getRootNode() as ShadowRoot;
    host.addEventListener('keydown', () => event.preventDefault(), { once: true });
  }
}

function isBare({ game, panels, options, subject }: ViewModel): boolean {
  return (
    !game &&
    panels.length === 0 &&
    options.solutions === 'first' &&
    !options.editable &&
    subject.problem.rows.length <= BARE_ROWS
  );
}

function skipActions(model: ViewModel): ViewAction[] {
  const { player, words, options } = model;
  const { track } = player;
  const skip = (label: string, type: 'backtrack' | 'solution'): ViewAction => ({
    label,
    run: () => player.run(track.skipTo(type)),
    disabled: track.ended,
  });
  const canSkip = options.mode !== 'exercise' && options.mode !== 'build' && !isBare(model);
  return canSkip
    ? [skip(words.nextSolution, 'solution'), skip(words.nextBacktrack, 'backtrack')]
    : [];
}

/** A search whose length is not known has no total, and no guess at one. */
function scrubber({ player, words, options }: ViewModel): TemplateResult {
  const { track } = player;
  const isExercise = options.mode === 'exercise';
  const length = isExercise ? undefined : player.length;
  const reach = length ?? Math.max(track.furthest, (!isExercise && player.measured?.steps) || 0);
  const counter = `${options.mode === 'build' ? words.row : words.step} ${words.amount(track.position)}${length ? ` ${words.of} ${words.amount(length)}` : ''}`;
  return html`<div class="scrubber">
    <input
      type="range"
      class="screen-only"
      aria-label=${words.step}
      aria-valuetext=${counter}
      max=${reach}
      .value=${`${track.position}`}
      @input=${(event: Event) => player.seek(valueOf(event))}
    />
    <span .textContent=${counter}></span>
  </div>`;
}

function speedSlider({ player: { speed }, words, setOption }: ViewModel): TemplateResult {
  const pace = speed === Infinity ? words.full : `${words.amount(speed)}/s`;
  const choose = (event: Event): void =>
    setOption('speed', `${SPEEDS[valueOf(event)]}`.replace('Infinity', 'full'));
  return html`<label class="speed" data-label=${words.speed}>
    <input
      type="range"
      aria-label=${words.speed}
      aria-valuetext=${pace}
      title=${words.speed}
      max=${SPEEDS.length - 1}
      .value=${`${SPEEDS.findIndex((each) => each >= speed)}`}
      @input=${choose}
    /><span .textContent=${pace}></span>
  </label>`;
}

function menu(model: ViewModel, items: unknown): TemplateResult {
  const { words, state, setState } = model;
  const isOpen = !!state.isMenuOpen;
  // A switch leaves the menu open.
  const closeAfterAction = (event: Event): void => {
    if ((event.target as Element).closest('.action:not([aria-pressed])'))
      closeMenu(event.currentTarget as Element, model);
  };
  // eslint-disable-next-line lit-a11y/click-events-have-key-events -- it only hears its buttons
  const list = html`<div
    class="menu box"
    role="group"
    aria-label=${words.more}
    @click=${closeAfterAction}
  >
    ${items}
  </div>`;
  return html`<span class="more">
    ${iconButton(words.more, Ellipsis, () => setState({ isMenuOpen: !isOpen, copy: undefined }), { expanded: isOpen })}
    ${isOpen ? list : nothing}
  </span>`;
}

function closeMenu(inside: Element, { setState }: ViewModel): void {
  inside.closest('.more')?.querySelector('button')?.focus({ preventScroll: true });
  setState({ isMenuOpen: false });
}

function valueOf(event: Event): number {
  return (event.target as HTMLInputElement).valueAsNumber;
}
