import type { ReactiveController, ReactiveElement } from 'lit';
import type { MatrixLine } from '../../core/exact-cover/timeline/choosing.js';
import { narrate, type Cite } from '../../language/exact-cover/narration.js';
import { toneOf } from './drawing/colors.js';
import type { ViewModel } from './view-model.js';

interface Piece {
  readonly text: string;
  readonly line?: MatrixLine;
  readonly tone?: string;
}

/** Says what the last step did, with each name in the colour of its row or column. */
export class SentenceController implements ReactiveController {
  text = '';

  #pieces: readonly Piece[] = [];
  #drawn?: { readonly box: Element; readonly key: string };

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  write(model: ViewModel): void {
    const { timeline, parts, words, subject, state, extension } = model;
    // Each name goes through the wording as its number, between two characters that no wording has.
    const names: Piece[] = [];
    const cite: Cite = (text, line) =>
      `\uffff${names.push({ text, line, tone: toneOf(timeline.step, parts, timeline.problem, line) }) - 1}\uffff`;
    const pieces = (
      extension?.sentence(model, cite) ??
      narrate(timeline, parts, { words, cite, conditionName: subject.conditionName })
    )
      .split('\uffff')
      .map((text, i) => (i % 2 && names[+text]) || { text });
    this.text = pieces.map(({ text }) => text).join('');
    this.#pieces = state.refusal ? [{ text: state.refusal }] : pieces;
  }

  /** The nodes are not Lit's, since a page translator would take them from it. */
  hostUpdated(): void {
    const box = this.host.renderRoot.querySelector('.sentence');
    const key = JSON.stringify(this.#pieces);
    if (!box || (box === this.#drawn?.box && key === this.#drawn.key)) return;
    this.#drawn = { box, key };
    const nodes = this.#pieces.map(({ text, line, tone }) => {
      if (!line) return text;
      const name = document.createElement('b');
      name.append(text);
      Object.assign(name.dataset, { [line.kind]: line.index, tone });
      return name;
    });
    box.replaceChildren(...nodes);
  }
}
