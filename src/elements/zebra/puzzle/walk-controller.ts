import type { ReactiveController, ReactiveElement } from 'lit';
import { shownBeat } from '../../../play/shared/advice.js';
import type { Deduced } from '../../../core/zebra/deduce/deduction.js';
import { deducing, explainStep } from '../../../play/zebra/reasoning.js';
import { walkAction } from '../../../play/zebra/selectors.js';
import type { ZebraStore } from '../../../play/zebra/state.js';
import { prefersStillness, Presence } from '../../shared/presence.js';
import { inSlices } from '../../shared/slices.js';

/** The walk-through waits for a slow reader, or for a screen reader to finish. */
const READING_MS = { least: 1500, perLetter: 55 };

/** Shows the whole reasoning step by step, and moves it on while it plays and somebody can see it. */
export class WalkController implements ReactiveController {
  readonly #presence: Presence;
  readonly #deduced = new WeakMap<ZebraStore, Deduced>();
  #waiting?: { readonly advice: unknown; readonly timer: ReturnType<typeof setTimeout> };

  constructor(
    host: ReactiveElement,
    private readonly getStore: () => ZebraStore | undefined,
  ) {
    this.#presence = new Presence(host, () => this.hostUpdated());
    host.addController(this);
  }

  async goTo(store: ZebraStore, step: number): Promise<void> {
    const deduced = this.#deduced.get(store) ?? (await inSlices(deducing(store.getState().puzzle)));
    this.#deduced.set(store, deduced);
    const state = store.getState();
    const { walk, advice } = explainStep(state, deduced, step);
    const isPlaying = state.walk?.isPlaying ?? !prefersStillness();
    store.dispatch({ type: 'walk', walk: { ...walk, isPlaying }, advice });
  }

  hostUpdated(): void {
    const store = this.getStore();
    const state = store?.getState();
    const next = state?.walk?.isPlaying && this.#presence.isSeen && walkAction(state, 1);
    if (next && this.#waiting?.advice === state.advice) return;
    clearTimeout(this.#waiting?.timer);
    this.#waiting = undefined;
    if (!next) return;
    const wait =
      READING_MS.least + READING_MS.perLetter * (shownBeat(state.advice)?.text.length ?? 0);
    this.#waiting = { advice: state.advice, timer: setTimeout(() => store?.dispatch(next), wait) };
  }
}
