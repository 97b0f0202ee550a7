import type { ReactiveController } from 'lit';
import {
  formatLink,
  isLinkFor,
  readLink,
  type Linked,
  type SeedOptions,
} from '../../../core/zebra/link.js';
import { positionOf } from '../../shared/save-controller.js';
import type { Widget } from '../../shared/widget.js';

/** The puzzle in the page's address: reads it, follows Back and Forward, and writes links. */
export class LinkController implements ReactiveController {
  constructor(
    private readonly host: Widget,
    private readonly reload: () => void,
  ) {
    host.addController(this);
  }

  get isInAddress(): boolean {
    return isLinkFor(location.hash, positionOf(this.host));
  }

  /** Throws an `InputError` for a damaged link. */
  read(): Linked | undefined {
    return readLink(location.hash, positionOf(this.host));
  }

  /** Puts another puzzle, or none, in place of the link that is in the address. */
  setAddress(options: SeedOptions | undefined): void {
    if (!this.isInAddress) return;
    const [page] = location.href.split('#');
    history.replaceState(history.state, '', page + (options ? this.fragmentOf(options) : ''));
  }

  leave(): void {
    this.setAddress(undefined);
    this.reload();
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#onHashChange);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#onHashChange);
  }

  fragmentOf(options: SeedOptions): string {
    return formatLink({ options }, positionOf(this.host));
  }

  /** A jump to a heading or a footnote leaves a linked puzzle on the screen, but Back does not. */
  readonly #onHashChange = ({ oldURL }: HashChangeEvent): void => {
    const hasLeftLink = !location.hash && isLinkFor(new URL(oldURL).hash, positionOf(this.host));
    if (this.isInAddress || hasLeftLink) this.reload();
  };
}
