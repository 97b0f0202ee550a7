import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { PuzzleText } from '../../../authoring/editor/amendments.js';
import { rewording } from '../../../authoring/editor/clue-edits.js';
import { button } from '../../shared/button.js';
import type { PanelHost } from '../panel-host.js';
import { FormDialog, sentenceField } from './form-dialog.js';
import { restatement } from './rows.js';

interface Rewording {
  readonly parsed: PuzzleText;
  readonly clue: number;
  sentence: string;
  isRefused?: boolean;
}

/** The dialog in which the author gives a clue their own words. Its meaning stays beside it. */
export class RewordForm {
  #state?: Rewording;
  readonly #dialog: FormDialog;

  constructor(private readonly host: PanelHost) {
    this.#dialog = new FormDialog(host, 'reword-title');
  }

  async open(parsed: PuzzleText, clue: number): Promise<void> {
    this.#state = { parsed, clue, sentence: parsed.clues[clue].text };
    await this.#dialog.open();
  }

  render(): TemplateResult {
    const state = this.#state;
    return this.#dialog.render(state ? keyed(state, this.#renderFields(state)) : nothing);
  }

  #renderFields(state: Rewording): TemplateResult {
    const { host } = this;
    const words = host.words();
    const { text, puzzle } = state.parsed;
    const save = async (): Promise<void> => {
      const changed = await host.run(
        rewording(text, state.clue, state.sentence, puzzle, { alwaysMeaning: true }),
      );
      if (changed) this.#dialog.save(text, changed);
      state.isRefused = !changed;
      host.element.requestUpdate();
    };
    return html`<strong id="reword-title">${words.rewordTitle}</strong>
      <p>
        <span class="aside typed">${words.mustMean}</span>
        ${restatement(host, puzzle, puzzle.clues[state.clue].facts)}
      </p>
      ${sentenceField(words.ownWords, state.sentence, (sentence) => (state.sentence = sentence), save)}
      <div class="stack footer">
        ${state.isRefused ? html`<p class="warning" role="alert">${words.notOneClue}</p>` : nothing}
        <div class="toolbar">
          ${button(words.saveMeaning, save, { primary: true })}
          ${button(words.cancel, () => this.#dialog.close())}
        </div>
      </div>`;
  }
}
