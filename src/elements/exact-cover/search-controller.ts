import { Player } from '../../play/exact-cover/player.js';
import { Timeline } from '../../core/exact-cover/timeline/timeline.js';
import { nextFrame } from '../shared/frames.js';
import { prefersStillness, Presence } from '../shared/presence.js';
import { inSlices } from '../shared/slices.js';
import type { Widget, WidgetController } from '../shared/widget.js';
import type { Subject, ViewExtension } from './view-model.js';
import { isChoosing, type ViewOptions } from '../../play/exact-cover/view-options.js';

/** Keeps one player for the problem that a view shows, and lets it run while the view is in sight. */
export class SearchController implements WidgetController {
  #player?: Player;
  #subject?: Subject;
  #key?: string;
  readonly #presence: Presence;

  /** `isShown` is false while a fault stands in the view's place. */
  constructor(
    private readonly host: Widget,
    private readonly isShown: () => boolean,
  ) {
    host.addController(this);
    this.#presence = new Presence(host, () => this.hostUpdated());
  }

  get pending(): Promise<void> | undefined {
    return this.#player?.pending;
  }

  /** A new problem, or a new way to search it, starts afresh. Nothing runs until it is drawn. */
  playerFor(
    subject: Subject,
    options: ViewOptions,
    isEdited: boolean,
    extension?: ViewExtension,
  ): Player {
    const { rule, solutions, mode, startAt, autoplay, replay } = options;
    const key = [rule, solutions, mode, startAt, autoplay, replay].join();
    if (this.#player && subject === this.#subject && key === this.#key) return this.#player;

    this.#player?.keepRunning(false);
    const { problem, conditions } = subject;
    const timeline = new Timeline(problem, {
      conditions,
      rule: rule === 'both' ? 'fewest' : rule,
      firstOnly: solutions === 'first',
    });
    const track = extension?.trackFor(timeline, options) ?? timeline;
    const player = new Player(track, {
      inSlices,
      nextFrame,
      onChange: () => this.host.requestUpdate(),
    });
    if (!isEdited) {
      player.seek(startAt);
      if (autoplay && !isChoosing(options) && !track.ended && !prefersStillness()) player.play();
    }
    this.#subject = subject;
    this.#key = key;
    return (this.#player = player);
  }

  /** The source was loaded again, which starts the search afresh even if the problem is the same. */
  startAfresh(): void {
    this.#player?.keepRunning(false);
    this.#player = undefined;
  }

  /** An order that comes before the problem has loaded is kept until it has. */
  tell(order: (player: Player) => void): void {
    if (this.#player) order(this.#player);
    else void this.host.updateComplete.then(() => this.#player && order(this.#player));
  }

  hostUpdated(): void {
    const isShown = this.isShown() && this.host.isConnected;
    this.#player?.keepRunning(isShown && this.#presence.isSeen, isShown);
  }
}
