import type { Deduced } from '../../../core/zebra/deduce/deduction.js';
import { explainDeduction } from '../../../core/zebra/wording/explain.js';
import { prefersStillness } from '../../shared/presence.js';
import type { Advice } from './coach.js';
import { Picture, spotlightOn } from './picture.js';
import type { Play } from './play.js';

export interface Scene {
  readonly picture: Picture;
  readonly advice: Advice;
}

/** The grid after `count` steps of the reasoning, with the last of them explained. */
export function sceneAt({ steps, solved }: Deduced, count: number, play: Play): Scene {
  const { puzzle, language, cast, words } = play;
  const picture = Picture.afterSteps(steps.slice(0, count), cast.size);
  const isStuck = count === steps.length && !solved;
  const aside = isStuck ? words.beyondHints : words.figureStep(count, steps.length);
  if (count === 0) return { picture, advice: { tone: 'hint', text: words.walkStart, aside } };
  const step = steps[count - 1];
  const { why, move } = explainDeduction(puzzle, step, language);
  return {
    picture,
    advice: { tone: 'hint', text: `${why} ${move}`, aside, spotlight: spotlightOn(step) },
  };
}

/** The whole reasoning, shown over the player's grid and never written into it. */
export class Walk {
  count = 0;
  picture?: Picture;
  isPlaying = !prefersStillness();

  constructor(
    private readonly deduced: Deduced,
    private readonly play: Play,
    private readonly show: (advice: Advice) => void,
  ) {}

  get isAtEnd(): boolean {
    return this.count === this.deduced.steps.length;
  }

  goTo(count: number): void {
    const { picture, advice } = sceneAt(this.deduced, count, this.play);
    this.count = count;
    this.picture = picture;
    this.isPlaying &&= !this.isAtEnd;
    this.show(advice);
  }

  stepBy(steps: 1 | -1): void {
    this.isPlaying = false;
    this.goTo(this.count + steps);
  }

  togglePlaying(): void {
    this.isPlaying = !this.isPlaying;
    this.play.owner.redraw();
  }
}
