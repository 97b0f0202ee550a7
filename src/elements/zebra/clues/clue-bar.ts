import { css, html, nothing, type TemplateResult } from 'lit';
import {
  Check,
  ChevronLeft,
  ChevronRight,
  CircleDashed,
  List,
  Strikethrough,
  TriangleAlert,
  X,
  type IconNode,
} from 'lucide';
import type { ClueState } from '../../../core/zebra/clue-state.js';
import { liveState } from '../../../play/zebra/selectors.js';
import type { ZebraStore } from '../../../play/zebra/state.js';
import { wordsFor, type Words } from '../../../language/zebra/game-words.js';
import { iconButton } from '../../shared/button.js';
import { showPanel } from '../../shared/game/buttons.js';
import { icon } from '../../shared/icon.js';

const STATE_ICONS: Record<ClueState, IconNode> = {
  open: CircleDashed,
  satisfied: Check,
  broken: TriangleAlert,
};

/** One clue, with the ways to the others. `opensList` is false where the list is in sight already. */
export function renderClueBar(store: ZebraStore, opensList: boolean): unknown {
  const state = store.getState();
  const { puzzle, board, chosenClue: clue = 0, panel, language } = state;
  const { length } = puzzle.clues;
  if (length === 0) return nothing;
  const words = wordsFor(language);
  const choose = (by: number) => (): void =>
    store.dispatch({ type: 'choose-clue', clue: (clue + by + length) % length });
  const isOpen = panel === 'clues';
  const toggleList = (): void => showPanel(store, isOpen ? undefined : 'clues');
  const isStruck = board.struck.has(clue);
  const live = liveState(state, clue);
  return html`<div
    class="clue-bar ${isStruck ? 'struck' : ''}"
    role="group"
    aria-label=${words.clueOf(clue + 1, length)}
  >
    ${opensList ? iconButton(words.allClues, isOpen ? X : List, toggleList, { kind: 'quiet list', expanded: isOpen }) : html`<span></span>`}
    ${iconButton(words.previousClue, ChevronLeft, choose(-1), { kind: 'quiet previous' })}
    <button type="button" class="clue ${live ?? ''}" @click=${choose(0)}>
      <b .textContent=${`${clue + 1}/${length}`}></b>
      <span class="text" .textContent=${puzzle.clues[clue].text}></span>
      ${live ? renderLiveState(live, words) : nothing}
    </button>
    ${iconButton(words.strikeClue, Strikethrough, () => store.dispatch({ type: 'strike', clue }), { kind: 'quiet strike', pressed: isStruck })}
    ${iconButton(words.nextClue, ChevronRight, choose(1), { kind: 'quiet next' })}
  </div>`;
}

export function renderLiveState(live: ClueState, words: Words): TemplateResult {
  return html`${icon(STATE_ICONS[live])}<span class="unseen">${words.clueStates[live]}</span>`;
}

export const clueBarStyles = css`
  .clue-bar {
    display: grid;
    grid-template: 1fr 1fr / auto minmax(0, 1fr) auto;
    grid-auto-flow: column;
    align-items: center;
    height: 100%;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--accent-soft);
  }

  @container (width >= 520px) {
    .clue-bar {
      grid-template: 100% / auto auto minmax(0, 1fr) auto auto;
      padding: 0 4px;
    }
  }

  .clue-bar .icon {
    vertical-align: text-bottom;
  }

  .clue {
    grid-row: 1 / -1;
    contain: size;
    height: 100%;
    padding: 0 4px;
    overflow-y: auto;
    font-size: 0.9375em;
    line-height: 1.2;
    text-align: left;
  }

  .clue b {
    margin-right: 0.2em;
    color: var(--accent);
    font-size: 0.85em;
  }

  .struck .text {
    color: var(--muted);
    text-decoration: line-through;
  }

  .clue.broken {
    color: var(--bad);
  }
`;
