import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { Plus, X } from 'lucide';
import { clueNumber } from '../../../authoring/editor/findings.js';
import {
  formFor,
  nextInDoubt,
  withResult,
  type FormState,
} from '../../../authoring/editor/form-state.js';
import { JOININGS, UNPICKED, type PickedFacts } from '../../../authoring/editor/picked-facts.js';
import type { NumberedFact } from '../../../core/zebra/puzzle.js';
import { withMeaning } from '../../../authoring/reader/index.js';
import { button, iconButton } from '../../shared/button.js';
import { picker } from '../../shared/fields.js';
import type { PanelHost } from '../panel-host.js';
import { renderFactPicker } from './fact-picker.js';
import { restatement } from './rows.js';

/** The dialog in which the author says what a clue means, by picking or in a plain sentence. */
export class MeaningForm {
  private state?: FormState;
  private readonly dialog = createRef<HTMLDialogElement>();

  constructor(private readonly host: PanelHost) {}

  async open(clue: number): Promise<void> {
    const state = formFor(this.host.text(), clue, this.state?.mode ?? 'pick');
    if (!state) return;
    this.state = state;
    this.host.element.requestUpdate();
    await this.host.element.updateComplete;
    this.dialog.value?.showModal();
  }

  render(): TemplateResult {
    const { state } = this;
    return html`<dialog ${ref(this.dialog)} aria-labelledby="form-title" @keydown=${keepEscape}>
      <div class="stack">${state ? keyed(state.reading, this.renderFields(state)) : nothing}</div>
    </dialog>`;
  }

  private update(state: FormState): void {
    this.state = withResult(state);
    this.host.element.requestUpdate();
  }

  private renderFields(state: FormState): TemplateResult {
    const words = this.host.words();
    const { text, reading, clue, mode, result } = state;
    const { facts, problem } = result?.reading.clues[clue] ?? {};
    const next = nextInDoubt(state);
    const modes = (['pick', 'write'] as const).map((each) =>
      button(words.modes[each], () => this.update({ ...state, mode: each }), {
        pressed: each === mode,
      }),
    );
    const save = (): unknown => result && facts && this.save(state, result.text, next);
    return html`<strong id="form-title">${words.formTitle(clueNumber(state, clue))}</strong>
      <p class="offer">${reading.clues[clue].text}</p>
      <p class="aside">${words.meaningIsHidden}</p>
      <div class="toolbar">${modes}</div>
      ${mode === 'pick' ? this.renderPickers(state) : this.renderSentence(state, save)}
      <div class="stack footer">
        <p class="preview" aria-live="polite">
          ${result && facts ? html`<span class="aside typed">${words.readAs}</span> ${restatement(this.host, result.reading, facts)}` : nothing}
          ${problem ? html`<span class="unread" lang="en" .textContent=${problem.cause}></span>` : nothing}
        </p>
        <div class="toolbar">
          ${button(next < 0 ? words.saveMeaning : words.saveAndNext, save, { primary: true, disabled: !facts })}
          ${reading.clues[clue].meaning ? button(words.removeMeaning, () => this.save(state, withMeaning(text, clue, undefined), -1)) : nothing}
          ${button(words.cancel, () => this.dialog.value?.close())}
        </div>
      </div>`;
  }

  private renderPickers(state: FormState): TemplateResult {
    const words = this.host.words();
    const { facts, joining } = state.picked;
    const pick = (change: Partial<PickedFacts>): void =>
      this.update({ ...state, picked: { ...state.picked, ...change } });
    const blank: NumberedFact = { kind: 'same', values: [UNPICKED, UNPICKED] };
    const joinings = JOININGS.map((each) => [each, words.joinings[each]] as const);
    const rows = facts.map(
      (fact, index) =>
        html`<div class="toolbar fact" role="group" aria-label=${words.factLabel(index + 1)}>
          ${renderFactPicker(words, state.lists, fact, (changed) => pick({ facts: facts.with(index, changed) }))}
        </div>`,
    );
    const hasSeveral = facts.length > 1;
    const isGuess = !state.reading.clues[state.clue].facts;
    return html`${isGuess ? html`<p>${words.picksAreGuessed}</p>` : nothing}
      ${hasSeveral ? picker(words.joiningLabel, joinings, joining, (joining) => pick({ joining })) : nothing}
      ${rows}
      <div class="toolbar">
        ${button(words.addFact, () => pick({ facts: [...facts, blank] }), { icon: Plus })}
        ${iconButton(words.removeFact, X, () => pick({ facts: facts.slice(0, -1) }), { disabled: !hasSeveral })}
      </div>`;
  }

  private renderSentence(state: FormState, save: () => void): TemplateResult {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.isComposing) return;
      // The focus moves, and the key would go on to the text or to a button.
      event.preventDefault();
      save();
    };
    return html`<label class="picker wide">
      ${this.host.words().sentenceLabel}
      <input
        class="box"
        lang="en"
        autocomplete="off"
        .value=${state.sentence}
        @input=${({ target }: { target: HTMLInputElement }) => this.update({ ...state, sentence: target.value })}
        @keydown=${onKey}
      />
    </label>`;
  }

  private save(state: FormState, text: string, next: number): void {
    // The text box is inert until the dialog has closed.
    this.dialog.value?.close();
    // Another tab has changed the text meanwhile, and its change must not be written over.
    if (state.text !== this.host.text()) return this.host.say(this.host.words().changedElsewhere);
    this.host.rewrite(text);
    if (next >= 0) void this.open(next);
  }
}

/** It closes the dialog, and must not also close a menu or a slide of the page. */
function keepEscape(event: KeyboardEvent): void {
  if (event.key === 'Escape') event.stopPropagation();
}
