import { isSame, SAVE_FORMAT, type Save } from './save.js';
import { DEFAULT_SETTINGS, historyStep, scoreOf } from './state.js';
import type { GameChange, Settings } from './state.js';
import { fingerprint } from '../../core/shared/hash.js';
import type { RecordFormat, SavedRecord, SaveKey } from './saved-record.js';
import type { LoadedGame } from './loaded-game.js';

type Fields = Readonly<Record<string, unknown>>;

/** A small record in which each field stands for itself. */
const FIELDS_FORMAT: RecordFormat<Fields> = {
  parse: (data) => (Object(data).version === 1 ? (data as Fields) : undefined),
  merge: (mine, theirs) => ({ kept: { ...theirs, ...mine } }),
};

/** An element's records. */
export interface Records {
  record<Value>(name: SaveKey, format: RecordFormat<Value>): SavedRecord<Value>;
  keyByPlace(kind: string, detail: string): SaveKey;
}

/** A game's moves and the player's settings, between its store and the storage. */
export class GameSaves {
  #followed?: {
    readonly game: LoadedGame;
    readonly save: SavedRecord<Save>;
    readonly settings: SavedRecord<Fields>;
  };

  constructor(
    readonly records: Records,
    private readonly gameName: string,
    /** The save now holds another puzzle than the one on the screen. */
    private readonly onOtherPuzzle: () => void,
  ) {}

  /** The key of a puzzle that the author chose. It follows the puzzle from page to page. */
  keyByContent(content: unknown, ...olderContents: unknown[]): SaveKey {
    const keyOf = (data: unknown): string => `${this.gameName}:${fingerprint(data)}`;
    return { key: keyOf(content), older: olderContents.map(keyOf) };
  }

  /** The key of a random puzzle, made with these options. */
  keyByPlace(options: unknown): SaveKey {
    return this.records.keyByPlace(this.gameName, fingerprint(options));
  }

  /** Hands the save under `key` to `open`. A save that `open` cannot use is set aside. */
  async openSave<Opened>(
    key: SaveKey,
    open: (save: Save) => Promise<Opened | undefined> | Opened | undefined,
  ): Promise<Opened | undefined> {
    const record = this.records.record(key, SAVE_FORMAT);
    const [save] = await Promise.all([record.read(), this.#settingsRecord.read()]);
    if (!save) return undefined;
    const opened = save.game === this.gameName ? await open(save) : undefined;
    if (opened === undefined) record.reject();
    return opened;
  }

  /** Puts a game's saved moves in its store. */
  async restore<Game extends LoadedGame>(game: Game): Promise<Game> {
    await this.openSave(game.key, (save) => this.#adopt(game, save));
    return game;
  }

  /** Keeps this game and its save in step, in place of the last. */
  follow(game: LoadedGame | undefined): void {
    if (this.#followed) this.#followed.save.onChange = this.#followed.settings.onChange = undefined;
    this.#followed = undefined;
    if (!game) return;
    const [save, settings] = [this.records.record(game.key, SAVE_FORMAT), this.#settingsRecord];
    this.#followed = { game, save, settings };
    settings.onChange = () =>
      game.store.dispatch({ type: 'configure', with: { settings: settingsIn(settings.value) } });
    settings.onChange();
    save.onChange = () => {
      if (!save.value) return;
      if (!isSame(save.value.puzzle, game.savedPuzzle)) return this.onOtherPuzzle();
      if (!this.#adopt(game, save.value)) save.reject();
    };
    // A new random puzzle is saved at once, so that a reload brings the same one.
    if (isSame(save.value?.puzzle, game.savedPuzzle)) save.onChange();
    else if (!game.isSavedOnceBegun) this.#write();
  }

  onChange(change: GameChange): void {
    const { action, before, after } = change;
    if (action.type === 'set') {
      const settings = this.#settingsRecord;
      settings.write({ ...settings.value, version: 1, [action.setting]: action.isOn });
    }
    const hasMoved = historyStep(change) !== undefined;
    const hasStopped = action.type === 'run-clock' && !action.isRunning;
    const wasHelped = after.hints > before.hints || after.usedSolver !== before.usedSolver;
    if (hasMoved || hasStopped || (wasHelped && action.type !== 'restore')) this.#write();
  }

  get #settingsRecord(): SavedRecord<Fields> {
    return this.records.record({ key: 'settings' }, FIELDS_FORMAT);
  }

  /** `undefined` if one of the moves does not belong to this puzzle. */
  #adopt({ store }: LoadedGame, save: Save): true | undefined {
    const { moves, played, lastWin } = save;
    const { rules } = store.getState();
    if (!moves.every((move) => rules.isMove(move))) return undefined;
    store.dispatch({
      type: 'restore',
      history: { moves: moves as never[], played },
      score: save,
      lastWin,
    });
    return true;
  }

  #write(): void {
    if (!this.#followed) return;
    const { game, save } = this.#followed;
    const state = game.store.getState();
    const { time, hints, usedSolver } = scoreOf(state);
    // JSON leaves out what is undefined, which keeps the usual save short.
    save.write({
      version: 1,
      game: this.gameName,
      moves: [...state.history.moves],
      played: state.history.played,
      time,
      hints,
      usedSolver: usedSolver || undefined,
      isWon: state.isWon || undefined,
      lastWin: state.lastWin,
      puzzle: game.savedPuzzle,
    });
  }
}

function settingsIn(stored: Fields = {}): Settings {
  const switches = Object.entries(stored).filter(([, value]) => typeof value === 'boolean');
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(switches) };
}
