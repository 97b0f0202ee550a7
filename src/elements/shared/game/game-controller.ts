import { ContextProvider } from '@lit/context';
import { difficultyOn } from '../../../play/daily/dates.js';
import type { DailySeries } from '../../../play/daily/series.js';
import type { Difficulty } from '../../../core/shared/difficulty.js';
import { remark, type Advice } from '../../../play/shared/advice.js';
import { isSame } from '../../../play/shared/save.js';
import {
  historyStep,
  progressOf,
  whileWaiting,
  type GameProgress,
} from '../../../play/shared/state.js';
import type { Features, GameChange, GameState, GameStore } from '../../../play/shared/state.js';
import { wordsIn } from '../../../language/registry.js';
import { game as english } from '../../../language/en/game.js';
import { readSwitch, readZone, type AttributeValue } from '../../../play/shared/attributes.js';
import { gameReport } from '../../exact-cover/game-add-on.js';
import { coverContext, type CoverStore, type Encodings } from '../cover-context.js';
import { fire, type PuzzleMoveDetail } from '../events.js';
import { define } from '../define.js';
import { Lazy } from '../lazy.js';
import { nextFrame } from '../frames.js';
import { SaveController, type SaveHost } from '../save-controller.js';
import { announce, languageOf, type WidgetController } from '../widget.js';
import { ClockController } from './clock-controller.js';
import { GameSaves } from '../../../play/shared/game-saves.js';
import { HintController } from './hint-controller.js';
import type { LoadedGame } from '../../../play/shared/loaded-game.js';
import { dailyAddOn } from './daily-add-on.js';
import { SoundController } from './sound-controller.js';

export type GameHost = SaveHost & {
  readonly [Name in keyof Features | 'timezone']?: AttributeValue;
};

/** What is particular to one game. */
export interface GameOptions<Game> {
  /** In its saves and their keys. */
  readonly name: 'zebra' | 'vitral';
  /** The lights of a remark that points at nothing. */
  readonly noLights: unknown;
  findHint(game: Game, signal: AbortSignal): Promise<Advice<unknown, unknown>>;
  /** What a move, an undo or a redo changed, for `puzzle-move`. */
  moved(game: Game, change: GameChange): Pick<PuzzleMoveDetail, 'marks' | 'dice'>;
  loadMenu(): Promise<unknown>;
  /** Called only once a solver view is on the page, or asked for. */
  loadEncoder(): Promise<(game: Game, language: string) => Encodings>;
  /** Loads the element's source again. */
  reload(): void;
}

/** Joins a game's store to the page: saves, clock, sound, hints, events and the solver view. */
export class GameController<Game extends LoadedGame> implements WidgetController {
  readonly saves: GameSaves;
  readonly sound: SoundController;
  readonly hints: HintController;
  pending?: Promise<unknown>;

  readonly #records: SaveController;
  readonly #clock: ClockController;
  readonly #coverListeners = new Set<() => void>();
  #game?: Game;
  #daily?: DailySeries;
  #features?: Features;
  #unsubscribe?: () => void;
  readonly #encoder = new Lazy(() => this.options.loadEncoder());
  #encoded?: { readonly language: string; readonly encodings: Encodings };

  constructor(
    private readonly host: GameHost,
    private readonly options: GameOptions<Game>,
  ) {
    this.#records = new SaveController(host);
    this.saves = new GameSaves(this.#records, options.name, options.reload);
    this.#clock = new ClockController(host);
    this.sound = new SoundController(host, () => this.#state);
    this.hints = new HintController(host, options.noLights);
    if (!gameReport.isAvailable)
      gameReport.provideLazily(() => import('../../exact-cover/game-report.js'));
    new ContextProvider(host, { context: coverContext, initialValue: this.#coverStore() });
    host.addController(this);
  }

  get progress(): GameProgress {
    return progressOf(this.#state);
  }

  /** Call this in the source's `inputs`, and put the result among its options. It may throw. */
  readAttributes(): unknown[] {
    const { sound, hints, solver } = this.host;
    this.#features = {
      sound: readSwitch('sound', sound, false),
      hints: readSwitch('hints', hints, true),
      solver: readSwitch('solver', solver, true),
    };
    const options = this.#records.readAttributes();
    this.#configure();
    return [...options, readZone(this.host.timezone)];
  }

  /** Opens the puzzle of a seed. For `daily` the seed is a date, and `identity` names the series. */
  async openSeed(
    seed: string,
    identity: unknown,
    difficulty: Difficulty | 'weekly' | undefined,
    open: (seed: string, difficulty?: Difficulty) => Promise<Game>,
  ): Promise<Game> {
    if (seed.toLowerCase() !== 'daily') return open(seed, difficultyOn(seed, difficulty));
    const daily = await dailyAddOn.load();
    // A script that has no daily puzzles has no generator either, which `open` then says.
    if (!daily) return open(seed);
    const options = {
      game: this.options.name,
      zone: readZone(this.host.timezone),
      difficulty,
      identity,
      linked: daily.linkedDay(this.options.name),
    };
    return (this.#daily ??= new daily.DailySeries(this.#records)).open(options, open);
  }

  /** Call this in the source's `onLoad`. */
  open(game: Game | undefined): void {
    this.hints.cancel();
    // The last game's time is saved only where that cannot land on its successor.
    if (game?.key.key === this.#game?.key.key) this.saves.follow(undefined);
    this.#clock.follow(game?.store);
    this.#unsubscribe?.();
    this.#daily?.follow(undefined);
    this.#game = game;
    this.#encoded = undefined;
    this.#unsubscribe = game?.store.subscribe((change) =>
      this.#onChange(game, change as GameChange),
    );
    this.saves.follow(game);
    this.#configure();
    if (this.#state?.daily && this.#daily?.isDamaged) {
      const { damagedStreaks } = wordsIn('game', english, languageOf(this.host));
      game?.store.dispatch({
        type: 'advise',
        advice: remark('bad', damagedStreaks, this.options.noLights as never),
      });
    }
    this.#daily?.follow(game);
  }

  /** Until `result` is there, a button is busy and the element's update is not complete. */
  waitFor<Result>(
    store: GameStore,
    awaited: GameState['awaited'],
    result: Promise<Result>,
  ): Promise<Result> {
    const waiting = whileWaiting(store, awaited, result).finally(() => (this.pending = undefined));
    this.pending = waiting.catch(() => undefined);
    return waiting;
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#onHashChange);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#onHashChange);
  }

  hostUpdated(): void {
    for (const listener of [...this.#coverListeners]) listener();
  }

  readonly #onHashChange = (): void => {
    if (this.#state?.daily && dailyAddOn.module?.linkedDay(this.options.name))
      this.options.reload();
  };

  get #state(): GameState | undefined {
    return this.#game?.store.getState();
  }

  #configure(): void {
    const state = this.#state;
    const features = this.#features && { ...this.#features, ...this.#game?.missingFeatures };
    const isUnsaved = this.#records.hasFailed;
    if (!state || (isSame(features, state.features) && isUnsaved === state.isUnsaved)) return;
    this.#game?.store.dispatch({ type: 'configure', with: { features, isUnsaved } });
  }

  #onChange(game: Game, change: GameChange): void {
    const { action, before, after } = change;
    this.#clock.onChange(change);
    this.saves.onChange(change);
    this.#daily?.onChange(change);
    this.host.requestUpdate();
    this.#report(game, change);
    if (action.type === 'ask-hint' && !after.isWon) {
      this.hints.ask(game.store, (signal) => this.options.findHint(game, signal));
    }
    if (action.type === 'ask-day') {
      dailyAddOn.module?.leaveLinkedDay(this.options.name);
      this.#daily?.pick(action.date);
      this.options.reload();
    }
    if (after.panel !== before.panel) {
      this.#openPanel(game, after.panel).catch((error) => this.hints.fail(game.store, error));
    }
  }

  /** A panel can be a screen away from the button that opens it, so it is brought into sight. */
  async #openPanel({ store }: Game, panel: string | undefined): Promise<void> {
    if (panel === 'menu') await this.waitFor(store, panel, this.options.loadMenu());
    if (panel === 'solver') await this.waitFor(store, panel, this.#loadSolver());
    await nextFrame();
    this.host.renderRoot.querySelector('.game-panel')?.scrollIntoView({ block: 'nearest' });
  }

  async #loadSolver(): Promise<void> {
    const [{ ExactCoverView }] = await Promise.all([
      import('../../exact-cover/exact-cover-view.js'),
      this.#encoder.load(),
    ]);
    define('exact-cover-view', ExactCoverView);
  }

  /** Tells the page of moves and wins, and the player's ears of wins and advice. */
  #report(game: Game, change: GameChange): void {
    const { action, before, after } = change;
    const step = historyStep(change);
    if (step)
      fire(this.host, 'puzzle-move', {
        action: step,
        moves: after.history.played,
        ...this.options.moved(game, change),
      });
    if (action.type === 'count-hint') fire(this.host, 'puzzle-hint', { hints: after.hints });
    if (step === 'move' && after.isWon && !before.wasWon) {
      const { time, moves, hints, usedSolver } = this.progress;
      this.sound.play('win');
      fire(this.host, 'puzzle-solved', { time, moves, hints, usedSolver });
    }
    const { advice } = after;
    if (!advice || advice === before.advice) return;
    const title = advice.at === 0 && advice.title ? `${advice.title}. ` : '';
    const { text, spoken = '' } = advice.beats[advice.at];
    announce(this.host, `${title}${text} ${spoken}`.trim());
    if (action.type === 'advise') this.sound.play(advice.tone === 'bad' ? 'wrong' : 'hint');
  }

  /** Nothing until the encoder has come; then the element draws again, and its view asks again. */
  get #encodings(): Encodings | undefined {
    const game = this.#game;
    const encoder = this.#encoder;
    const language = languageOf(this.host);
    if (!game || game.missingFeatures?.solver === false) return undefined;
    if (!encoder.module) {
      // A failure is told when the player opens the solver.
      encoder.load().then(
        () => this.host.requestUpdate(),
        () => undefined,
      );
    } else if (this.#encoded?.language !== language) {
      this.#encoded = { language, encodings: encoder.module(game, language) };
    }
    return this.#encoded?.encodings;
  }

  #coverStore(): CoverStore {
    const encodings = (): Encodings | undefined => this.#encodings;
    const playerTime = (): number => this.progress.time;
    const follow = (search: GameState['search']): void => {
      const known = this.#state?.search;
      if (isSame(known, { ...known, ...search })) return;
      this.#game?.store.dispatch({ type: 'follow-search', search });
    };
    return {
      subscribe: (listener) => {
        this.#coverListeners.add(listener);
        return () => this.#coverListeners.delete(listener);
      },
      get encodings() {
        return encodings();
      },
      get playerTime() {
        return playerTime();
      },
      light: (condition) => follow({ condition }),
      show: (rows) => follow({ rows }),
    };
  }
}
