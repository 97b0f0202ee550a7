import { html, nothing, type TemplateResult } from 'lit';
import { ChevronLeft, ChevronRight, Pause, Play as PlayIcon, X } from 'lucide';
import { button } from '../../shared/button.js';
import type { Advice } from '../play/coach.js';
import type { Play } from '../play/play.js';
import type { Walk } from '../play/walk.js';

/** What the coach says. */
export function renderAdvice(
  play: Play,
  { tone, text, aside, offer, quoted }: Advice,
): TemplateResult {
  const { coach, words, puzzle } = play;
  const quotes = (quoted ?? []).map(
    (clue) => html`<p class="quote"><b>${clue + 1}</b> ${puzzle.clues[clue].text}</p>`,
  );
  return html`<div class="panel advice ${tone}" part="advice">
    <div>
      ${coach.walk ? renderWalkButtons(play, coach.walk) : nothing} ${quotes}
      <p>${text}</p>
      ${aside ? html`<p class="aside">${aside}</p>` : nothing}
      ${offer ? button(offer.label, offer.accept) : nothing}
    </div>
    ${button(words.close, () => coach.dismiss(), { icon: X, iconOnly: true })}
  </div>`;
}

function renderWalkButtons({ words }: Play, walk: Walk): TemplateResult {
  const { isPlaying, isAtEnd, count } = walk;
  const iconOnly = true;
  return html`<div class="toolbar">
    ${button(words.previous, () => walk.stepBy(-1), { icon: ChevronLeft, iconOnly, disabled: count === 0 })}
    ${button(isPlaying ? words.pause : words.play, () => walk.togglePlaying(), {
      icon: isPlaying ? Pause : PlayIcon,
      iconOnly,
      disabled: isAtEnd,
    })}
    ${button(words.next, () => walk.stepBy(1), { icon: ChevronRight, iconOnly, disabled: isAtEnd })}
  </div>`;
}
