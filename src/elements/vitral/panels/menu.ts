import { html, nothing, type TemplateResult } from 'lit';
import { CircleHelp, LayoutGrid, RotateCcw, Sparkles } from 'lucide';
import { capitalised } from '../../../core/shared/text.js';
import type { Rule } from '../../../core/vitral/level.js';
import { RULE_TYPES } from '../../../core/vitral/rules/kinds.js';
import { ruleClause } from '../../../language/vitral/wording.js';
import type { VitralStore } from '../../../play/vitral/store.js';
import type { GameWords } from '../../../language/en/game.js';
import type { VitralWords } from '../../../language/en/vitral.js';
import { showPanel } from '../../shared/game/buttons.js';
import { menuItem, renderPanel, solverItem, soundSwitches } from '../../shared/game/menu.js';
import { dailyPart } from '../../shared/game/messages.js';
import { entries } from './glossary.js';
import { renderChapters, renderEndless, type PanelState } from './level-picker.js';

export { pickerStyles as styles } from './level-picker.js';

/** The menu, the help or the choice of a level, which stand in the window's place. */
export function renderOpenPanel(
  panels: PanelState,
  store: VitralStore,
  words: VitralWords,
  game: GameWords,
): unknown {
  const { levels } = panels;
  const { panel, level } = store.getState();
  const titled = (title: string, content: unknown): unknown =>
    renderPanel(store, game, title, content);
  if (panel === 'menu') return titled(game.menu, renderMenu(panels, store, words, game));
  if (panel === 'help') return titled(words.help, renderHelp(words));
  if (panel === 'endless') return titled(words.endless, renderEndless(panels, game));
  const pick = (chapter: number): void => levels.goToChapter(chapter);
  return titled(words.chapters, renderChapters(level, levels.campaign.known, words, pick));
}

function renderMenu(
  panels: PanelState,
  store: VitralStore,
  words: VitralWords,
  game: GameWords,
): unknown {
  const { mode } = panels.levels.campaign;
  const hasDice = store.getState().board.board.some((die) => die !== null);
  const restart = (): void => store.dispatch({ type: 'move', move: 'restart' });
  const endless = mode === 'campaign' ? words.endless : game.newPuzzle;
  return html`<div class="menu-items">
      ${mode === 'campaign' ? menuItem(store, words.chapters, LayoutGrid, () => showPanel(store, 'chapters')) : nothing}
      ${mode === 'single' ? nothing : menuItem(store, endless, Sparkles, () => void panels.openEndless(store))}
      ${dailyPart('menuItems', store, game)}
      ${menuItem(store, game.restart, RotateCcw, hasDice ? restart : undefined)}
      ${panels.host.querySelector('exact-cover-view') ? nothing : solverItem(store, game)}
      ${menuItem(store, words.help, CircleHelp, () => showPanel(store, 'help'))}
    </div>
    ${soundSwitches(store, game)}`;
}

function renderHelp(words: VitralWords): TemplateResult {
  const samples = RULE_TYPES.map(
    (type) => ({ type, color: 'green', count: 2, value: type === 'sum' ? 12 : 4 }) as Rule,
  );
  return html`<div class="help stack" tabindex="0" role="document" aria-label=${words.help}>
    ${[...words.howToPlay, words.keys].map((text) => html`<p .textContent=${text}></p>`)}
    ${entries(samples, (rule) => capitalised(ruleClause(rule, words)))}
  </div>`;
}
