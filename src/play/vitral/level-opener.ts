import type { GameSaves } from '../shared/game-saves.js';
import type { LoadedGame } from '../shared/loaded-game.js';
import type { Work } from '../../core/shared/work.js';
import { dieOf, type Board } from '../../core/vitral/die.js';
import { movesFor } from '../../core/vitral/game.js';
import type { GenerateOptions } from '../../core/vitral/generate.js';
import type { Level } from '../../core/vitral/level.js';
import { createVitralStore, type VitralStore } from './store.js';

/** One level in play. */
export interface LoadedLevel extends LoadedGame {
  readonly store: VitralStore;
  readonly level: Level;
  /** A winning board, unless the search for one ran out of budget. */
  readonly solution?: Board;
}

/** Opens a level of each kind, with the moves that are saved for it. */
export class LevelOpener {
  constructor(
    /** What the author asks of a generated level. */
    readonly asked: GenerateOptions,
    private readonly saves: GameSaves,
    private readonly run: <Result>(work: Work<Result>) => Promise<Result>,
  ) {}

  async given(level: Level): Promise<LoadedLevel> {
    const solution =
      level.solution?.map(dieOf) ??
      (await this.run((await import('../../core/vitral/checking.js')).solutionOf(level)));
    const key = this.saves.keyByContent([level.cols, level.dice, level.rules]);
    return this.saves.restore({ level, solution, key, store: createVitralStore(level) });
  }

  async seeded(seed: string, difficulty: GenerateOptions['difficulty']): Promise<LoadedLevel> {
    const game = await this.given(await this.#generate({ ...this.asked, seed, difficulty }));
    const placements = game.level.solution?.map((code, cell) => ({ cell, die: dieOf(code) }));
    return { ...game, winningMoves: movesFor(game.level, placements ?? []) };
  }

  /** The endless window that was played last, or else a new one. */
  async endless(): Promise<LoadedLevel> {
    return (await this.lastEndless()) ?? this.newEndless(this.asked);
  }

  lastEndless(): Promise<LoadedLevel | undefined> {
    return this.saves.openSave(this.saves.keyByPlace(this.asked), async (save) => {
      const { checkLevel } = await import('../../core/vitral/checking.js');
      try {
        return this.saves.restore(this.#asEndless(checkLevel(save.puzzle)));
      } catch {
        // What is saved is not a level, so the save is set aside.
        return undefined;
      }
    });
  }

  async newEndless(options: GenerateOptions): Promise<LoadedLevel> {
    const [level, { checkLevel }] = await Promise.all([
      this.#generate(options),
      import('../../core/vitral/checking.js'),
    ]);
    // A level is saved in the form in which it is read back, so that two tabs see that it is one.
    return this.#asEndless(checkLevel(level));
  }

  async #generate(options: GenerateOptions): Promise<Level> {
    return this.run((await import('../../core/vitral/generate.js')).generation(options));
  }

  #asEndless(level: Level): LoadedLevel {
    const [key, store] = [this.saves.keyByPlace(this.asked), createVitralStore(level)];
    return { level, solution: level.solution?.map(dieOf), key, savedPuzzle: level, store };
  }
}
