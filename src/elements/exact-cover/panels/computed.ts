import type { ReactiveController, ReactiveElement } from 'lit';
import type { Work } from '../../../core/shared/work.js';
import { inSlices } from '../../shared/slices.js';

/** A value that takes long work, which is done again whenever its inputs change. */
export class Computed<Value> implements ReactiveController {
  value?: Value;
  pending?: Promise<void>;

  private inputs?: readonly unknown[];
  private abort?: AbortController;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  keep(inputs: readonly unknown[], work: () => Work<Value>): void {
    if (inputs.every((input, i) => input === this.inputs?.[i])) return;
    this.stop();
    const { signal } = (this.abort = new AbortController());
    this.inputs = inputs;
    this.pending = inSlices(work(), signal).then(
      (value) => {
        this.value = value;
        this.pending = undefined;
        this.host.requestUpdate();
      },
      (error) => {
        if (!signal.aborted) throw error;
      },
    );
  }

  hostDisconnected(): void {
    if (this.pending) this.stop();
  }

  private stop(): void {
    this.abort?.abort();
    this.inputs = this.pending = undefined;
  }
}
