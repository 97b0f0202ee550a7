import { html, nothing, type TemplateResult } from 'lit';
import { Footprints, Link, Printer } from 'lucide';
import { DIFFICULTIES } from '../../../core/shared/difficulty.js';
import { range } from '../../../core/shared/range.js';
import { TOPIC_NAMES, topicTitle } from '../../../core/zebra/generate.js';
import type { Order } from '../../../core/zebra/link.js';
import { button } from '../../shared/button.js';
import { picker } from '../../shared/game/controls.js';
import type { Play } from '../play/play.js';
import type { Dealer, Table } from '../zebra-context.js';

export interface OptionActions {
  readonly walkThrough: () => void;
  readonly copyLink: (dealer: Dealer) => void;
  /** Shown once it has been asked for, since a page may forbid copying. */
  readonly link?: string;
}

export function renderOptions(
  { play, dealer, printsAnswer }: Table,
  actions: OptionActions,
): TemplateResult {
  const { words, owner, solution } = play;
  const { settings } = owner;
  const { hints, solver } = owner.features();
  const setting = (label: string, name: string, fallback: boolean): TemplateResult => {
    const isOn = settings.isOn(name, fallback);
    return checkbox(label, isOn, () => settings.set(name, !isOn));
  };
  // An author who takes away the solver does not want the answer to be one tap away on paper.
  const offersAnswer = solution && (solver || printsAnswer.isOn);
  return html`<div class="panel">
    ${setting(words.autoCross, 'cross-out', true)} ${setting(words.liveClues, 'live-clues', false)}
    ${offersAnswer ? checkbox(words.printAnswer, printsAnswer.isOn, printsAnswer.toggle) : nothing}
    <div class="toolbar">
      ${hints ? button(words.walkThrough, actions.walkThrough, { icon: Footprints }) : nothing}
      ${button(words.print, () => print(), { icon: Printer })}
      ${dealer ? button(words.copyLink, () => actions.copyLink(dealer), { icon: Link }) : nothing}
    </div>
    ${actions.link ? html`<input readonly aria-label=${words.link} .value=${actions.link} />` : nothing}
    <p class="aside">${words.gridKeys}</p>
  </div>`;
}

export interface DealActions {
  readonly change: (wishes: Partial<Order>) => void;
  readonly start: () => void;
  readonly cancel: () => void;
}

export function renderDeal(
  { words, language }: Play,
  dealer: Dealer,
  order: Order,
  actions: DealActions,
): TemplateResult {
  const { change } = actions;
  const counts = (least: number, most: number): [number, string][] =>
    range(most - least + 1).map((i) => [least + i, `${least + i}`]);
  const levels = DIFFICULTIES.map((level) => [level, words.difficulties[level]] as const);
  const topics = TOPIC_NAMES.map((name) => [name, topicTitle(name, language)] as const);
  return html`<div class="panel">
    <div class="toolbar">
      ${picker(order.topic === 'street' ? words.houses : words.size, counts(3, dealer.most.houses), order.houses ?? 0, (houses) => change({ houses }))}
      ${picker(words.categories, counts(2, dealer.most.categories), order.categories ?? 0, (categories) => change({ categories }))}
      ${picker<string>(words.level, levels, order.difficulty ?? '', (difficulty) => change({ difficulty }))}
      ${order.topic ? picker<string>(words.topic, topics, order.topic, (topic) => change({ topic })) : nothing}
    </div>
    ${dealer.wouldLoseWork ? html`<p class="warning">${words.wouldLoseWork}</p>` : nothing}
    <div class="toolbar">
      ${button(words.start, actions.start, { primary: true })}
      ${button(words.keepPlaying, actions.cancel)}
    </div>
  </div>`;
}

function checkbox(label: string, isOn: boolean, toggle: () => void): TemplateResult {
  return html`<label class="switch"
    ><input type="checkbox" .checked=${isOn} @change=${toggle} />${label}</label
  >`;
}
