import type { ReactiveElement } from 'lit';
import { boardAfter } from '../../../core/zebra/game.js';
import type { Figure } from '../../../play/zebra/reasoning.js';
import { ShownMarks } from '../../../play/zebra/selectors.js';
import type { ZebraState, ZebraStore } from '../../../play/zebra/state.js';
import { readText, readWhole, type AttributeValue } from '../../../play/shared/attributes.js';
import { asInputError, ErrorController } from '../../shared/error-controller.js';
import { inSlices } from '../../shared/slices.js';
import type { WidgetController } from '../../shared/widget.js';

type Host = ReactiveElement & { readonly startAt?: AttributeValue; readonly marks?: string | null };

/** What a grid shows when it is an author's figure and not the reader's game. */
export class FigureController implements WidgetController {
  /** `undefined` if the grid is not a figure. */
  figure?: Figure;
  pending?: Promise<unknown>;
  readonly fault: ErrorController;

  #inputs: readonly unknown[] = [];
  #reasoning?: AbortController;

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
    if (inputs.every((input, i) => input === this.#inputs[i])) return;
    this.#inputs = inputs;
    this.#reasoning?.abort();
    this.figure = this.pending = undefined;
    this.fault.attempt(() => {
      const step = readText(startAt) === 'end' ? 'end' : readWhole('start-at', startAt, 0);
      if (!store || (step === undefined && typeof marks !== 'string')) return;
      const state = store.getState();
      this.figure = { marks: new ShownMarks(boardAfter([]), state.labels.size), lights: {} };
      this.pending = this.#show(state, marks ?? '', step);
    });
  }

  async #show(state: ZebraState, marks: string, step?: number | 'end'): Promise<void> {
    const { signal } = (this.#reasoning = new AbortController());
    try {
      const { readMarks } = await import('../../../play/zebra/written-marks.js');
      signal.throwIfAborted();
      const board = boardAfter([readMarks(state.puzzle, marks, 'the marks attribute')]);
      this.figure = { marks: new ShownMarks(board, state.labels.size), lights: {} };
      if (step !== undefined) {
        const { figureAt } = await import('../../../play/zebra/reasoning.js');
        this.figure = await inSlices(figureAt(state, step), signal);
      }
    } catch (error) {
      if (signal.aborted) return;
      this.fault.error = asInputError(error);
    }
    this.pending = undefined;
    this.host.requestUpdate();
  }
}
