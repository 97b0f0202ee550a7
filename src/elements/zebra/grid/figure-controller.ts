import type { ReactiveElement } from 'lit';
import type { Lights } from '../../../core/zebra/hints/lights.js';
import { boardAfter } from '../../../core/zebra/game.js';
import { ShownMarks } from '../../../core/zebra/store/selectors.js';
import type { ZebraState, ZebraStore } from '../../../core/zebra/store/state.js';
import { readMarks } from '../../../core/zebra/written-marks.js';
import {
  badAttribute,
  readText,
  readWhole,
  type AttributeValue,
} from '../../../core/shared/attributes.js';
import { asInputError, ErrorController } from '../../shared/error-controller.js';
import { load } from '../../../core/shared/loaders.js';
import { inSlices } from '../../shared/slices.js';
import type { WidgetController } from '../../shared/widget.js';

export interface Figure {
  readonly marks: ShownMarks;
  readonly lights: Lights;
  readonly caption?: string;
}

type Host = ReactiveElement & { readonly startAt?: AttributeValue; readonly marks?: string | null };

/** What a grid shows when it is an author's figure and not the reader's game. */
export class FigureController implements WidgetController {
  /** `undefined` if the grid is not a figure. */
  figure?: Figure;
  pending?: Promise<unknown>;
  readonly fault: ErrorController;

  private inputs: readonly unknown[] = [];
  private reasoning?: AbortController;

  constructor(
    private readonly host: Host,
    private readonly getStore: () => ZebraStore | undefined,
  ) {
    host.addController(this);
    this.fault = new ErrorController(host);
  }

  hostUpdate(): void {
    const store = this.getStore();
    const { startAt, marks } = this.host;
    const inputs = [store, startAt, marks];
    if (inputs.every((input, i) => input === this.inputs[i])) return;
    this.inputs = inputs;
    this.reasoning?.abort();
    this.figure = this.pending = undefined;
    this.fault.attempt(() => {
      const step = readText(startAt) === 'end' ? 'end' : readWhole('start-at', startAt, 0);
      if (!store || (step === undefined && typeof marks !== 'string')) return;
      const { puzzle, labels } = store.getState();
      const move = readMarks(puzzle, marks ?? '', 'the marks attribute');
      this.figure = { marks: new ShownMarks(boardAfter([move]), labels.size), lights: {} };
      if (step !== undefined) this.pending = this.showStep(store.getState(), step);
    });
  }

  private async showStep(state: ZebraState, step: number | 'end'): Promise<void> {
    const { signal } = (this.reasoning = new AbortController());
    try {
      this.figure = await figureAt(state, step, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.fault.error = asInputError(error);
    }
    this.pending = undefined;
    this.host.requestUpdate();
  }
}

async function figureAt(
  state: ZebraState,
  asked: number | 'end',
  signal: AbortSignal,
): Promise<Figure> {
  const { deducing, explainStep } = await load('zebra-hints');
  const deduced = await inSlices(deducing(state.puzzle), signal);
  const { length } = deduced.steps;
  const step = asked === 'end' ? length : asked;
  if (step > length) throw badAttribute('start-at', step, `a step from 0 to ${length}, or end`);
  const { walk, advice } = explainStep(state, deduced, step);
  const marks = new ShownMarks(walk.after, state.labels.size);
  // A still figure has no ghost marks, so it lights the marks that the step rests on and makes.
  const cited = advice.beats.flatMap(({ lights }) => [
    ...(lights.because ?? []),
    ...(lights.wrong ?? []),
  ]);
  const moves = [...walk.after.marks.keys()].filter((cell) => !walk.before.marks.has(cell));
  return {
    marks,
    lights: { because: cited.filter((cell) => marks.at(cell) !== 'blank'), moves },
    caption:
      step > 0 ? `${advice.beats.map(({ text }) => text).join(' ')} (${advice.title})` : undefined,
  };
}
