import type { ReactiveController, ReactiveElement } from 'lit';

/** A button that removes itself would drop the keyboard at the top of the page. This catches it. */
export class FocusController implements ReactiveController {
  #hadFocus = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly refocus: () => void,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.#hadFocus = Boolean(this.host.shadowRoot?.activeElement);
  }

  hostUpdated(): void {
    const focused = this.host.shadowRoot?.activeElement;
    if (this.#hadFocus && (!focused || focused.closest('[inert]'))) this.refocus();
  }
}
