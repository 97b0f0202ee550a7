import { ContextEvent, type ContextType } from '@lit/context';
import { html, nothing } from 'lit';
import type { Problem } from '../../../core/exact-cover/problem.js';
import { departuresOf } from '../../../core/exact-cover/timeline/choosing.js';
import type { Timeline } from '../../../core/exact-cover/timeline/timeline.js';
import { fingerprint } from '../../../core/shared/hash.js';
import { transcriptOf, verdictOf } from '../../../language/exact-cover/transcript.js';
import { isEditable } from '../../../play/exact-cover/edits.js';
import { exerciseSaveOf, type ExerciseSave } from '../../../play/exact-cover/exercise-save.js';
import { formatCoverLink, readCoverLink } from '../../../play/exact-cover/link.js';
import type { ViewOptions } from '../../../play/exact-cover/view-options.js';
import { button } from '../../shared/button.js';
import { asInputError } from '../../shared/error-controller.js';
import { pageAddress } from '../../shared/page-address.js';
import { positionOf } from '../../shared/save-controller.js';
import { inSlices } from '../../shared/slices.js';
import type { Widget, WidgetController } from '../../shared/widget.js';
import { draftContext } from './draft-context.js';
import type { ViewModel } from '../view-model.js';
import { Computed } from '../panels/computed.js';
import { copy, copyReport } from '../panels/sharing.js';
import { wordingOf } from '../panels/wording.js';
import { classroomWords } from './words.js';

/** What the page's address holds for this view. */
interface Opened {
  readonly fragment: string;
  readonly problem: Problem;
  readonly save?: ExerciseSave;
  readonly fault?: string;
  readonly isForOtherProblem?: boolean;
  /** The student's own version of an editable problem, where that is not the one shown. */
  readonly edited?: Problem;
}

/** Hands an exercise in, as a transcript or a link, and opens such a link as a replay. */
export class Homework implements WidgetController {
  #opened?: Opened;
  #revealed?: Opened;
  /** The steps at which the student left the fewest-rows rule. */
  readonly #departures: Computed<number[]>;

  constructor(
    private readonly host: Widget,
    private readonly model: () => ViewModel | undefined,
  ) {
    this.#departures = new Computed(host);
    host.addController(this);
  }

  /** The exercise that the link replays. */
  get save(): ExerciseSave | undefined {
    return this.#opened?.save;
  }

  /** A replay is watched, so it neither reads nor changes the reader's own saved exercise. */
  optionsFor(problem: Problem, options: ViewOptions): ViewOptions {
    if (options.mode !== 'exercise') this.#opened = undefined;
    else if (this.#opened?.fragment !== location.hash || this.#opened.problem !== problem)
      this.#opened = this.#open(problem);
    if (!this.#opened?.save) return options;
    const replay = this.#opened.fragment;
    return { ...options, mode: 'watch', startAt: Infinity, editable: false, replay };
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#redraw);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#redraw);
  }

  hostUpdated(): void {
    const { host } = this;
    const opened = this.#opened;
    const model = this.model();
    if (!model || !host.isConnected) return;
    const { timeline, player, options } = model;
    if (opened?.edited && options.editable) return model.showEdited(opened.edited);
    if (
      options.replay
        ? player.track.length !== undefined
        : options.mode === 'exercise' && timeline.ended
    )
      this.#departures.keep(choicesOf(timeline), () => departuresOf(timeline));
    if (opened === this.#revealed || !(opened?.save || this.fault(model))) return;
    this.#revealed = opened;
    host.scrollIntoView({ block: 'nearest' });
  }

  /** Why the link in the address cannot be replayed. */
  fault(model: ViewModel): string | undefined {
    return this.#opened?.isForOtherProblem
      ? classroomWords(model.language).otherProblem
      : this.#opened?.fault;
  }

  /** In the place of the choices: how the work went, and the way to hand it in or to leave a replay. */
  render(model: ViewModel): unknown {
    const { options, timeline, words, state } = model;
    const isFinished = options.mode === 'exercise' && options.controls && timeline.ended;
    if (!options.replay && !isFinished) return undefined;
    const own = classroomWords(model.language);
    const departures = this.#departures.valueFor(choicesOf(timeline));
    const verdict = departures ? verdictOf(departures, words, own) : '';
    const replaying = timeline.length === undefined ? own.replayUnfinished : own.replayFinished;
    return html`<div class="choices hand-in screen-only">
      <p role="status" .textContent=${options.replay ? `${replaying} ${verdict}` : verdict}></p>
      <div class="toolbar">
        ${options.replay ? button(own.closeReplay, closeReplay) : [this.buttons(model), state.isMenuOpen ? nothing : copyReport(model)]}
      </div>
    </div>`;
  }

  buttons(model: ViewModel): unknown {
    const own = classroomWords(model.language);
    const transcript = (): Promise<string> =>
      inSlices(transcriptOf(model.timeline, wordingOf(model), own, this.#link(model)));
    return [
      button(own.copyTranscript, async () => copy(model, await transcript())),
      button(own.copyLink, () => copy(model, this.#link(model))),
    ];
  }

  #link({ timeline, options }: ViewModel): string {
    const { problem } = timeline;
    const { draft, position = positionOf(this.host) } = this.#editor() ?? {};
    const edited = options.editable && isEditable(problem) ? problem : undefined;
    const exercise = { problem: fingerprint(problem), save: exerciseSaveOf(timeline), edited };
    return pageAddress() + formatCoverLink({ draft, exercise }, position);
  }

  #open(problem: Problem): Opened {
    const fragment = location.hash;
    const editor = this.#editor();
    try {
      const position = editor?.position ?? positionOf(this.host);
      const { exercise } = readCoverLink(fragment, editor ? 'editor' : 'view', position) ?? {};
      if (!exercise || exercise.problem === fingerprint(problem))
        return { fragment, problem, save: exercise?.save };
      const { edited } = exercise;
      const isUsable = edited && fingerprint(edited) === exercise.problem;
      return { fragment, problem, isForOtherProblem: true, edited: isUsable ? edited : undefined };
    } catch (error) {
      // An editor reports a damaged link itself.
      return { fragment, problem, fault: editor ? undefined : asInputError(error).message };
    }
  }

  /** The editor around this view, if there is one. */
  #editor(): ReturnType<ContextType<typeof draftContext>> | undefined {
    let ask: ContextType<typeof draftContext> | undefined;
    this.host.dispatchEvent(new ContextEvent(draftContext, this.host, (value) => (ask = value)));
    return ask?.();
  }

  readonly #redraw = (): void => this.host.requestUpdate();
}

function choicesOf(timeline: Timeline): unknown[] {
  return [timeline, `${[...timeline.picks]}`];
}

/** Setting `location.hash` would scroll the page to its top. */
function closeReplay(): void {
  history.pushState(history.state, '', location.href.split('#')[0]);
  dispatchEvent(new HashChangeEvent('hashchange'));
}
