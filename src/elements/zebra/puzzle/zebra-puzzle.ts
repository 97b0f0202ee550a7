import { ContextProvider } from '@lit/context';
import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Difficulty } from '../../../core/shared/difficulty.js';
import { resolveSeed } from '../../../core/shared/random.js';
import { compactEncoding } from '../../../core/zebra/encodings/compact.js';
import { buildingPure } from '../../../core/zebra/encodings/pure.js';
import type { Topic, TopicName } from '../../../core/zebra/generate.js';
import { formatLink, isLinkFor, readLink } from '../../../core/zebra/link.js';
import type { Puzzle } from '../../../core/zebra/puzzle.js';
import type { Language } from '../../../core/zebra/wording/language.js';
import { addLanguage, languageFor } from '../../../core/zebra/wording/languages.js';
import { readSwitch, readText, type Switch } from '../../shared/attributes.js';
import type { Encodings } from '../../shared/cover-context.js';
import { winSentence } from '../../shared/game/controls.js';
import { GameElement } from '../../shared/game/game-element.js';
import { positionOf } from '../../shared/game/save.js';
import type { Action } from '../../shared/game/session.js';
import { afterPaint, inSlices } from '../../shared/slices.js';
import type { Source, SourceInputs } from '../../shared/source-element.js';
import { Width } from '../../shared/width.js';
import { Play, type Owner } from '../play/play.js';
import { addWords, type Words } from '../words/words.js';
import { zebraContext, type Dealer, type Table } from '../zebra-context.js';
import { deal, openData, openLinked, openRandom, openSeeded, openText } from './opening.js';
import type { Desk, Opened } from './opening.js';
import { renderAnswerPage, renderGame, renderSolver } from './page.js';
import { readWishes } from './wishes.js';
import { puzzleStyles } from './zebra-puzzle.styles.js';

/** The tables of a language: the sentences of clues and hints, and the words around them. */
export interface ZebraLanguage {
  readonly puzzle: Language;
  readonly game: Partial<Words>;
}

interface ZebraSitting extends Opened {
  readonly play: Play;
}

/**
 * A zebra puzzle. It owns the game, and draws all of it unless its children lay out the parts.
 * The puzzle comes from the first of `.puzzle`, `src`, `seed` and the content; else it is random.
 *
 * @tag zebra-puzzle
 * @attr {string} lang - `en` or `pt-BR`. Inherited from the page; changes the wording only.
 * @slot - A puzzle in English or JSON, a layout of the parts, or both.
 * @fires {CustomEvent<null>} puzzle-ready - A puzzle is shown, and `.current` has it.
 * @fires {CustomEvent<PuzzleMoveDetail>} puzzle-move - A move, an undo or a redo.
 * @fires {CustomEvent<PuzzleSolvedDetail>} puzzle-solved - The win, with `time` in ms, `moves` and `hints`.
 * @fires {CustomEvent<PuzzleErrorDetail>} puzzle-error - Bad input, with `message` and `problems`.
 * @csspart card - The box around the game. The parts of the four inner elements are passed on too.
 * @csspart header - The title, story and question.
 * @csspart title - The title.
 * @csspart error - The box that shows a fault.
 * @cssproperty --puzzle-surface - The background.
 * @cssproperty --puzzle-text - The text. Lines and panels are mixed from this and the background.
 * @cssproperty --puzzle-accent - Buttons, the focus ring and pencil marks.
 * @cssproperty --puzzle-good - A ✓, a chosen row, a win.
 * @cssproperty --puzzle-bad - A mistake, a backtrack, a fault.
 * @cssproperty --puzzle-notice - What a hint or a clue points at.
 * @cssproperty --puzzle-radius - The rounding of corners.
 * @cssproperty --puzzle-font - The font family.
 * @cssproperty --puzzle-color-scheme - `light` or `dark`. By default it follows the reader's system.
 */
export class ZebraPuzzle extends GameElement<ZebraSitting> {
  static override styles: CSSResultGroup = [GameElement.styles, puzzleStyles];

  /** The puzzle as data, or as text in English or JSON. */
  @property({ attribute: false }) puzzle?: Puzzle | string;
  /** Names a generated puzzle for good. `daily` is a new one each day, by UTC. */
  @property() seed?: string | number;
  /** The number of houses of a generated puzzle: 3 to 8, and 4 by default. */
  @property() houses?: number | string;
  /** The number of categories besides the houses: 2 to 8, and 4 by default. */
  @property() categories?: number | string;
  /** `easy`, `medium` (the default), `hard` or `expert`. */
  @property() difficulty?: Difficulty;
  /** `street` (the default), `mystery`, `market` or `space`; or a topic of your own, as data or JSON. */
  @property() topic?: TopicName | Topic | (string & {});
  /** `off` takes away Check. */
  @property() check?: Switch;
  /** `on` prints the answer on a second page. */
  @property({ attribute: 'print-answer' }) printAnswer?: Switch;
  /** Makes the puzzle a still figure, after this many steps of the reasoning or at its `end`. */
  @property({ attribute: 'start-at' }) startAt?: number | string;

  protected readonly gameName = 'zebra';

  @state() private showsSolver = false;
  @state() private readerWantsAnswer?: boolean;

  private readonly width = new Width(this);
  private switches = { check: true, printAnswer: false };
  private thinking = new AbortController();

  private readonly owner: Owner = {
    settings: this.settings,
    features: () => ({ ...this.features, check: this.switches.check }),
    isFigure: () => readText(this.startAt) !== undefined,
    litClue: () => this.litCondition,
    say: (text) => this.announce(text),
    sound: (effect) => this.playSound(effect),
    think: (work) => inSlices(work, this.thinking.signal).catch(() => undefined),
    redraw: () => this.requestUpdate(),
  };

  /** Adds a language or rewords one, for puzzles loaded from now on. */
  static override addLanguage(lang: string, { puzzle, game }: Partial<ZebraLanguage>): void {
    addLanguage(lang, puzzle ?? languageFor(lang));
    addWords(lang, game);
  }

  constructor() {
    super();
    const store = {
      subscribe: (listener: () => void) => this.changes.subscribe(listener),
      table: () => this.loaded && this.tableOf(this.loaded),
    };
    new ContextProvider(this, { context: zebraContext, initialValue: store });
  }

  /** The puzzle that is being shown. */
  get current(): Puzzle | undefined {
    return this.loaded?.puzzle;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.thinking = new AbortController();
    addEventListener('hashchange', this.onHashChange);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.thinking.abort();
    removeEventListener('hashchange', this.onHashChange);
  }

  /** `updateComplete`, and so `puzzle-ready`, also waits for the parts to show the puzzle. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    await this.loaded?.play.turns.allTaken();
    return isComplete;
  }

  protected override readAttributes(): void {
    super.readAttributes();
    this.switches = {
      check: readSwitch('check', this.check, true),
      printAnswer: readSwitch('print-answer', this.printAnswer, false),
    };
  }

  protected override sourceInputs(): SourceInputs {
    const { puzzle, seed, houses, categories, difficulty, topic, language } = this;
    const options = [seed, houses, categories, difficulty, topic, language, ...this.saveOptions];
    return { property: ['puzzle', puzzle], isNamed: readText(seed) !== undefined, options };
  }

  protected override async load(source: Source, signal: AbortSignal): Promise<ZebraSitting> {
    return this.seat(await this.open(source, this.desk(signal)));
  }

  protected override encode({ puzzle }: ZebraSitting, lang: string): Encodings {
    return {
      compact: () => compactEncoding(puzzle, { lang }),
      pure: () => buildingPure(puzzle, lang),
    };
  }

  protected override onPlay(action?: Action): void {
    if (!this.loaded) return;
    const { session, words, coach, speech, picture } = this.loaded.play;
    coach.dismiss();
    if (session.isWon && action) {
      this.announce(`${winSentence(session, words)} ${speech.street(picture)}`);
    } else if (action === 'undo' || action === 'redo') {
      const done = action === 'undo' ? words.undone : words.redone;
      this.announce(`${done} ${speech.streetTitle}: ${speech.tally(picture)}.`);
    }
  }

  protected override renderLoaded(sitting: ZebraSitting): TemplateResult {
    const { play, solver, printsAnswer } = this.tableOf(sitting);
    const showsSolver = solver?.isOn ?? false;
    const game =
      this.content.layout.length > 0
        ? html`<slot></slot>${showsSolver ? renderSolver() : nothing}`
        : renderGame(play, {
            width: this.width.pixels ?? 0,
            showsSolver,
            startAt: readText(this.startAt),
            difficulty: sitting.order?.difficulty,
          });
    return html`${game}${printsAnswer.isOn ? renderAnswerPage(play) : nothing}`;
  }

  private open(source: Source, desk: Desk): Promise<Opened> {
    switch (source.kind) {
      case 'data':
        return openData(desk, source.data);
      case 'text':
        return openText(desk, source);
      case 'named':
        return openSeeded(desk, { ...desk.wishes, seed: resolveSeed(readText(this.seed)) });
      case 'default': {
        const linked = readLink(location.hash, positionOf(this));
        return linked ? openLinked(desk, linked) : openRandom(desk);
      }
    }
  }

  private desk(signal: AbortSignal): Desk {
    const { language, loaded } = this;
    const { wishes, ownTopic } = readWishes(this);
    return {
      wishes,
      ownTopic,
      language,
      kept: loaded?.play.language === language ? undefined : loaded,
      placeKey: this.keyByPlace([wishes, ownTopic]),
      keyOf: (content) => this.keyByContent(content),
      run: (work) => this.run(work, signal),
      restore: (key, open) => this.restore(key, open),
    };
  }

  private seat(opened: Opened): ZebraSitting {
    const { puzzle, solution, session } = opened;
    return { ...opened, play: new Play(puzzle, solution, session, this.language, this.owner) };
  }

  private tableOf(sitting: ZebraSitting): Table {
    const printsAnswer = this.readerWantsAnswer ?? this.switches.printAnswer;
    const offersSolver = this.features.solver && !this.querySelector('exact-cover-view');
    const solver = { isOn: this.showsSolver, toggle: () => void this.toggleSolver() };
    return {
      play: sitting.play,
      dealer: this.dealerOf(sitting),
      solver: offersSolver ? solver : undefined,
      printsAnswer: { isOn: printsAnswer, toggle: () => (this.readerWantsAnswer = !printsAnswer) },
    };
  }

  private dealerOf({
    order,
    isReplaceable,
    hidesWork,
    session,
    most,
  }: ZebraSitting): Dealer | undefined {
    if (!order || !most || !isReplaceable) return undefined;
    return {
      order,
      most,
      wouldLoseWork: session.isUnderWay || Boolean(hidesWork),
      link: () => new URL(formatLink({ order }, positionOf(this)), location.href).href,
      deal: async (wishes) => {
        // Left in the address, the link would bring its puzzle back at the next reload.
        if (this.isLinkedTo) history.replaceState(history.state, '', location.href.split('#')[0]);
        await this.replace(async (signal) => this.seat(await deal(this.desk(signal), wishes)));
        this.announce(this.loaded?.play.words.newPuzzle ?? '');
        this.bringIntoSight('zebra-clues');
      },
    };
  }

  private async toggleSolver(): Promise<void> {
    this.showsSolver = !this.showsSolver;
    this.loaded?.play.coach.dismiss();
    await this.updateComplete;
    await this.renderRoot.querySelector('exact-cover-view')?.updateComplete;
    await afterPaint();
    this.bringIntoSight('exact-cover-view');
  }

  /** Only ever for what the player has just asked for, and only if it begins above the screen. */
  private bringIntoSight(tag: string): void {
    const part = this.renderRoot.querySelector(tag);
    if (part && part.getBoundingClientRect().top < 0) part.scrollIntoView();
  }

  private get isLinkedTo(): boolean {
    return isLinkFor(location.hash, positionOf(this));
  }

  private readonly onHashChange = (): void => {
    if (this.isLinkedTo) this.reload();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'zebra-puzzle': ZebraPuzzle;
  }
}
