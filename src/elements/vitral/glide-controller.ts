import type { ReactiveController, ReactiveElement } from 'lit';
import type { Place } from '../../core/vitral/game.js';
import { prefersStillness } from '../shared/presence.js';
import { scaleOf } from './drag-controller.js';

/** Dice glide to their places. The animation comes from comparing the screen before and after. */
export class GlideController implements ReactiveController {
  #drawn?: readonly Place[];
  readonly #starts = new Map<number, DOMRect>();

  constructor(
    private readonly host: ReactiveElement,
    private readonly places: () => readonly Place[] | undefined,
  ) {
    host.addController(this);
  }

  /** The next places are those of another level's dice. */
  forget(): void {
    this.#drawn = undefined;
  }

  /** The die will glide on from where it is now. */
  remember(die: HTMLElement | null): void {
    const piece = Number(die?.dataset.piece);
    if (die && !this.#starts.has(piece)) this.#starts.set(piece, die.getBoundingClientRect());
  }

  hostUpdate(): void {
    const places = this.places();
    this.#drawn?.forEach(
      (place, piece) => place !== places?.[piece] && this.remember(this.#find(piece)),
    );
    this.#drawn = places;
  }

  hostUpdated(): void {
    const starts = [...this.#starts];
    this.#starts.clear();
    if (starts.length === 0 || prefersStillness()) return;
    const dice = starts.map(([piece]) => this.#find(piece));
    for (const die of dice) for (const old of die?.getAnimations() ?? []) if (old.id) old.cancel();
    const ends = dice.map((die) => die?.getBoundingClientRect());
    const scale = scaleOf(this.host);
    starts.forEach(([, start], i) => {
      const end = ends[i];
      if (!end?.width) return;
      const right = start.x + start.width / 2 - end.x - end.width / 2;
      const down = start.y + start.height / 2 - end.y - end.height / 2;
      const keyframes = {
        translate: [`${right / scale}px ${down / scale}px`, '0 0'],
        transform: [`scale(${start.width / end.width})`, 'none'],
        zIndex: [6, 6],
        // A die in flight must not take a tap that is meant for the cell below it.
        pointerEvents: ['none', 'none'],
      };
      dice[i]?.animate(keyframes, {
        id: 'glide',
        duration: 260,
        easing: 'cubic-bezier(.2,.9,.3,1)',
      });
    });
  }

  #find(piece: number): HTMLElement | null {
    return this.host.renderRoot.querySelector(`[data-piece="${piece}"]`);
  }
}
