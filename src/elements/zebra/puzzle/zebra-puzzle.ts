import { ContextProvider } from '@lit/context';
import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Difficulty } from '../../../core/shared/difficulty.js';
import { isSame } from '../../../play/shared/save.js';
import type { PuzzleStorage } from '../../../play/shared/saved-record.js';
import { LIMITS, type Puzzle, type PuzzleInput } from '../../../core/zebra/puzzle.js';
import { judgedBy } from '../../../core/zebra/checked-puzzle.js';
import type { Board } from '../../../core/zebra/game.js';
import type { GameProgress } from '../../../play/shared/state.js';
import { changedMarks, publicGame, type ZebraGame } from '../../../play/zebra/public-game.js';
import type { ZebraAdvice, ZebraChange, ZebraStore } from '../../../play/zebra/state.js';
import { wordsFor } from '../../../language/zebra/game-words.js';
import type { Topic, TopicName } from '../../../language/topics/topic.js';
import type { Language } from '../../../language/zebra/language.js';
import type { ElementWords } from '../../../language/element-words.js';
import {
  readDifficulty,
  readSwitch,
  readText,
  type Switch,
} from '../../../play/shared/attributes.js';
import { button } from '../../shared/button.js';
import type { Encodings } from '../../shared/cover-context.js';
import { frameStyles } from '../../shared/frame.styles.js';
import { GameController } from '../../shared/game/game-controller.js';
import { gameStyles } from '../../shared/game/game.styles.js';
import { dailyPart } from '../../shared/game/messages.js';
import {
  loadGenerator,
  loadOwnWords,
  loadReader,
  loadWhodunnit,
  ownWords,
  whodunnit,
} from '../add-ons.js';
import { menu } from '../controls/panels.js';
import { Lazy } from '../../shared/lazy.js';
import { inSlices } from '../../shared/slices.js';
import { MANUAL_SLOTS, SourceController } from '../../shared/source-controller.js';
import type { Source, SourceInputs } from '../../shared/source-controller.js';
import { tableStyles } from '../../shared/table.js';
import { announce, Widget } from '../../shared/widget.js';
import { messageStyles } from '../controls/message.styles.js';
import { loadPictures } from '../value-pictures.js';
import { storeContext, zebraContext } from '../zebra-context.js';
import { renderAnswerTable } from './answer-table.js';
import { giveFeedback } from './feedback.js';
import { FrameController, renderSolver } from './frame-controller.js';
import { readGeneratorAttributes, type Asked } from '../../../play/zebra/generator-attributes.js';
import { layoutStyles } from './layout.styles.js';
import { LinkController } from './link-controller.js';
import { PuzzleOpener, type LoadedZebra } from '../../../play/zebra/opening.js';
import { renderFigure, renderHeader } from './page.js';
import { RewrittenContent } from './rewritten-content.js';
import { puzzleStyles } from './zebra-puzzle.styles.js';

/** The tables of a language: the sentences of clues and hints, and the words around them. */
export interface ZebraLanguage extends ElementWords {
  readonly puzzle?: Language;
}

const publicTexts = new Lazy(() => import('../../../core/zebra/public-text.js'));

/** With more clues than this, the printed list has smaller type. */
const MANY_CLUES = 18;

/**
 * A zebra puzzle. It owns the game, and draws all of it unless its children lay out the parts.
 * The puzzle comes from the first of `.puzzle`, `src`, `seed` and the content; else it is random.
 *
 * @tag zebra-puzzle
 * @attr {string} lang - `en`, `pt-BR`, `es` or `de`. Inherited from the page; changes the wording only.
 * @slot - A puzzle in English or JSON, a layout of the parts, or both. A part of your own stands under the game.
 * @fires {CustomEvent<null>} puzzle-ready - A puzzle is shown, and `.current` has it.
 * @fires {CustomEvent<PuzzleMoveDetail>} puzzle-move - A move, an undo or a redo, with the `marks` that changed.
 * @fires {CustomEvent<PuzzleHintDetail>} puzzle-hint - A hint begins, with the count of `hints`.
 * @fires {CustomEvent<PuzzleCheckDetail>} puzzle-check - Check was pressed, and found so many `mistakes`.
 * @fires {CustomEvent<PuzzleSolvedDetail>} puzzle-solved - The win, with `time` in ms, `moves` and `hints`.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - Bad input, with `message` and `problems`.
 * @fires {CustomEvent<PuzzleSaveErrorDetail>} puzzle-save-error - The storage has begun to refuse writes.
 * @csspart card - The box around the game. The parts of the four inner elements are passed on too.
 * @csspart header - The title, story and question.
 * @csspart title - The title.
 * @csspart advice - The box for a hint, the walk-through, or what Check found.
 * @csspart banner - The win.
 * @csspart panel - The menu, and whatever else opens in the board's place.
 * @csspart error - The box that shows a fault.
 * @cssproperty --puzzle-surface - The background.
 * @cssproperty --puzzle-text - The text. Lines and panels are mixed from this and the background.
 * @cssproperty --puzzle-accent - Buttons, the focus ring and pencil marks.
 * @cssproperty --puzzle-good - A ✓, a chosen row, a win.
 * @cssproperty --puzzle-bad - A mistake, a backtrack, a fault.
 * @cssproperty --puzzle-notice - What a hint or a clue points at.
 * @cssproperty --puzzle-radius - The rounding of corners.
 * @cssproperty --puzzle-font - The font family.
 * @cssproperty --puzzle-color-scheme - `light` or `dark`. By default it follows the page.
 * @cssproperty --puzzle-category-1 - The first category's colour. They go up to `--puzzle-category-9`.
 */
export class ZebraPuzzle extends Widget {
  static override shadowRootOptions = MANUAL_SLOTS;
  static override styles: CSSResultGroup = [
    Widget.styles,
    frameStyles,
    gameStyles,
    messageStyles,
    layoutStyles,
    tableStyles,
    puzzleStyles,
  ];

  /** The checked puzzle that `toHtml` writes. The property also takes data, and text in English or JSON. */
  @property() puzzle?: Puzzle | PuzzleInput | string;
  /** The address of a file to show. */
  @property() src?: string;
  /** Names a generated puzzle for good. `daily` is a new one each day. */
  @property() seed?: string | number;
  /** Where the day of a daily puzzle begins: `local`, or a name such as `Europe/Lisbon`. UTC by default. */
  @property() timezone?: string;
  /** The number of houses of a generated puzzle: 3 to 8, and 4 by default. */
  @property() houses?: number | string;
  /** The number of categories besides the houses: 2 to 8, and 4 by default. */
  @property() categories?: number | string;
  /** `easy`, `medium` (the default), `hard` or `expert`; for a daily puzzle also `weekly`. */
  @property() difficulty?: Difficulty | 'weekly';
  /** `street` (the default), `mystery`, `market`, `space` or `whodunnit`; or a topic of your own, as data or JSON. */
  @property() topic?: TopicName | Topic | (string & {});
  /** `off` takes away Check. */
  @property() check?: Switch;
  /** `off` takes away the hints. */
  @property() hints?: Switch;
  /** `off` takes away "Show solver". */
  @property() solver?: Switch;
  /** `on` gives sound effects and a tune, each with its own mute. */
  @property() sound?: Switch;
  /** `on` prints the answer on a second page. */
  @property({ attribute: 'print-answer' }) printAnswer?: Switch;
  /** Makes the puzzle a still figure, after this many steps of the reasoning or at its `end`. */
  @property({ attribute: 'start-at' }) startAt?: number | string;
  /** `off` keeps nothing between visits. */
  @property() save?: Switch;
  /** Names the save of a random puzzle, in place of its page and position. */
  @property({ attribute: 'save-key' }) saveKey?: string;
  /** Keeps progress and settings in place of `localStorage`. */
  @property({ attribute: false }) storage?: PuzzleStorage;

  readonly #source: SourceController<LoadedZebra> = new SourceController(this, {
    limit: LIMITS.bytes,
    shownOf: (text) => this.#publicPartOf(text),
    inputs: () => this.#readAttributes(),
    load: async (source, signal) => {
      const open = async (source: Source): Promise<LoadedZebra> =>
        this.#open(source, await this.#opener(signal));
      return open(await this.#rewritten.sourceToOpen(source, this.#source.loaded, open));
    },
    onLoad: (loaded) => this.#onLoad(loaded),
  });
  readonly #controller: GameController<LoadedZebra> = new GameController(this, {
    name: 'zebra',
    noLights: {},
    findHint,
    moved: ({ store }, { before, after }) => {
      const [from, to] = [before, after].map(({ board }) => (board as Board).marks);
      return { marks: changedMarks(store.getState().puzzle, from, to) };
    },
    loadMenu: () => menu.load(),
    loadEncoder,
    reload: () => this.#source.reload(),
  });
  readonly #link = new LinkController(this, () => this.#source.reload());
  readonly #rewritten = new RewrittenContent();
  readonly #frame = new FrameController(this, () => this.#store);
  readonly #walk = new Lazy(async () => {
    const { WalkController } = await import('./walk-controller.js');
    return new WalkController(this, () => this.#store);
  });
  readonly #storeProvider = new ContextProvider(this, { context: storeContext });
  readonly #gameProvider = new ContextProvider(this, { context: zebraContext });
  /** The store for which the clues' logic has been asked. */
  #withClueLogic?: ZebraStore;

  /** Adds a language or rewords one. `puzzle` is for the puzzles that are loaded from now on. */
  static override addLanguage(lang: string, { puzzle, ...words }: ZebraLanguage): void {
    if (puzzle) addPuzzleLanguage(lang, puzzle);
    super.addLanguage(lang, words);
  }

  /** The puzzle that is being shown. */
  get current(): Puzzle | undefined {
    return this.#store?.getState().puzzle;
  }

  /** The game that is being shown, for a page to read and play. Each puzzle has its own. */
  get game(): ZebraGame | undefined {
    return this.#gameProvider.value;
  }

  /** How far the player has come: `solved`, `time` in ms, `moves` and `hints`. */
  get progress(): GameProgress {
    return this.#controller.progress;
  }

  protected override renderInside(): unknown {
    const newPuzzle = button(wordsFor(this.language).newPuzzle, () => this.#link.leave(), {
      primary: true,
    });
    const isLinkAtFault =
      this.#link.isInAddress && this.#source.error?.problems[0].place === 'the link';
    return this.#source.render(
      (loaded) => this.#renderGame(loaded),
      isLinkAtFault ? newPuzzle : nothing,
    );
  }

  get #store(): ZebraStore | undefined {
    return this.#source.loaded?.store;
  }

  #renderGame({ store, options }: LoadedZebra): TemplateResult {
    const state = store.getState();
    const { labels, solution, printsAnswer = state.page.printAnswer } = state;
    const words = wordsFor(this.language);
    const answer =
      printsAnswer && solution ? renderAnswerTable(labels, solution, words.answer) : nothing;
    if (this.#source.content.hasOurParts) {
      return html`<slot></slot>${state.panel === 'solver' ? renderSolver() : nothing}${answer}`;
    }
    const header = renderHeader(state, options?.difficulty, dailyPart('date', store, words));
    const startAt = readText(this.startAt);
    if (startAt) return html`${renderFigure(header, startAt)}${answer}`;
    const isLong = state.puzzle.clues.length > MANY_CLUES;
    return html`<div class="card framed ${isLong ? 'long' : ''}" part="card">
        ${header}${this.#frame.render(store)}
      </div>
      <slot></slot>${answer}`;
  }

  /** Nothing, until the code has come that takes the answer out. */
  #publicPartOf(text: string): string {
    if (publicTexts.module) return publicTexts.module.publicText(text);
    publicTexts.load().then(
      () => this.requestUpdate(),
      () => undefined,
    );
    return '';
  }

  #readAttributes(): SourceInputs {
    const { puzzle, seed, houses, categories, difficulty, topic, language } = this;
    const state = this.#store?.getState();
    const printAnswer = readSwitch('print-answer', this.printAnswer, false);
    const page = {
      check: readSwitch('check', this.check, true) && !(state && judgedBy(state) === 'nothing'),
      printAnswer,
      // An author who takes away the solver does not want the answer to be one tap away on paper.
      offersAnswer: printAnswer || readSwitch('solver', this.solver, true),
      isFigure: readText(this.startAt) !== undefined,
      hasView: this.querySelector('exact-cover-view') !== null,
    };
    if (!isSame(page, state?.page)) this.#store?.dispatch({ type: 'update', with: { page } });
    const options = [
      seed,
      houses,
      categories,
      difficulty,
      topic,
      language,
      ...this.#controller.readAttributes(),
    ];
    return { property: ['puzzle', puzzle], isNamed: readText(seed) !== undefined, options };
  }

  async #opener(signal: AbortSignal): Promise<PuzzleOpener> {
    const asked = await readGeneratorAttributes(this, loadOwnWords);
    return new PuzzleOpener(asked, this.language, this.#controller.saves, {
      run: (work) => this.#source.run(work, signal),
      loadReader,
      loadGenerator,
      loadWhodunnit,
      loadPictures,
    });
  }

  #open(source: Source, opener: PuzzleOpener): Promise<LoadedZebra> {
    switch (source.kind) {
      case 'data':
        return opener.data(source.data);
      case 'text':
        return opener.text(source);
      case 'named': {
        const difficulty = readDifficulty(this.difficulty, this.seed);
        return this.#controller.openSeed(
          readText(this.seed) ?? '',
          opener.asked,
          difficulty,
          opener.seeded,
        );
      }
      case 'default': {
        const linked = this.#link.read();
        return linked ? opener.linked(linked) : opener.random();
      }
    }
  }

  #onLoad(loaded: LoadedZebra | undefined): void {
    const fillsWindow = this.#storeProvider.value?.getState().fillsWindow ?? false;
    this.#controller.open(loaded);
    loaded?.store.dispatch({ type: 'update', with: { fillsWindow } });
    loaded?.store.subscribe((change) => this.#onChange(loaded, change));
    this.#storeProvider.setValue(loaded?.store);
    this.#gameProvider.setValue(loaded && publicGame(loaded.store, inSlices));
    if (loaded) this.#loadClueLogic(loaded.store);
  }

  #onChange(loaded: LoadedZebra, change: ZebraChange): void {
    const { store, options } = loaded;
    const { action } = change;
    this.#loadClueLogic(store);
    giveFeedback(this, this.#controller.sound, change);
    this.#frame.onChange(store, change);
    if (action.type === 'ask-walk') {
      this.#controller
        .waitFor(
          store,
          'hint',
          this.#walk.load().then((walk) => walk.goTo(store, action.step)),
        )
        .catch((error) => this.#controller.hints.fail(store, error));
    }
    if (action.type === 'ask-link' && options)
      void menu.module?.copyLink(this, store, this.#link.fragmentOf(options));
    if (action.type === 'ask-new-puzzle') void this.#startNew(loaded, action.options);
  }

  #loadClueLogic(store: ZebraStore): void {
    const { settings, search, puzzle, history } = store.getState();
    const needsEnding = puzzle.question && !puzzle.ending && history.played > 0;
    if (this.#withClueLogic === store || !(settings['live-clues'] || search.rows || needsEnding))
      return;
    this.#withClueLogic = store;
    this.#controller.waitFor(store, undefined, import('../../../play/zebra/clue-logic.js')).then(
      (clueLogic) => store.dispatch({ type: 'update', with: { clueLogic } }),
      (error) => this.#controller.hints.fail(store, error),
    );
  }

  async #startNew(shown: LoadedZebra, options: Asked['options']): Promise<void> {
    // A site may have zebra-puzzle.js without whodunnit.js. The game in hand then stays.
    if (options.topic === 'whodunnit' && !(await whodunnit.load().catch(() => undefined)))
      return this.#controller.hints.sayNotLoaded(shown.store);
    await this.#source.replace(async (signal) => {
      const next = await (await this.#opener(signal)).next(options, shown);
      // The address must bring this puzzle back at the next reload.
      this.#link.setAddress(next.savedPuzzle ? undefined : next.options);
      return next;
    });
    const { title, story, question } = this.current ?? {};
    announce(
      this,
      [wordsFor(this.language).newPuzzle, title, story, question].filter(Boolean).join('\n'),
    );
  }
}

async function findHint({ store }: LoadedZebra, signal: AbortSignal): Promise<ZebraAdvice> {
  const state = store.getState();
  const { adviceFor } = await import('../../../play/zebra/reasoning.js');
  return inSlices(adviceFor(state), signal);
}

async function loadEncoder(): Promise<(game: LoadedZebra, lang: string) => Encodings> {
  const { compactEncoding, buildingPure } = await import('../../../language/zebra/encodings.js');
  return ({ store }, lang) => ({
    compact: () => compactEncoding(store.getState().puzzle, { lang }),
    pure: () => buildingPure(store.getState().puzzle, lang),
  });
}

function addPuzzleLanguage(lang: string, language: Language): void {
  if (ownWords.module) ownWords.module.addLanguage(lang, language);
  else void loadOwnWords().then(({ addLanguage }) => addLanguage(lang, language));
}
