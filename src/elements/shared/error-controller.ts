import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { InputError, isInputError } from '../../core/shared/input-error.js';
import { fire } from './events.js';
import { isLoadFailure } from './lazy.js';

export const NOT_LOADED = new InputError({
  place: 'the script',
  cause: 'A part of it could not be loaded.',
});

/** Puts a fault in its element's place, never in the page's way, and reports it once. */
export class ErrorController implements ReactiveController {
  error?: InputError;

  #reported?: string;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** Runs `read`. What it throws is the fault from now on; if it throws nothing, there is none. */
  attempt(read: () => void): void {
    try {
      read();
      this.error = undefined;
    } catch (error) {
      this.error = asInputError(error);
    }
  }

  /** `authored` is the author's own text, which stays readable. `wayOn` is a button. */
  render(authored = '', wayOn?: unknown, noun = `<${this.host.localName}>`): unknown {
    return html`<div class="card error" part="error">
      <div role="alert" lang="en">
        <strong>This ${noun} cannot be shown.</strong>
        <p class="lines" .textContent=${this.error?.message ?? ''}></p>
      </div>
      ${wayOn} ${authored ? html`<p class="lines authored" .textContent=${authored}></p>` : nothing}
    </div>`;
  }

  hostUpdated(): void {
    const { error } = this;
    const reported = this.#reported;
    this.#reported = error?.message;
    if (error && error.message !== reported) {
      fire(this.host, 'puzzle-error', { message: error.message, problems: error.problems });
    }
  }
}

export function asInputError(error: unknown): InputError {
  if (isInputError(error)) return error;
  if (isLoadFailure(error)) return NOT_LOADED;
  return new InputError({ place: 'the library', cause: `It has a fault: ${String(error)}` });
}
