import type { ReactiveController, ReactiveElement } from 'lit';
import type { Work } from '../../../core/shared/work.js';
import { inSlices } from '../../shared/slices.js';

/** A value that takes long work, which is done again whenever its inputs change. */
export class Computed<Value> implements ReactiveController {
  value?: Value;

  #inputs?: readonly unknown[];
  #abort?: AbortController;
  #working?: Promise<void>;

  /** `isAwaited` is false for work so long that `updateComplete` should not wait for it. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly isAwaited = true,
  ) {
    host.addController(this);
  }

  get pending(): Promise<void> | undefined {
    return this.isAwaited ? this.#working : undefined;
  }

  /** The value, if it is from these inputs. `value` itself stays as it was while new work goes on. */
  valueFor(inputs: readonly unknown[]): Value | undefined {
    return this.#has(inputs) && !this.#working ? this.value : undefined;
  }

  keep(inputs: readonly unknown[], work: () => Work<Value>): void {
    if (this.#has(inputs)) return;
    this.#stop();
    const { signal } = (this.#abort = new AbortController());
    this.#inputs = inputs;
    this.#working = inSlices(work(), signal).then(
      (value) => {
        this.value = value;
        this.#working = undefined;
        this.host.requestUpdate();
      },
      (error) => {
        if (!signal.aborted) throw error;
      },
    );
  }

  hostDisconnected(): void {
    if (this.#working) this.#stop();
  }

  #has(inputs: readonly unknown[]): boolean {
    return inputs.every((input, i) => input === this.#inputs?.[i]);
  }

  #stop(): void {
    this.#abort?.abort();
    this.#inputs = this.#working = undefined;
  }
}
