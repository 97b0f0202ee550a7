import { isSame } from '../shared/save.js';
import { isUnderWay } from '../shared/state.js';
import { isInputError } from '../../core/shared/input-error.js';
import { resolveSeed } from '../../core/shared/seed.js';
import type { SaveKey } from '../shared/saved-record.js';
import {
  isCheckedText,
  judgedBy,
  readChecked,
  type CheckedPuzzle,
} from '../../core/zebra/checked-puzzle.js';
import { marking, ticksOf } from '../../core/zebra/game.js';
import { isJsonText } from '../../core/zebra/json-text.js';
import type { Linked, SeedOptions } from '../../core/zebra/link.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import type * as Generator from './generated.js';
import { asSeedOptions, identitiesOf } from './save-identity.js';
import type { ZebraStore } from './state.js';
import { createZebraStore, missingFeatures } from './zebra-store.js';
import type { GameSaves } from '../shared/game-saves.js';
import type { LoadedGame } from '../shared/loaded-game.js';
import type { Asked } from './generator-attributes.js';

export interface LoadedZebra extends LoadedGame {
  readonly store: ZebraStore;
  /** How it was generated, with every default filled in. */
  readonly options?: SeedOptions;
}

export interface OpenerHost extends Generator.GeneratorHost {
  loadReader(): Promise<{ readForPlay(text: string): Puzzle }>;
  loadGenerator(): Promise<typeof Generator>;
  loadPictures(puzzle: Puzzle): Promise<void>;
}

/** Opens a puzzle of each kind of source, with the moves that are saved for it. */
export class PuzzleOpener {
  constructor(
    readonly asked: Asked,
    private readonly language: string,
    private readonly saves: GameSaves,
    private readonly host: OpenerHost,
  ) {}

  /** Anybody can write a link, so a linked puzzle may not make the site ask anyone for an image. */
  async data(data: unknown, isLinked = false): Promise<LoadedZebra> {
    const { checking, withoutImages } = await import('./unchecked.js');
    const checked = await this.host.run(checking(data as Puzzle));
    return this.#written(
      isLinked ? { ...checked, puzzle: withoutImages(checked.puzzle) } : checked,
    );
  }

  async text(source: { text: string; markup?: string }, isLinked = false): Promise<LoadedZebra> {
    const { text, markup } = source;
    if (isCheckedText(text)) {
      if (!isLinked) return this.#written(readChecked(text));
      // Nobody vouches for a link, so its puzzle is checked again.
      return this.data((await import('./unchecked.js')).asData(readChecked(text)), true);
    }
    // JSON that a blog has put in a paragraph is still JSON.
    if (isJsonText(text)) {
      return this.data((await import('./unchecked.js')).readPuzzleJson(text), isLinked);
    }
    const [{ readForPlay }] = await Promise.all([this.host.loadReader(), import('./unchecked.js')]);
    return this.data(readForPlay(markup ?? text), isLinked);
  }

  readonly seeded = async (seed: string, difficulty?: string): Promise<LoadedZebra> => {
    const options = { ...this.asked.options, seed, difficulty };
    if (options.topic !== 'whodunnit') return this.#bySeed(options, false);
    // A whodunnit that was begun comes from its save, since its seed may now give another.
    const key = this.saves.keyByContent(options);
    const game = (await this.#fromSave(key, false)) ?? (await this.#toSave(options, key, false));
    return { ...game, isSavedOnceBegun: true };
  };

  /** A link to the player's own random puzzle opens their game at it. */
  async linked(linked: Linked): Promise<LoadedZebra> {
    if ('text' in linked) return this.text(linked, true);
    const game = await this.#bySeed(linked.options, true);
    const own = await this.saves.openSave(this.#placeKey, (save) => save);
    return isSame(own?.puzzle, game.options) ? this.random() : game;
  }

  /** The random puzzle that this element had last time, or else a new one. */
  async random(): Promise<LoadedZebra> {
    return (await this.#fromSave()) ?? this.#newRandom(this.asked.options);
  }

  /**
   * A puzzle that the player has asked for in place of `shown`. If that came from a link and they
   * have a game of their own under way, the new one is known by its link too, and theirs is kept.
   */
  async next(options: Asked['options'], shown: LoadedZebra): Promise<LoadedZebra> {
    const own = shown.savedPuzzle ? undefined : await this.#fromSave();
    const keepsOwn = own && isUnderWay(own.store.getState());
    return keepsOwn
      ? this.#bySeed({ ...options, seed: resolveSeed() }, true)
      : this.#newRandom(options);
  }

  get #placeKey(): SaveKey {
    return this.saves.keyByPlace([this.asked.options, this.asked.ownTopic]);
  }

  /** The puzzle that the save under `key` holds: by default, this element's random one. */
  async #fromSave(key = this.#placeKey, isReplaceable = true): Promise<LoadedZebra | undefined> {
    const game = await this.saves.openSave(key, async ({ puzzle }) => {
      const options = asSeedOptions(puzzle);
      await this.host.loadGenerator();
      // Saved options that the generator refuses are a damaged save, and no fault of the author's.
      const isDamage = (error: unknown): Promise<never> | undefined =>
        isInputError(error) ? undefined : Promise.reject(error);
      return options && this.#toSave(options, key, isReplaceable).catch(isDamage);
    });
    return game && this.saves.restore(game);
  }

  #newRandom(options: Asked['options']): Promise<LoadedZebra> {
    return this.#toSave({ ...options, seed: resolveSeed() }, this.#placeKey, true);
  }

  /** A game whose save will hold its puzzle. */
  async #toSave(options: SeedOptions, key: SaveKey, isReplaceable: boolean): Promise<LoadedZebra> {
    const game = await this.#generate(options, isReplaceable);
    return { ...game, key, savedPuzzle: game.options };
  }

  async #bySeed(options: SeedOptions, isReplaceable: boolean): Promise<LoadedZebra> {
    const game = await this.#generate(options, isReplaceable);
    return this.saves.restore({
      ...game,
      key: this.saves.keyByContent([game.options, this.asked.ownTopic]),
    });
  }

  async #written({ puzzle, solution }: CheckedPuzzle): Promise<LoadedZebra> {
    const key = this.saves.keyByContent(...identitiesOf({ puzzle, solution }));
    const worded = puzzle.clues.every(({ text }) => text)
      ? puzzle
      : (await import('../../language/zebra/clue-texts.js')).withClueTexts(puzzle, this.language);
    const isUndecided = !solution && judgedBy({ puzzle }) === 'clues';
    const clueLogic = isUndecided ? await import('./clue-logic.js') : undefined;
    await this.host.loadPictures(puzzle);
    const store = createZebraStore({
      puzzle: worded,
      solution,
      language: this.language,
      clueLogic,
    });
    return this.saves.restore({
      store,
      key,
      missingFeatures: missingFeatures({ puzzle, solution }),
    });
  }

  async #generate(asked: SeedOptions, isReplaceable: boolean): Promise<Omit<LoadedZebra, 'key'>> {
    const { generateFromSeed } = await this.host.loadGenerator();
    const { language } = this;
    const { newPuzzles, options, ...checked } = await generateFromSeed(
      asked,
      this.asked.ownTopic,
      language,
      this.host,
    );
    await this.host.loadPictures(checked.puzzle);
    return {
      store: createZebraStore({ ...checked, language, ...(isReplaceable && { newPuzzles }) }),
      options,
      winningMoves: [marking({ yes: ticksOf(checked.solution ?? []), no: [] })],
    };
  }
}
