import type { ReactiveElement } from 'lit';
import { deducing } from '../../../core/zebra/deduce/deduce.js';
import type { Deduced } from '../../../core/zebra/deduce/deduction.js';
import { boardAfter } from '../../../core/zebra/game.js';
import { readMarks } from '../../../core/zebra/written-marks.js';
import { badAttribute, readText, readWhole, type AttributeValue } from '../../shared/attributes.js';
import { Picture, type Spotlight } from '../play/picture.js';
import type { Play } from '../play/play.js';
import { sceneAt } from '../play/walk.js';

export interface Still {
  readonly picture: Picture;
  readonly spotlight?: Spotlight;
  readonly caption?: string;
}

type Host = ReactiveElement & { readonly startAt?: AttributeValue; readonly marks?: string | null };

/** What a grid shows when it is an author's figure and not the reader's game. */
export class Figure {
  private reasoning?: { readonly play: Play; deduced?: Deduced };
  private last?: { readonly inputs: readonly unknown[]; readonly still: Still };

  constructor(private readonly host: Host) {}

  /** `undefined` if the grid is not a figure. Throws an `InputError` for a bad attribute. */
  stillOf(play: Play): Still | undefined {
    const { startAt, marks } = this.host;
    const step = readText(startAt) === 'end' ? 'end' : readWhole('start-at', startAt, 0);
    if (step === undefined && typeof marks !== 'string') return undefined;
    const deduced = step === undefined ? undefined : this.deduced(play);
    const inputs = [play, step, marks, deduced];
    if (!this.last?.inputs.every((input, i) => input === inputs[i])) {
      this.last = {
        inputs,
        still: deduced ? stepStill(play, deduced, step) : markedStill(play, marks),
      };
    }
    return this.last.still;
  }

  private deduced(play: Play): Deduced | undefined {
    if (this.reasoning?.play !== play) {
      const reasoning: Figure['reasoning'] = (this.reasoning = { play });
      void play.owner.think(deducing(play.puzzle)).then((deduced) => {
        reasoning.deduced = deduced;
        if (deduced) this.host.requestUpdate();
        // The game was moved or removed meanwhile: begin again when it is back.
        else if (this.reasoning === reasoning) this.reasoning = undefined;
      });
    }
    return this.reasoning?.deduced;
  }
}

function markedStill({ puzzle, cast }: Play, marks?: string | null): Still {
  const move = readMarks(puzzle, marks ?? '', 'the marks attribute');
  return { picture: new Picture(boardAfter([move]), cast.size) };
}

function stepStill(play: Play, deduced: Deduced, step: number | 'end' = 0): Still {
  const { length } = deduced.steps;
  const count = step === 'end' ? length : step;
  if (count > length) throw badAttribute('start-at', step, `a step from 0 to ${length}, or end`);
  const { picture, advice } = sceneAt(deduced, count, play);
  const caption = count > 0 ? `${advice.text} (${advice.aside})` : undefined;
  return { picture, spotlight: advice.spotlight, caption };
}
