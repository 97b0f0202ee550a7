import { html, nothing, type TemplateResult } from 'lit';
import { Eraser, Footprints, Link, Pencil, PenLine, Printer, RotateCcw, Sparkles } from 'lucide';
import { DIFFICULTIES } from '../../../core/shared/difficulty.js';
import { isUnderWay } from '../../../play/shared/state.js';
import { range } from '../../../core/shared/range.js';
import type { SeedOptions } from '../../../core/zebra/link.js';
import { isLocked, pencilled } from '../../../play/zebra/selectors.js';
import type { NewPuzzles, ZebraAction, ZebraStore } from '../../../play/zebra/state.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { SIZES, WHODUNNIT_LISTS } from '../../../language/topics/topic.js';
import { whodunnitTitle } from '../../../language/whodunnit/title.js';
import { button } from '../../shared/button.js';
import { redoButton, showPanel } from '../../shared/game/buttons.js';
import {
  menuItem,
  renderPanel,
  settingSwitch,
  solverItem,
  soundSwitches,
} from '../../shared/game/menu.js';
import { dailyPart } from '../../shared/game/messages.js';
import { copyText } from '../../shared/clipboard.js';
import { checkbox, picker } from '../../shared/fields.js';
import { pageAddress } from '../../shared/page-address.js';
import { announce, type Widget } from '../../shared/widget.js';

/** The menu, or the choices for a new puzzle. `more` are further items of the menu. */
export function renderOpenPanel(store: ZebraStore, more: unknown): unknown {
  const { panel, newPuzzles, language } = store.getState();
  const words = wordsFor(language);
  if (panel === 'menu') return renderPanel(store, words, words.menu, renderMenu(store, more));
  if (panel !== 'new-puzzle' || !newPuzzles) return nothing;
  return renderPanel(store, words, words.newPuzzle, renderNewPuzzle(store, newPuzzles));
}

/** The link is shown as well, since a page may forbid copying. */
export async function copyLink(host: Widget, store: ZebraStore, fragment: string): Promise<void> {
  const link = pageAddress() + fragment;
  store.dispatch({ type: 'update', with: { link } });
  if (await copyText(link)) announce(host, wordsFor(store.getState().language).linkCopied);
}

function renderMenu(store: ZebraStore, more: unknown): TemplateResult {
  const state = store.getState();
  const {
    board,
    features,
    page,
    newPuzzles,
    solution,
    link,
    printsAnswer = page.printAnswer,
  } = state;
  const words = wordsFor(state.language);
  const send = (action: ZebraAction) => (): void => store.dispatch(action);
  const hasMarks = board.cells.size + board.struck.size > 0;
  const pencilItems = [
    menuItem(store, words.inkPencil, PenLine, send({ type: 'ink-pencil' })),
    menuItem(store, words.erasePencil, Eraser, send({ type: 'erase-pencil' })),
  ];
  const offersAnswer = solution && page.offersAnswer;
  return html`<div class="menu-items">
      ${redoButton(store, words, false)}
      ${button(words.pencil, send({ type: 'toggle-pencil' }), { icon: Pencil, kind: 'pencil', pressed: state.usesPencil })}
      ${menuItem(store, words.restart, RotateCcw, hasMarks ? send({ type: 'restart' }) : undefined)}
      ${pencilled(state).length > 0 && !isLocked(state) ? pencilItems : nothing}
      ${newPuzzles ? menuItem(store, words.newPuzzle, Sparkles, () => showPanel(store, 'new-puzzle')) : nothing}
      ${dailyPart('menuItems', store, words)} ${page.hasView ? nothing : solverItem(store, words)}
      ${features.hints ? menuItem(store, words.walkThrough, Footprints, send({ type: 'ask-walk', step: 0 })) : nothing}
      ${menuItem(store, words.print, Printer, () => print())}
      ${newPuzzles ? button(words.copyLink, send({ type: 'ask-link' }), { icon: Link }) : nothing}
      ${more}
    </div>
    ${link ? html`<input class="box" readonly aria-label=${words.link} .value=${link} />` : nothing}
    <div>
      ${settingSwitch(store, 'cross-out', words.autoCross)}
      ${settingSwitch(store, 'live-clues', words.liveClues)}
      ${offersAnswer ? checkbox(words.printAnswer, printsAnswer, send({ type: 'update', with: { printsAnswer: !printsAnswer } })) : nothing}
      ${soundSwitches(store, words)}
    </div>
    <p class="aside keys">${words.gridKeys}</p>`;
}

function renderNewPuzzle(
  store: ZebraStore,
  { options: present, most: largest, topics: titles }: NewPuzzles,
): TemplateResult {
  const state = store.getState();
  const words = wordsFor(state.language);
  const picked = { ...present, ...state.picked };
  const most = picked.topic === 'whodunnit' ? { ...largest, categories: WHODUNNIT_LISTS } : largest;
  const options = { ...picked, categories: Math.min(picked.categories ?? 0, most.categories) };
  const topics = [...titles, ['whodunnit', whodunnitTitle(state.language)] as const];
  const pick = (change: Partial<SeedOptions>): void =>
    store.dispatch({ type: 'update', with: { picked: { ...state.picked, ...change } } });
  const counts = (name: keyof typeof SIZES): [number, string][] =>
    range(most[name] + 1)
      .slice(SIZES[name][0])
      .map((count) => [count, `${count}`]);
  const levels = DIFFICULTIES.map((level) => [level, words.difficulties[level]] as const);
  return html`<div class="toolbar">
      ${picker(options.topic === 'street' ? words.houses : words.size, counts('houses'), options.houses ?? 0, (houses) => pick({ houses }))}
      ${picker(words.categories, counts('categories'), options.categories ?? 0, (categories) => pick({ categories }))}
      ${picker<string>(words.level, levels, options.difficulty ?? '', (difficulty) => pick({ difficulty }))}
      ${options.topic ? picker(words.topic, topics, options.topic, (topic) => pick({ topic })) : nothing}
    </div>
    ${isUnderWay(state) ? html`<p class="warning" role="alert">${words.wouldLoseWork}</p>` : nothing}
    <div class="toolbar">
      ${button(words.start, () => store.dispatch({ type: 'ask-new-puzzle', options }), { primary: true })}
      ${button(words.keepPlaying, () => showPanel(store, undefined))}
    </div>`;
}
