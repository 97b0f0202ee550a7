import { html, nothing, type TemplateResult } from 'lit';

import type { IconNode } from 'lucide';
import { button } from '../shared/button.js';
import type { Scene } from './scene.js';

const SPEEDS = [1, 2, 3, 5, 10, 30, 100, 1000, Infinity];

const drawn = (d: string): IconNode => [['path', { d }]];

/** The scrubber and the buttons. An exercise keeps only those that give nothing away. */
export function controls(scene: Scene, setSpeed: (speed: number) => void): TemplateResult {
  const { player, words, modes } = scene;
  const { timeline, moving, speed } = player;
  const { position, ended } = timeline;
  const isExercise = modes.mode === 'exercise';
  const length = isExercise ? undefined : player.length;
  const reach = length ?? Math.max(timeline.furthest, (!isExercise && player.forecast?.steps) || 0);
  const counter = `${words.step} ${words.amount(position)}${length ? ` ${words.of} ${words.amount(length)}` : ''}`;
  const isLong = !length && !isExercise && player.forecast?.complete === false;
  const pace = speed === Infinity ? words.full : `${words.amount(speed)}/s`;
  const small = (label: string, d: string, disabled: boolean, act: () => void): TemplateResult =>
    button(label, act, { icon: drawn(d), iconOnly: true, disabled });
  const skip = (label: string, type: 'backtrack' | 'solution'): TemplateResult =>
    button(label, () => player.travel(timeline.skipTo(type)), { disabled: ended });
  const valueOf = (event: Event): number => (event.target as HTMLInputElement).valueAsNumber;

  return html`<div class="scrubber screen-only">
      <input
        type="range"
        aria-label=${words.step}
        aria-valuetext=${counter}
        max=${reach}
        .value=${`${position}`}
        @input=${(event: Event) => player.seek(valueOf(event))}
      />
      <span
        >${counter}${isLong ? ` · ≈${percent(timeline.progress, scene)} ${words.searched}` : ''}</span
      >
    </div>
    <div class="toolbar" part="controls">
      ${small(words.restart, 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13', position === 0, () => player.seek(0))}
      ${small(words.back, 'm15 6-6 6 6 6', position === 0, () => player.move(-1))}
      ${
        isExercise
          ? nothing
          : html`${button(
                moving ? words.pause : words.play,
                () => (moving ? player.pause() : player.play()),
                {
                  icon: drawn(moving ? 'M8 5v14M16 5v14' : 'M7 5v14l12-7z'),
                  primary: true,
                },
              )}
              ${small(words.forward, 'm9 6 6 6-6 6', ended, () => player.move(1))}
              <label class="speed">
                <input
                  type="range"
                  aria-label=${words.speed}
                  aria-valuetext=${pace}
                  title=${words.speed}
                  max=${SPEEDS.length - 1}
                  .value=${`${SPEEDS.findIndex((each) => each >= speed)}`}
                  @input=${(event: Event) => setSpeed(SPEEDS[valueOf(event)])}
                /><span>${pace}</span>
              </label>
              <span class="skips">
                ${skip(words.nextBacktrack, 'backtrack')}${skip(words.nextSolution, 'solution')}
              </span>`
      }
    </div>`;
}

/** Two figures of it, since a search that would take years is a tiny share done. */
function percent(share: number, { words }: Scene): string {
  return `${share < 1e-5 ? 0 : words.amount(Number((share * 100).toPrecision(2)))}%`;
}
