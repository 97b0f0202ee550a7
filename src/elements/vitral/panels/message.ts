import { html, nothing } from 'lit';
import { chapters } from '../../../core/vitral/chapters/chapters.js';
import { captionOf, type Caption } from '../speech.js';
import type { VitralStore } from '../../../play/vitral/store.js';
import type { WindowView } from '../window/window-view.js';
import type { GameWords } from '../../../language/en/game.js';
import { button } from '../../shared/button.js';
import { dailyPart, renderAdvice, renderWin } from '../../shared/game/messages.js';
import { glyph } from '../glass/glyph.js';
import type { PanelController } from './panel-controller.js';

/** The one thing that the game has to say now. What the player has just asked for comes first. */
export function renderMessage(
  store: VitralStore,
  view: WindowView,
  game: GameWords,
  panels: PanelController,
): unknown {
  const state = store.getState();
  const { level, words } = view;
  const { levels } = panels;
  const caption = captionOf(view);
  const say = ({ text, rule, fault }: Caption, more: unknown = nothing): unknown =>
    html`<div class="message box caption ${fault ? 'bad' : ''}">
      ${rule === undefined ? nothing : glyph(level.rules[rule])}
      <p>
        <span .textContent=${text}></span>
        ${fault ? html`<strong .textContent=${fault}></strong>` : nothing}
      </p>
      ${more}
    </div>`;
  if (state.panel === 'solver') return say(caption ?? { text: words.solverAtWork });
  if (caption && state.askedRule !== undefined) return say(caption);
  if (state.advice) return renderAdvice(store, game);
  if (state.isWon)
    return renderWin(state, game, [
      onward(store, view, game, panels),
      dailyPart('win', store, game),
    ]);
  if (caption) return say(caption, dailyPart('offer', store, game));
  const [type] = levels.campaign.newSymbols(level);
  const rule = level.rules.find((one) => one.type === type);
  if (rule && levels.campaign.known.length === 0) {
    const done = (): void => panels.dismissCard('goal');
    return say({ text: words.invitation }, button(words.gotIt, done, { primary: true }));
  }
  const dismiss = (): void => panels.dismissCard(type);
  const card = rule && panels.newSymbol.wanted?.renderNewSymbol(level, rule, words, dismiss);
  return card ?? say({ text: words.invitation }, dailyPart('offer', store, game));
}

function onward(
  store: VitralStore,
  { level, words }: WindowView,
  game: GameWords,
  panels: PanelController,
): unknown {
  const { levels } = panels;
  if (levels.campaign.mode === 'single') return nothing;
  const number = chapters.indexOf(level) + 1;
  const go = (label: string, act: () => void): unknown => button(label, act, { primary: true });
  if (number === 0) return go(game.newPuzzle, () => levels.goEndless(panels.endlessOptions));
  if (number === chapters.length) return go(words.endless, () => void panels.openEndless(store));
  return go(words.nextChapter, () => levels.goToChapter(number + 1));
}
