import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Plus, X } from 'lucide';
import { causeOf } from '../../../authoring/editor/doubts.js';
import { clueNumber } from '../../../authoring/editor/findings.js';
import {
  comparedBy,
  formFor,
  inventsHouses,
  nextInDoubt,
  withResult,
  type FormState,
} from '../../../authoring/editor/form-state.js';
import {
  JOININGS,
  newOrders,
  UNPICKED,
  type PickedFacts,
} from '../../../authoring/editor/picked-facts.js';
import type { Words } from '../../../authoring/editor/words.js';
import type { NumberedFact } from '../../../core/zebra/puzzle.js';
import { withMeaning } from '../../../authoring/reader/index.js';
import { button, iconButton } from '../../shared/button.js';
import { picker } from '../../shared/fields.js';
import type { PanelHost } from '../panel-host.js';
import { orderPicker, renderFactPicker } from './fact-picker.js';
import { FormDialog, sentenceField } from './form-dialog.js';
import { restatement } from './rows.js';

/** The dialog in which the author says what a clue means, by picking or in a plain sentence. */
export class MeaningForm {
  #state?: FormState;
  readonly #dialog: FormDialog;

  constructor(private readonly host: PanelHost) {
    this.#dialog = new FormDialog(host, 'form-title');
  }

  async open(clue: number): Promise<void> {
    const state = formFor(this.host.text(), clue, this.#state?.mode ?? 'pick');
    if (!state) return;
    this.#state = state;
    await this.#dialog.open();
  }

  render(): TemplateResult {
    const state = this.#state;
    return this.#dialog.render(state ? keyed(state.reading, this.#renderFields(state)) : nothing);
  }

  #update(state: FormState): void {
    this.#state = withResult(state);
    this.host.element.requestUpdate();
  }

  #renderFields(state: FormState): TemplateResult {
    const words = this.host.words();
    const { text, reading, clue, mode, result } = state;
    const asksForOrder = inventsHouses(state);
    const { facts = [], problem } = (!asksForOrder && result?.reading.clues[clue]) || {};
    const meant = facts.length > 0 ? result : undefined;
    const next = nextInDoubt(state);
    const modes = (['pick', 'write'] as const).map((each) =>
      button(words.modes[each], () => this.#update({ ...state, mode: each }), {
        pressed: each === mode,
      }),
    );
    const save = (): unknown => meant && this.#save(state, meant.text, next);
    return html`<strong id="form-title">${words.formTitle(clueNumber(state, clue))}</strong>
      <p class="offer">${reading.clues[clue].text}</p>
      <p class="aside">${words.meaningIsHidden}</p>
      <div class="toolbar">${modes}</div>
      ${mode === 'pick' ? this.#renderPickers(state) : sentenceField(words.sentenceLabel, state.sentence, (sentence) => this.#update({ ...state, sentence }), save, 'en')}
      ${
        asksForOrder
          ? html`<p>${words.whichOrder}</p>
              ${orderPicker(words, state.lists, UNPICKED, (by) => this.#update(comparedBy(state, by)))}`
          : nothing
      }
      <div class="stack footer">
        ${mode === 'pick' ? orderNotes(state, words).map((note) => html`<p class="warning" .textContent=${note}></p>`) : nothing}
        <p class="preview" aria-live="polite">
          ${meant ? html`<span class="aside typed">${words.readAs}</span> ${restatement(this.host, meant.reading, facts)}` : nothing}
          ${problem ? html`<span class="unread" lang="en" .textContent=${causeOf(problem)}></span>` : nothing}
          ${meant?.isFalse ? html`<span class="meaning unread">${words.meaningIsFalse}</span>` : nothing}
        </p>
        <div class="toolbar">
          ${button(next === undefined ? words.saveMeaning : words.saveAndNext, save, { primary: true, disabled: !meant })}
          ${reading.clues[clue].meaning ? button(words.removeMeaning, () => this.#save(state, withMeaning(text, clue, undefined))) : nothing}
          ${button(words.cancel, () => this.#dialog.close())}
        </div>
      </div>`;
  }

  #renderPickers(state: FormState): TemplateResult {
    const words = this.host.words();
    const { facts, joining } = state.picked;
    const pick = (change: Partial<PickedFacts>): void =>
      this.#update({ ...state, picked: { ...state.picked, ...change } });
    const blank: NumberedFact = { kind: 'same', values: [UNPICKED, UNPICKED] };
    const joinings = JOININGS.map((each) => [each, words.joinings[each]] as const);
    const rows = facts.map(
      (fact, index) =>
        html`<div class="toolbar fact" role="group" aria-label=${words.factLabel(index + 1)}>
          ${renderFactPicker(words, state.lists, fact, (changed) => pick({ facts: facts.with(index, changed) }))}
        </div>`,
    );
    const hasSeveral = facts.length > 1;
    const isGuess = !state.reading.clues[state.clue].facts?.length;
    return html`${isGuess ? html`<p>${words.picksAreGuessed}</p>` : nothing}
      ${hasSeveral ? picker(words.joiningLabel, joinings, joining, (joining) => pick({ joining })) : nothing}
      ${rows}
      <div class="toolbar">
        ${button(words.addFact, () => pick({ facts: [...facts, blank] }), { icon: Plus })}
        ${iconButton(words.removeFact, X, () => pick({ facts: facts.slice(0, -1) }), { disabled: !hasSeveral })}
      </div>`;
  }

  #save(state: FormState, text: string, next?: number): void {
    if (this.#dialog.save(state.text, text) && next !== undefined) void this.open(next);
  }
}

function orderNotes({ lists, picked }: FormState, words: Words): string[] {
  if (picked.facts.some(({ by }) => by === UNPICKED)) return [words.whichOrder];
  return newOrders(lists, picked).map(({ name, values }) =>
    words.becomesOrder(name, values.join(' < ')),
  );
}
