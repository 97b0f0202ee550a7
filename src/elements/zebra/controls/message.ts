import { html, nothing, type TemplateResult } from 'lit';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
import type { ValueLabels } from '../../../core/zebra/value-labels.js';
import { shownBeat } from '../../../play/shared/advice.js';
import { shownEnding, walkAction } from '../../../play/zebra/selectors.js';
import type { WalkStep, ZebraState, ZebraStore } from '../../../play/zebra/state.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import { button, iconButton } from '../../shared/button.js';
import { showPanel, solverButton } from '../../shared/game/buttons.js';
import { renderAdvice, renderWin, dailyPart } from '../../shared/game/messages.js';
import { unsavedNotice } from '../../shared/save-controller.js';
import { ownPicture } from '../own-picture.js';

/** What the game has to say, if anything: the solver's clue, advice, or the win. */
export function renderMessage(store: ZebraStore): unknown {
  const state = store.getState();
  const { panel, advice, walk, isWon, newPuzzles } = state;
  const words = wordsFor(state.language);
  if (panel === 'solver') return renderSolverMessage(store);
  if (advice) return renderAdvice(store, words, walk && walkButtons(store, walk));
  if (!isWon) return undefined;
  const start =
    newPuzzles &&
    ((): void => store.dispatch({ type: 'ask-new-puzzle', options: newPuzzles.options }));
  return renderWin(
    state,
    words,
    start ? button(words.newPuzzle, start, { primary: true }) : dailyPart('win', store, words),
    shownEnding(state),
    solverOffer(store),
    picturesIn(state.labels, shownEnding(state)),
  );
}

/** The author's pictures of the first values that the ending names, if there are any. */
function picturesIn(labels: ValueLabels, ending = ''): unknown {
  const spaced = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, ' ')
      .trim()} `;
  const pictures = labels.categories
    .flat()
    .filter((value) => spaced(ending).includes(spaced(labels.label(value))))
    .flatMap((value) => ownPicture(labels, value) ?? []);
  return pictures.length > 0
    ? html`<span class="emblem">${pictures.slice(0, 2)}</span>`
    : undefined;
}

/** How long the solver takes over the puzzle that the player has won, and the way to watch it. */
function solverOffer(store: ZebraStore): unknown {
  const { features, page, solverTime = '', language } = store.getState();
  if (!features.solver) return undefined;
  const words = wordsFor(language);
  return html`<span .textContent=${solverTime && words.solverTime(solverTime)}></span>
    ${page.hasView ? nothing : solverButton(store, words)}`;
}

/** The offer of today's puzzle, and the notice that saving has failed. */
export function renderNotes(store: ZebraStore): unknown {
  const { isWon, isUnsaved, history, language } = store.getState();
  return [
    isWon ? nothing : dailyPart('offer', store, wordsFor(language)),
    unsavedNotice(isUnsaved && history.moves.length > 0, language),
  ];
}

/** The clues that the advice speaks of, for where the list is out of sight. */
export function renderQuotes({ advice, puzzle }: ZebraState): unknown {
  const clues = shownBeat(advice)?.lights.clues ?? [];
  if (clues.length === 0) return nothing;
  return html`<div class="quotes box">
    ${clues.map((clue) => quote(clue, puzzle.clues[clue].text))}
  </div>`;
}

function quote(clue: number, text: string): TemplateResult {
  return html`<p class="quote">
    <b .textContent=${`${clue + 1}`}></b> <span .textContent=${text}></span>
  </p>`;
}

function renderSolverMessage(store: ZebraStore): TemplateResult {
  const { search, puzzle, language } = store.getState();
  const words = wordsFor(language);
  const { condition: clue } = search;
  return html`<div class="message box solver-message">
    ${clue === undefined ? html`<p class="quote">${words.solverAtWork}</p>` : quote(clue, puzzle.clues[clue].text)}
    ${button(words.hideSolver, () => showPanel(store, undefined), { primary: true, kind: 'way-back' })}
  </div>`;
}

function walkButtons(store: ZebraStore, { isPlaying }: WalkStep): TemplateResult[] {
  const state = store.getState();
  const words = wordsFor(state.language);
  const [back, forward] = [walkAction(state, -1), walkAction(state, 1)];
  const go = (action: typeof back) => (): void => {
    store.dispatch({ type: 'play-walk', isPlaying: false });
    if (action) store.dispatch(action);
  };
  const toggle = (): void => store.dispatch({ type: 'play-walk', isPlaying: !isPlaying });
  const canPause = isPlaying && forward;
  const onward = { kind: 'quiet', disabled: !forward };
  return [
    iconButton(words.previousStep, ChevronLeft, go(back), { kind: 'quiet', disabled: !back }),
    iconButton(canPause ? words.pause : words.play, canPause ? Pause : Play, toggle, onward),
    iconButton(words.next, ChevronRight, go(forward), onward),
  ];
}
