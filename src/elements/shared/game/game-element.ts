import { ContextProvider } from '@lit/context';
import type { PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { fingerprint } from '../../../core/shared/hash.js';
import { readSwitch, readText, type Switch } from '../attributes.js';
import { coverContext, type CoverStore, type Encodings } from '../cover-context.js';
import { SourceElement } from '../source-element.js';
import { Store } from '../store.js';
import { asSave, placeOf, type Save } from './save.js';
import type { Action, Session } from './session.js';
import { Settings } from './settings.js';
import { Shelf, type PuzzleStorage } from './shelf.js';
import { playEffect, setTune, type Effect } from './sound.js';

/** What a game's `load` returns. */
export interface Sitting {
  readonly session: Session<unknown, unknown>;
  /** From `keyByContent` or `keyByPlace`. */
  readonly key: string;
  /** The puzzle as JSON data, to be saved with the moves where the key does not name it. */
  readonly savedPuzzle?: unknown;
}

/** What the author allows. */
export interface Features {
  readonly sound: boolean;
  readonly hints: boolean;
  readonly solver: boolean;
}

/** The part of a game element that is the same for every game: saves, clock, sound and events. */
export abstract class GameElement<Loaded extends Sitting> extends SourceElement<Loaded> {
  /** `on` gives sound effects and a tune, each with its own mute. */
  @property() sound?: Switch;
  /** `off` keeps nothing between visits. */
  @property() save?: Switch;
  /** Names the save of a random puzzle, in place of its page and position. */
  @property({ attribute: 'save-key' }) saveKey?: string;
  /** `off` takes away "Show solver". */
  @property() solver?: Switch;
  /** `off` takes away the hints. */
  @property() hints?: Switch;
  /** Keeps progress and settings in place of `localStorage`. */
  @property({ attribute: false }) storage?: PuzzleStorage;

  protected abstract readonly gameName: string;
  /** Notified of every change, for the parts and views that follow this game. */
  protected readonly changes = new Store();
  protected readonly shelf = new Shelf(() =>
    readSwitch('save', this.save, true) ? (this.storage ?? localStorage) : undefined,
  );
  protected readonly settings = new Settings(this.shelf, () => this.requestUpdate());
  protected features: Features = { sound: false, hints: true, solver: true };
  /** The clue or rule that a solver view is working on. */
  protected litCondition?: number;

  private sitting?: Loaded;
  private encodingsFor?: { sitting: Loaded; language: string; encodings: Encodings };
  private hasBeenTouched = false;
  private hasMoved = false;

  constructor() {
    super();
    const state = { encodings: () => this.encodings, time: () => this.sitting?.session.clock.time };
    const cover: CoverStore = {
      subscribe: (listener) => this.changes.subscribe(listener),
      get encodings() {
        return state.encodings();
      },
      get playerTime() {
        return state.time() ?? 0;
      },
      light: (condition) => {
        if (condition !== this.litCondition) this.requestUpdate();
        this.litCondition = condition;
      },
    };
    new ContextProvider(this, { context: coverContext, initialValue: cover });
  }

  protected abstract encode(sitting: Loaded, language: string): Encodings;

  /** Called after each move, undo and redo, and with no action when a save from elsewhere came in. */
  protected abstract onPlay(action?: Action): void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.shelf.open();
    for (const type of ['click', 'keydown']) this.addEventListener(type, this.onTouch);
    document.addEventListener('visibilitychange', this.onPresence);
    addEventListener('pagehide', this.onPresence);
    this.onPresence();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.shelf.close();
    document.removeEventListener('visibilitychange', this.onPresence);
    removeEventListener('pagehide', this.onPresence);
    this.onPresence();
  }

  /** Put these among `sourceInputs().options`: with another storage, there is another save. */
  protected get saveOptions(): unknown[] {
    return [this.storage, this.saveKey];
  }

  /** The key of a puzzle that the author chose. It follows the puzzle from page to page. */
  protected keyByContent(content: unknown): string {
    return `${this.gameName}:${fingerprint(content)}`;
  }

  /** The key of a random puzzle, made with these options. */
  protected keyByPlace(options: unknown): string {
    return `${this.gameName}:${readText(this.saveKey) ?? placeOf(this)}:${fingerprint(options)}`;
  }

  /**
   * Hands the save under `key` to `open`. If there is none, or `open` cannot use it (it returns
   * nothing, or throws), the result is `undefined`; a save that was of no use is set aside.
   */
  protected async restore<Opened>(
    key: string,
    open: (save: Save) => Opened | undefined | false,
  ): Promise<Opened | undefined> {
    const [data] = await Promise.all([this.shelf.read(key), this.settings.load()]);
    if (data === undefined) return undefined;
    try {
      const save = asSave(data);
      const opened = save?.game === this.gameName && open(save);
      if (opened) return opened;
    } catch {
      // Set aside below, like any other save that cannot be read.
    }
    this.shelf.write(`${key}:unreadable`, data);
    return undefined;
  }

  protected playSound(effect: Effect): void {
    if (this.features.sound && this.settings.isOn('effects')) playEffect(effect);
  }

  protected override readAttributes(): void {
    readSwitch('save', this.save, true);
    this.features = {
      sound: readSwitch('sound', this.sound, false),
      hints: readSwitch('hints', this.hints, true),
      solver: readSwitch('solver', this.solver, true),
    };
  }

  protected override onLoad(sitting: Loaded | undefined): void {
    if (this.sitting) {
      if (this.hasMoved && this.sitting.key !== sitting?.key) this.writeSave();
      this.sitting.session.onChange = undefined;
      this.shelf.watch(this.sitting.key, undefined);
    }
    this.sitting = sitting;
    this.hasMoved = false;
    this.litCondition = undefined;
    if (!sitting) return;
    sitting.session.onChange = (action) => this.onSession(sitting.session, action);
    this.shelf.watch(sitting.key, (data) => this.onSaveElsewhere(sitting, asSave(data)));
    if (sitting.savedPuzzle) this.writeSave();
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    this.tuneIn();
    this.changes.notify();
  }

  private get encodings(): Encodings | undefined {
    const { sitting, language, encodingsFor: last } = this;
    if (!sitting) return undefined;
    if (last?.sitting === sitting && last.language === language) return last.encodings;
    this.encodingsFor = { sitting, language, encodings: this.encode(sitting, language) };
    return this.encodingsFor.encodings;
  }

  private onSession(session: Loaded['session'], action?: Action): void {
    this.hasMoved ||= action !== undefined;
    this.runClock();
    this.writeSave();
    this.requestUpdate();
    if (!action) return;
    this.onPlay(action);
    const moves = session.history.played;
    this.fire('puzzle-move', { action, moves });
    if (session.isWon && action !== 'undo') {
      this.playSound('win');
      this.fire('puzzle-solved', { time: session.clock.time, moves, hints: session.hints });
    }
  }

  /** Another tab or element has the same puzzle. Following it means that neither loses the other's work. */
  private onSaveElsewhere(sitting: Loaded, save: Save | undefined): void {
    if (!save) return;
    if (JSON.stringify(save.puzzle) !== JSON.stringify(sitting.savedPuzzle)) return this.reload();
    if (!sitting.session.adopt(save)) return;
    this.hasMoved = false;
    this.onPlay();
    this.requestUpdate();
  }

  private writeSave(): void {
    if (!this.sitting) return;
    const { key, session, savedPuzzle: puzzle } = this.sitting;
    const { history, clock, hints } = session;
    const save = { version: 1, game: this.gameName, ...history, time: clock.time, hints, puzzle };
    this.shelf.write(key, save);
  }

  private get isPresent(): boolean {
    return this.isConnected && !document.hidden;
  }

  private runClock(): void {
    const session = this.sitting?.session;
    session?.clock.run(this.hasMoved && this.isPresent && !session.isWon);
  }

  private tuneIn(): void {
    const isWanted = this.features.sound && this.settings.isOn('music');
    setTune(this, isWanted && this.hasBeenTouched && this.isPresent);
  }

  private readonly onPresence = (): void => {
    if (this.sitting?.session.clock.isRunning) this.writeSave();
    this.runClock();
    this.tuneIn();
    this.requestUpdate();
  };

  private readonly onTouch = (event: Event): void => {
    if (event instanceof KeyboardEvent && event.key !== ' ' && event.key !== 'Enter') return;
    this.hasBeenTouched ||= event.isTrusted;
    this.tuneIn();
  };
}
