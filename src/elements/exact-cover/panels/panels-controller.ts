import { nothing } from 'lit';
import { narrate } from '../../../language/exact-cover/narration.js';
import { goOn, optionsOf, pickGivens } from '../../../core/exact-cover/timeline/choosing.js';
import { passGivens } from '../../../core/exact-cover/timeline/givens.js';
import { measureSearch, type SearchLength } from '../../../core/exact-cover/timeline/measure.js';
import { traceOf } from '../../../language/exact-cover/trace.js';
import { unsavedNotice, type SaveHost } from '../../shared/save-controller.js';
import type { WidgetController } from '../../shared/widget.js';
import type { ViewAction, ViewModel } from '../view-model.js';
import type { PanelName } from '../../../play/exact-cover/view-options.js';
import { board } from './board.js';
import { choices } from './choices.js';
import { code } from './code.js';
import { Computed } from './computed.js';
import { MatrixEditor } from './editor.js';
import { ExerciseSaves } from './exercise-saves.js';
import { links } from './links.js';
import { settings } from './settings.js';
import { sharing, trace } from './sharing.js';
import { solutions } from './solutions.js';
import { figures } from './figures.js';
import { tree } from './tree.js';
import { panelWords, wordingOf } from './wording.js';

const TRACE_STEPS = 200;
/** The room that is kept around a tree's current node, or a trace's current line. */
const MARGIN = 30;

/** The panels of one view, with what they work out and remember. */
export class PanelsController implements WidgetController {
  private readonly editor = new MatrixEditor();
  private readonly exercise: ExerciseSaves;
  private readonly trace: Computed<string[]>;
  /** The length of the search by the other column rule. */
  private readonly otherRule: Computed<SearchLength>;
  private revealed?: readonly unknown[];

  constructor(
    private readonly host: SaveHost,
    private readonly model: () => ViewModel | undefined,
  ) {
    this.exercise = new ExerciseSaves(host, model);
    this.trace = new Computed(host);
    this.otherRule = new Computed(host);
    host.addController(this);
  }

  get pending(): Promise<unknown> | undefined {
    return this.trace.pending;
  }

  /** Throws an `InputError` for an attribute that cannot be read. */
  readAttributes(): void {
    this.exercise.saves.readAttributes();
  }

  sentence(model: ViewModel): string {
    const { timeline, parts, options } = model;
    const isFinished = options.mode === 'exercise' && timeline.ended;
    return (
      narrate(timeline, parts, wordingOf(model)) +
      (isFinished ? ` ${panelWords(model).finished}` : '')
    );
  }

  actions(model: ViewModel): ViewAction[] {
    return [...this.editor.actions(model), ...givensActions(model)];
  }

  /** The matrix or its editor, among the panels. */
  figures(model: ViewModel, matrix: unknown): unknown {
    const draw = (name: PanelName): unknown => {
      if (name === 'trace') return trace(model, this.trace.value);
      if (name === 'settings') return settings(model, this.otherRule.value);
      return { picture: board, code, solutions, tree, links }[name](model);
    };
    const notice = unsavedNotice(this.exercise.saves.hasFailed, model.language);
    return [
      figures(model, this.editor.isOpen(model) ? this.editor.render(model) : matrix, draw),
      notice,
    ];
  }

  choices(model: ViewModel): unknown {
    return choices(model);
  }

  /** What the menu holds besides its actions. */
  menu(model: ViewModel): unknown {
    const { options, panels } = model;
    return options.editable || panels.includes('trace') || panels.includes('settings')
      ? sharing(model)
      : nothing;
  }

  /** Takes the next step of an exercise if it needs no choice, and says whether it did. */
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
      this.trace.keep(inputs, () => traceOf(timeline, wordingOf(model), TRACE_STEPS));
    }
    if (options.mode !== 'exercise' && panels.includes('settings') && model.player.measured) {
      const rule = options.rule === 'fewest' ? 'leftmost' : 'fewest';
      this.otherRule.keep([timeline], () =>
        measureSearch(timeline.problem, { ...timeline.options, rule }),
      );
    }
    const shown = [timeline.step, state.tab, this.trace.value, model.size];
    if (shown.every((each, i) => each === this.revealed?.[i])) return;
    this.revealed = shown;
    for (const box of this.host.renderRoot.querySelectorAll('.scrolls')) revealCurrent(box);
  }
}

/** A sudoku's givens are mixed in with its other steps, so skipping them is a switch that stays on. */
function givensActions(model: ViewModel): ViewAction[] {
  const { player, timeline, options } = model;
  const givens = model.subject.board?.givens;
  if (!givens?.size) return [];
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
