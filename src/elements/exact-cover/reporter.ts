import type { CoverStore } from '../shared/cover-context.js';
import type { CoverDoneDetail, CoverStepDetail } from './events.js';
import { conditionAtWork } from './game-report.js';
import { narrate } from './narration.js';
import type { Scene } from './scene.js';

export interface Audience {
  onStep(detail: CoverStepDetail): void;
  onDone(detail: CoverDoneDetail): void;
  hasFocus(): boolean;
}

/** While the search runs, a screen reader gets a sentence no more often than it can read one. */
const SPEECH_MS = 5000;
/** At speed, the lit clue changes no more often than this, lest the list flash. */
const LIGHT_MS = 400;

/** Tells the page, the game and the screen reader where the search is, each at its own pace. */
export class Reporter {
  private frame = 0;
  private latest?: Scene;
  private reported: unknown;
  private spoken: unknown;
  private spokenAt = 0;
  private litAt = 0;
  private lit?: { readonly game: CoverStore; readonly condition: number };

  constructor(private readonly audience: Audience) {}

  report(scene: Scene, game?: CoverStore): void {
    const isNew = scene.player !== this.latest?.player;
    const { step } = scene.player.timeline;
    this.latest = scene;
    const now = performance.now();
    if (!(scene.hurried && scene.player.moving) || now - this.litAt > LIGHT_MS) {
      this.litAt = now;
      this.light(game, game && conditionAtWork(scene));
    }
    if (step !== this.reported) this.frame ||= requestAnimationFrame(this.sendEvents);

    const isDue =
      !scene.player.moving || (now - this.spokenAt > SPEECH_MS && this.audience.hasFocus());
    if (isNew) this.spoken = step;
    else if (step !== this.spoken && isDue) {
      this.spoken = step;
      this.spokenAt = now;
      scene.announce(narrate(scene.player.timeline, scene));
    }
  }

  light(game?: CoverStore, condition?: number): void {
    const { lit } = this;
    if (lit?.condition === condition && (!lit || lit.game === game)) return;
    this.lit = game && condition !== undefined ? { game, condition } : undefined;
    if (lit?.game !== game) lit?.game.light(undefined);
    game?.light(condition);
  }

  private readonly sendEvents = (): void => {
    this.frame = 0;
    if (!this.latest) return;
    const { position, step, search, ended } = this.latest.player.timeline;
    const { solutions } = search;
    this.reported = step;
    this.audience.onStep({ position, step, rows: [...search.matrix.chosen] });
    if (ended) this.audience.onDone({ steps: position, solutions });
  };
}
