// What takes the empty tray's place after a win: the solver's time, and the last chapter's finale.
import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { chapters } from '../../../core/vitral/chapters/chapters.js';
import { formatDuration } from '../../../language/duration.js';
import type { VitralWords } from '../../../language/en/vitral.js';
import { encodingOf } from '../../../language/vitral/encoding.js';
import { timeOn } from '../../../play/shared/clock.js';
import type { VitralState } from '../../../play/vitral/store.js';
import { searchTime } from '../../shared/game/search-time.js';
import { finaleOf } from '../speech.js';
import { miniature, pickerStyles } from './level-picker.js';

interface Ending {
  readonly state: VitralState;
  /** The ids of the chapters that are won. */
  readonly known: readonly string[];
  readonly words: VitralWords;
  readonly locale: string;
  readonly solverButton: unknown;
}

export function renderEnding({
  state,
  known,
  words,
  locale,
  solverButton,
}: Ending): TemplateResult {
  const { level, clock } = state;
  const finale = finaleOf(level, known, words);
  // The search that "Show solver" shows is timed once for each win and language.
  const times = guard([level, clock.elapsed, words], () => {
    const yours = formatDuration(timeOn(clock));
    const line = document.createElement('p');
    void searchTime(encodingOf(level, words), locale).then((its) =>
      line.append(words.solverTime(yours, its)),
    );
    return line;
  });
  const windows = html`<strong .textContent=${finale}></strong>
    <div>${chapters.map((chapter) => miniature(chapter, known.includes(chapter.id)))}</div>`;
  const offer = [times, solverButton];
  return html`<div class="after-win screen-only ${finale && 'finale'}">
    ${finale ? windows : nothing} ${state.features.solver ? offer : nothing}
  </div>`;
}

export const styles = css`
  ${pickerStyles}

  .after-win {
    display: grid;
    position: absolute;
    grid-template-columns: auto auto;
    place-content: center;
    align-items: center;
    inset: 0;
    gap: 6px 10px;
    padding: 0 8px;
    font-size: 0.875em;
    line-height: 1.2;
  }

  .finale {
    border-radius: var(--radius);
    background: radial-gradient(#55428f, #262233) #262233;
  }

  .finale > :not(.button) {
    color: #ffd23f;
  }

  .finale > :is(strong, div) {
    display: flex;
    grid-column: span 2;
    justify-content: center;
    gap: 1cqi;
    font-size: 1.1em;
    text-align: center;
  }

  .finale .miniature {
    width: 6.2cqi;
    max-width: 32px;
    height: 28px;
  }

  .finale .satisfied {
    box-shadow: 0 0 8px 1px #ffc94d;
    animation: gleam 0.9s calc(var(--turn) * 150ms) 2;
  }

  .finale ::after {
    display: none;
  }
`;
