import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Check, CircleDashed, Strikethrough, TriangleAlert, type IconNode } from 'lucide';
import type { ClueState } from '../../../core/zebra/clue-state.js';
import { lightsOf, liveState } from '../../../play/zebra/selectors.js';
import type { ZebraChange, ZebraStore } from '../../../play/zebra/state.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { nextFrame } from '../../shared/frames.js';
import { icon } from '../../shared/icon.js';
import { plainKey } from '../../shared/keys.js';
import { Widget } from '../../shared/widget.js';
import { isTouch } from '../layout/grid-fit.js';
import { PartController } from '../part-controller.js';
import { partStyles } from '../part.styles.js';
import { storyStyles } from '../puzzle/story.styles.js';
import { scrollWithin } from '../scroll-within.js';
import { cluesStyles } from './zebra-clues.styles.js';

const STATE_ICONS: Record<ClueState, IconNode> = {
  open: CircleDashed,
  satisfied: Check,
  broken: TriangleAlert,
};

/**
 * The clues of a zebra puzzle. Pointing at one lights its values, and a click strikes it through.
 * A finger points with its first tap, and strikes with its second.
 *
 * @tag zebra-clues
 * @csspart list - The list. Give it a `max-height` and it scrolls, following the lit clue.
 * @csspart clue - Each clue.
 */
export class ZebraClues extends Widget {
  static override styles: CSSResultGroup = [Widget.styles, partStyles, cluesStyles, storyStyles];

  /** The id of the `<zebra-puzzle>` to show, if this element is not inside it. */
  @property() for?: string;

  /** The list is one tab stop, and this is it. */
  @state() private cursor = 0;
  /** Set by a game whose header has no room for its story. It stands before the first clue. */
  @state() private preface?: readonly unknown[];

  readonly #game = new PartController(this, (change) => this.#onChange(change));
  #drawn?: ZebraStore;

  protected override renderInside(): unknown {
    return this.#game.render((store) => this.#renderList(store));
  }

  /** A new puzzle's list starts at its top. */
  protected override updated(): void {
    const { store } = this.#game;
    if (this.#drawn && store !== this.#drawn) this.renderRoot.querySelector('ol')?.scrollTo(0, 0);
    this.#drawn = store;
  }

  #renderList(store: ZebraStore): TemplateResult {
    const state = store.getState();
    const { puzzle, board, chosenClue, language } = state;
    const words = wordsFor(language);
    const lit = lightsOf(state).clues ?? [];
    const cursor = Math.min(this.cursor, puzzle.clues.length - 1);
    const clues = puzzle.clues.map((_, clue) => {
      const light = lit.includes(clue) ? 'lit' : clue === chosenClue ? 'chosen' : '';
      const look = [
        board.struck.has(clue),
        light,
        clue === cursor,
        liveState(state, clue),
      ] as const;
      return guard([store, words, ...look], () => this.#renderClue(store, clue, ...look));
    });
    return html`<p class="heading">
        <strong id="title">${words.clues}</strong
        ><span .textContent=${words.clueCount(clues.length)}></span>
      </p>
      <ol part="list" aria-labelledby="title" aria-describedby="keys">
        ${this.preface?.length ? html`<li class="preface screen-only">${this.preface}</li>` : nothing}
        ${clues}
      </ol>
      <p id="keys" hidden>${words.clueKeys}</p>`;
  }

  #renderClue(
    store: ZebraStore,
    clue: number,
    isStruck: boolean,
    light: string,
    isCursor: boolean,
    live: ClueState | undefined,
  ): TemplateResult {
    const { puzzle, language } = store.getState();
    const point = (): void => store.dispatch({ type: 'point-at-clue', clue });
    const stopPointing = (): void => store.dispatch({ type: 'point-at-clue', clue: undefined });
    const press = ({ detail }: MouseEvent): void => {
      const isPointing = isTouch() && detail > 0 && store.getState().chosenClue !== clue;
      store.dispatch({ type: isPointing ? 'choose-clue' : 'strike', clue });
    };
    return html`<li>
      <button
        type="button"
        part="clue"
        class="${light} ${live ?? ''}"
        aria-pressed=${isStruck}
        tabindex=${isCursor ? 0 : -1}
        @click=${press}
        @keydown=${(event: KeyboardEvent) => this.#onKey(event, store, clue)}
        @pointerenter=${point}
        @pointerleave=${stopPointing}
        @focus=${() => ((this.cursor = clue), point())}
        @blur=${stopPointing}
      >
        <span class="number">${clue + 1}</span>
        <span class="text" .textContent=${puzzle.clues[clue].text}></span>
        ${light === 'chosen' && isTouch() ? html`<span class="strike">${icon(Strikethrough)}</span>` : nothing}
        ${live ? html`${icon(STATE_ICONS[live])}<span class="unseen">${wordsFor(language).clueStates[live]}</span>` : nothing}
      </button>
    </li>`;
  }

  async #onChange({ action, before, after }: ZebraChange): Promise<void> {
    if (action.type === 'choose-clue') this.cursor = action.clue;
    if (action.type === 'ask-focus' && action.part === 'clues') {
      await this.updateComplete;
      return this.#clueButton(this.cursor)?.focus();
    }
    const [was, now] = [before, after].map((state) => lightsOf(state).clues?.[0]);
    // Each beat of a hint can change how much room the list has.
    if (now === undefined || (now === was && after.advice === before.advice)) return;
    await nextFrame();
    scrollWithin(this.renderRoot.querySelector('ol'), this.#clueButton(now));
  }

  #onKey(event: KeyboardEvent, store: ZebraStore, clue: number): void {
    const key = plainKey(event) ?? '';
    const last = store.getState().puzzle.clues.length - 1;
    const moves: Partial<Record<string, number>> = {
      ArrowUp: clue - 1,
      ArrowDown: clue + 1,
      Home: 0,
      End: last,
    };
    const next = moves[key];
    if (next !== undefined) this.#clueButton(next)?.focus();
    else if (key === 'c') store.dispatch({ type: 'ask-focus', part: 'grid' });
    else return;
    event.preventDefault();
  }

  #clueButton(clue: number): HTMLElement | undefined {
    return this.renderRoot.querySelectorAll('button')[clue];
  }
}
