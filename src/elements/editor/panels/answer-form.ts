import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { answered, factsOfMarks, readingMarks } from '../../../authoring/editor/entered-answer.js';
import type { AnswerLists, Entered } from '../../../authoring/editor/entered-answer.js';
import { finish } from '../../../core/shared/work.js';
import { formatChecked } from '../../../core/zebra/checked-puzzle.js';
import type { Fact } from '../../../core/zebra/puzzle.js';
import { button } from '../../shared/button.js';
import type { ZebraPuzzle } from '../../zebra/puzzle/zebra-puzzle.js';
import type { PanelHost } from '../panel-host.js';
import { FormDialog } from './form-dialog.js';

interface AnswerState {
  /** The text that the form was opened on. */
  readonly text: string;
  readonly lists: AnswerLists;
  readonly mayBePartial: boolean;
  readonly entered: Entered;
}

/** The dialog in which the author marks their answer in the grid. It needs lists, and no clues. */
export class AnswerForm {
  #state?: AnswerState;
  readonly #dialog: FormDialog;

  constructor(private readonly host: PanelHost) {
    this.#dialog = new FormDialog(host, 'answer-title');
  }

  async open({ mayBePartial = false } = {}): Promise<void> {
    const { text = '', reading } = (await this.host.settled()) ?? {};
    if (!reading || reading.categories.length < 2) return;
    const { categories, street } = reading;
    this.#state = {
      text,
      lists: { categories, street },
      mayBePartial,
      entered: { status: 'partial', answer: [] },
    };
    await this.#dialog.open();
  }

  render(): TemplateResult {
    const state = this.#state;
    return this.#dialog.render(state ? keyed(state.lists, this.#renderFields(state)) : nothing);
  }

  #renderFields(state: AnswerState): TemplateResult {
    const { text, lists, mayBePartial, entered } = state;
    const words = this.host.words();
    const onMarks = (marks: readonly Fact[]): void => {
      this.#state = { ...state, entered: finish(readingMarks(lists, marks)) };
      this.host.element.requestUpdate();
    };
    const isEnough = entered.status === 'whole' || (mayBePartial && !!entered.answer?.length);
    const save = (): unknown =>
      entered.answer && this.#dialog.save(text, answered(text, entered.answer));
    return html`<strong id="answer-title">${words.answerTitle}</strong>
      <p class="aside">${words.answerNote} ${lists.street ? words.housesAreOptional : nothing}</p>
      ${answerGrid(lists, onMarks)}
      <div class="stack footer">
        <p aria-live="polite">
          ${mayBePartial && entered.status === 'partial' ? words.anyPart : words.entered[entered.status]}
        </p>
        <div class="toolbar">
          ${button(words.saveAnswer, save, { primary: true, disabled: !isEnough })}
          ${button(words.cancel, () => this.#dialog.close())}
        </div>
      </div>`;
  }
}

/** The game's own grid. With a clue that has no facts it plays as on paper, so nothing is judged. */
function answerGrid(lists: AnswerLists, onMarks: (marks: readonly Fact[]) => void): TemplateResult {
  const puzzle = formatChecked({ puzzle: { ...lists, clues: [{ text: '…', facts: [] }] } });
  const onMove = ({ currentTarget }: Event): void => {
    const { game } = currentTarget as ZebraPuzzle;
    if (game) onMarks(factsOfMarks(lists, (a, b) => game.markOf(a, b)));
  };
  return html`<zebra-puzzle save="off" .puzzle=${puzzle} @puzzle-move=${onMove}>
    <zebra-grid></zebra-grid>
  </zebra-puzzle>`;
}
