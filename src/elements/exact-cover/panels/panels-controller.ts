import { html, nothing } from 'lit';
import { measureSearch } from '../../../core/exact-cover/timeline/measure.js';
import type { ColumnRule } from '../../../core/exact-cover/search.js';
import type { StepParts } from '../../../core/exact-cover/timeline/step-parts.js';
import type { Timeline } from '../../../core/exact-cover/timeline/timeline.js';
import type { Track } from '../../../core/exact-cover/timeline/track.js';
import type { Work } from '../../../core/shared/work.js';
import { SizeController } from '../../shared/size-controller.js';
import { traceOf } from '../../../language/exact-cover/trace.js';
import { narrate, type Cite } from '../../../language/exact-cover/narration.js';
import { goOn, optionsOf, pickGivens } from '../../../core/exact-cover/timeline/choosing.js';
import { passGivens } from '../../../core/exact-cover/timeline/givens.js';
import { SaveController, unsavedNotice, type SaveHost } from '../../shared/save-controller.js';
import type { WidgetController } from '../../shared/widget.js';
import type { Subject, ViewAction, ViewExtension, ViewModel } from '../view-model.js';
import {
  isChoosing,
  withoutPanels,
  type PanelName,
  type ViewOptions,
} from '../../../play/exact-cover/view-options.js';
import { isCoverLink } from '../../../play/exact-cover/link.js';
import { addStyles } from '../add-styles.js';
import type { Classroom } from '../classroom/classroom.js';
import { classroom } from './classroom-add-on.js';
import { drawingStyles } from './drawing.styles.js';
import { panelStyles } from './panels.styles.js';
import { treeStyles } from './tree.styles.js';
import { board } from './board.js';
import { choices } from './choices.js';
import { code } from './code.js';
import { Computed } from './computed.js';
import { MatrixEditor } from './editor.js';
import { ExerciseSaves } from './exercise-saves.js';
import { links } from './links.js';
import { settings } from './settings.js';
import { copyReport, sharing, trace } from './sharing.js';
import { solutions } from './solutions.js';
import { figures } from './figures.js';
import { tree } from './tree.js';
import { panelWords, wordingOf } from './wording.js';

const TRACE_STEPS = 200;
/** The room that is kept around a tree's current node, or a trace's current line. */
const MARGIN = 30;

/** The panels of one view, with what they work out and remember. */
export class PanelsController implements ViewExtension, WidgetController {
  /** The classroom add-on, while it is on its way. */
  pending?: Promise<unknown>;

  readonly #saves: SaveController;
  readonly #editor: MatrixEditor;
  readonly #trace: Computed<string[]>;
  /** The length of the search by each column rule, in words. */
  readonly #sizes: Computed<Record<ColumnRule, string>>;
  readonly #linksBox: SizeController;
  #classroom?: Classroom;
  #isClassroomAsked = false;
  /** The view was asked for something that only the classroom add-on can do, and has not got it. */
  #lacksClassroom = false;
  /** A search was too long to count. */
  #wantsEstimate = false;
  #revealed?: readonly unknown[];

  constructor(
    private readonly host: SaveHost,
    private readonly model: () => ViewModel | undefined,
  ) {
    this.#saves = new SaveController(host);
    this.#editor = new MatrixEditor(this.#saves, model);
    this.#trace = new Computed(host);
    this.#sizes = new Computed(host, false);
    this.#linksBox = new SizeController(host, '.measured .drawing');
    for (const part of [this.#editor, new ExerciseSaves(this.#saves, model), this])
      host.addController(part);
    addStyles(host, panelStyles, drawingStyles, treeStyles);
  }

  readAttributes(): void {
    this.#saves.readAttributes();
  }

  optionsFor({ problem }: Subject, options: ViewOptions): ViewOptions {
    const { mode, rule } = options;
    const isNeeded = mode === 'build' || rule === 'both';
    if (isNeeded || mode === 'exercise' || this.#wantsEstimate) this.#fetchClassroom();
    this.#lacksClassroom =
      !this.#classroom &&
      !this.pending &&
      (isNeeded || (mode === 'exercise' && isCoverLink(location.hash)));
    return (
      this.#classroom?.homework.optionsFor(problem, options) ??
      (isNeeded ? withoutPanels(options) : options)
    );
  }

  trackFor(timeline: Timeline, options: ViewOptions): Track<Timeline> | undefined {
    return this.#classroom?.trackFor(timeline, options);
  }

  partsOf(track: Track<Timeline>): StepParts | undefined {
    return this.#classroom?.partsOf(track);
  }

  sentence(model: ViewModel, cite: Cite): string {
    const { timeline, parts, options } = model;
    const ending =
      options.mode === 'exercise' && timeline.ended ? ` ${panelWords(model).finished}` : '';
    return (
      this.#classroom?.sentence(model, cite) ??
      narrate(timeline, parts, wordingOf(model, cite)) + ending
    );
  }

  actions(model: ViewModel): ViewAction[] {
    return [...this.#editor.actions(model), ...givensActions(model)];
  }

  figures(model: ViewModel, matrix: unknown): unknown {
    const draw = (name: PanelName): unknown => {
      if (name === 'trace') return trace(model, this.#trace.value);
      if (name === 'settings')
        return settings(model, this.#sizes.valueFor(this.#sizeInputs(model)));
      if (name === 'links') return links(model, this.#linksBox.size);
      return { picture: board, code, solutions, tree }[name](model);
    };
    const fault = this.#lacksClassroom
      ? panelWords(model).needsClassroom
      : this.#classroom?.homework.fault(model);
    return [
      this.#classroom?.figures(model) ??
        figures(model, this.#editor.isOpen(model) ? this.#editor.render(model) : matrix, draw),
      unsavedNotice(this.#saves.hasFailed, model.language),
      fault ? html`<p class="notice" role="alert" .textContent=${fault}></p>` : nothing,
    ];
  }

  choices(model: ViewModel): unknown {
    return (
      this.#classroom?.homework.render(model) ??
      (isChoosing(model.options) ? choices(model) : nothing)
    );
  }

  menu(model: ViewModel): unknown {
    const { options, panels } = model;
    const items = [
      options.mode === 'exercise' && this.#classroom?.homework.buttons(model),
      (options.editable || panels.includes('trace') || panels.includes('settings')) &&
        sharing(model),
    ].filter(Boolean);
    return items.length > 0 ? html`${items}${copyReport(model)}` : nothing;
  }

  stepExercise({ timeline, player }: ViewModel): boolean {
    if (optionsOf(timeline).length > 0) return false;
    player.run(goOn(timeline));
    return true;
  }

  hostUpdated(): void {
    const model = this.model();
    if (!model || !this.host.isConnected) return;
    const { timeline, panels, options, words, state } = model;
    if (options.mode !== 'exercise' && panels.includes('trace')) {
      const inputs = [timeline, words, `${[...timeline.picks]}`];
      this.#trace.keep(inputs, () => traceOf(timeline, wordingOf(model), TRACE_STEPS));
    }
    // The player measures only in sight, so this starts no sooner.
    if (options.mode !== 'exercise' && panels.includes('settings') && model.player.measured)
      this.#sizes.keep(this.#sizeInputs(model), () => this.#measureRules(model));
    const shown = [timeline.step, state.tab, this.#trace.value, model.size];
    if (shown.every((each, i) => each === this.#revealed?.[i])) return;
    this.#revealed = shown;
    for (const box of this.host.renderRoot.querySelectorAll('.scrolls')) revealCurrent(box);
  }

  #fetchClassroom(): void {
    const { module } = classroom;
    if (module && !this.#classroom) {
      this.#classroom = new module.Classroom(this.host, this.model);
      addStyles(this.host, module.styles);
    }
    if (module || this.#isClassroomAsked || !classroom.isAvailable) return;
    this.#isClassroomAsked = true;
    // Without it the view still runs, and says what it lacks.
    const redraw = (): void => {
      this.pending = undefined;
      this.host.requestUpdate();
    };
    this.pending = classroom.load().then(redraw, redraw);
  }

  #sizeInputs({ subject, options, words }: ViewModel): unknown[] {
    return [subject, options.solutions, words, this.#classroom];
  }

  *#measureRules(model: ViewModel): Work<Record<ColumnRule, string>> {
    return {
      fewest: yield* this.#sizeBy('fewest', model),
      leftmost: yield* this.#sizeBy('leftmost', model),
    };
  }

  *#sizeBy(rule: ColumnRule, model: ViewModel): Work<string> {
    const { timeline, words } = model;
    const options = { ...timeline.options, rule };
    if (this.#classroom) return yield* this.#classroom.sizeOf(model, timeline.problem, options);
    const { steps, complete } = yield* measureSearch(timeline.problem, options);
    this.#wantsEstimate ||= !complete;
    return `${complete ? '' : '> '}${words.amount(steps, words.step)}`;
  }
}

/** A sudoku's givens are mixed in with its other steps, so skipping them is a switch that stays on. */
function givensActions(model: ViewModel): ViewAction[] {
  const { player, timeline, options } = model;
  const givens = model.subject.board?.givens;
  if (!givens?.size || player.track !== timeline) return [];
  const label = panelWords(model).skipGivens;
  if (options.mode !== 'watch') {
    const isDone = [...givens].every((row) => timeline.search.matrix.rowState(row) !== 'live');
    const disabled = isDone || (timeline.position > 0 && timeline.search.awaiting !== 'column');
    return [{ label, disabled, run: () => player.run(pickGivens(timeline, givens)) }];
  }
  const run = (): void =>
    player.passOver(player.isPassingOver ? undefined : (way) => passGivens(timeline, givens, way));
  return [{ label, pressed: player.isPassingOver, run }];
}

/**
 * Scrolls a panel, and never the page, to the node or line that the search is at. An observer
 * reports where that is without forcing a layout.
 */
function revealCurrent(box: Element): void {
  const current = box.querySelector('[aria-current]');
  if (!current) return;
  const observer = new IntersectionObserver(
    ([{ boundingClientRect: item, rootBounds: view }]) => {
      observer.disconnect();
      if (!view) return;
      box.scrollBy(
        Math.max(0, item.right + MARGIN - view.right) ||
          Math.min(0, item.left - MARGIN - view.left),
        Math.max(0, item.bottom + MARGIN - view.bottom) ||
          Math.min(0, item.top - MARGIN - view.top),
      );
    },
    { root: box },
  );
  observer.observe(current);
}
