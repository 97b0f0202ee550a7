import { isUnderWay } from '../../core/shared/game/state.js';
import type { SavedRecord, SaveKey } from '../../core/shared/saved-record.js';
import { chapters } from '../../core/vitral/chapters/chapters.js';
import { dieOf, type Board } from '../../core/vitral/die.js';
import type { GenerateOptions } from '../../core/vitral/generate.js';
import { LIMITS, SIDES, type Level, type RuleType } from '../../core/vitral/level.js';
import { checkLevel, parseLevel } from '../../core/vitral/parse-level.js';
import { NO_PROGRESS, PROGRESS_FORMAT, withKnown } from '../../core/vitral/progress.js';
import type { CampaignProgress } from '../../core/vitral/progress.js';
import { RULE_TYPES } from '../../core/vitral/rules/kinds.js';
import { solutionOf } from '../../core/vitral/solve.js';
import { createVitralStore, type VitralStore } from '../../core/vitral/store.js';
import { readDifficulty, readText, readWhole, type AttributeValue } from '../shared/attributes.js';
import type { GameController, GameHost } from '../shared/game/game-controller.js';
import type { LoadedGame } from '../../core/shared/game/loaded-game.js';
import { load } from '../shared/loaders.js';
import { SourceController, type Source } from '../shared/source-controller.js';

/** One level in play. */
export interface LoadedLevel extends LoadedGame {
  readonly store: VitralStore;
  readonly level: Level;
  /** A winning board, unless the search for one ran out of budget. */
  readonly solution?: Board;
}

type LevelHost = GameHost & { readonly puzzle?: unknown } & {
  readonly [Name in 'src' | 'chapter' | 'seed' | 'rows' | 'cols' | 'difficulty']?: AttributeValue;
};

/** Decides which level is played, finds its save, and keeps the campaign's progress. */
export class LevelController {
  readonly source: SourceController<LoadedLevel>;
  /** `single` is a level that the author chose. The campaign has the endless windows too. */
  mode: 'campaign' | 'endless' | 'single' = 'single';

  private progressRecord?: SavedRecord<CampaignProgress>;

  constructor(
    private readonly host: LevelHost,
    private readonly game: GameController<LoadedLevel>,
    onLoad: (loaded: LoadedLevel | undefined) => void,
  ) {
    this.source = new SourceController(host, {
      limit: LIMITS.bytes,
      inputs: () => {
        const { puzzle, chapter, seed, rows, cols, difficulty } = host;
        return {
          property: ['puzzle', puzzle],
          isNamed: Boolean(readText(chapter) ?? readText(seed)),
          options: [chapter, seed, rows, cols, difficulty, ...game.readAttributes()],
        };
      },
      load: (source, signal) => this.load(source, signal),
      onLoad,
    });
  }

  get progress(): CampaignProgress {
    return this.progressRecord?.value ?? NO_PROGRESS;
  }

  /** The campaign shows each symbol's card once. Any other level shows those in its `intro`. */
  newSymbols(level: Level): RuleType[] {
    const isTaught = this.mode === 'campaign' && chapters.includes(level);
    return RULE_TYPES.filter(
      (type) =>
        (isTaught || level.intro?.includes(type)) &&
        level.rules.some((rule) => rule.type === type) &&
        !this.progress.known.includes(type),
    );
  }

  /** Notes chapters as won, by their ids, and symbols as met. */
  learn(names: readonly string[]): void {
    if (names.every((name) => this.progress.known.includes(name))) return;
    this.progressRecord?.write(withKnown(this.progress, names));
    this.host.requestUpdate();
  }

  goToChapter(chapter: number): void {
    this.progressRecord?.write({ ...this.progress, chapter });
    void this.source.replace((signal) => this.open(chapters[chapter - 1], signal));
  }

  /** Makes a new endless window, or with no options goes back to the last one. */
  goEndless(options?: GenerateOptions): void {
    if (this.mode === 'campaign') this.progressRecord?.write({ ...this.progress, chapter: 0 });
    void this.source.replace((signal) =>
      options ? this.newEndless(options, signal) : this.endless(signal),
    );
  }

  /** Whether a new endless window would replace one that has work in it. */
  async hasUnfinishedEndless(): Promise<boolean> {
    const last = await this.lastEndless();
    return last !== undefined && isUnderWay(last.store.getState());
  }

  private async load(source: Source, signal: AbortSignal): Promise<LoadedLevel> {
    const chapter = readWhole('chapter', this.host.chapter, 1, chapters.length);
    const options = this.askedOptions;
    const hasOptions = Object.values(options).some(Boolean);
    this.mode = source.kind !== 'default' ? 'single' : hasOptions ? 'endless' : 'campaign';
    const record = this.game.saves.records.record({ key: 'vitral:progress' }, PROGRESS_FORMAT);
    await record.read();
    record.onChange = () => this.host.requestUpdate();
    this.progressRecord = record;

    if (source.kind === 'data') return this.open(checkLevel(source.data), signal);
    if (source.kind === 'text') return this.open(parseLevel(source.text), signal);
    if (source.kind === 'default') {
      const level = !hasOptions && chapters[this.progress.chapter - 1];
      return level ? this.open(level, signal) : this.endless(signal);
    }
    if (chapter) return this.open(chapters[chapter - 1], signal);
    const { seed = '', difficulty } = this.host;
    const asked = readDifficulty(difficulty, seed);
    return this.game.openSeed(
      readText(seed) ?? '',
      [options, asked],
      asked,
      async (seed, difficulty) =>
        this.open(await this.generate({ ...options, seed, difficulty }, signal), signal),
    );
  }

  private async generate(options: GenerateOptions, signal: AbortSignal): Promise<Level> {
    return this.source.run((await load('vitral-generator')).generation(options), signal);
  }

  private async open(level: Level, signal: AbortSignal): Promise<LoadedLevel> {
    const { saves } = this.game;
    const solution = await this.source.run(solutionOf(level), signal);
    const key = saves.keyByContent([level.cols, level.dice, level.rules]);
    return saves.restore({ level, solution, key, store: createVitralStore(level) });
  }

  private async endless(signal: AbortSignal): Promise<LoadedLevel> {
    return (await this.lastEndless()) ?? this.newEndless(this.askedOptions, signal);
  }

  private lastEndless(): Promise<LoadedLevel | undefined> {
    return this.game.saves.openSave(this.endlessKey, (save) => {
      try {
        return this.game.saves.restore(this.asEndless(save.puzzle));
      } catch {
        // What is saved is not a level, so the save is set aside.
        return undefined;
      }
    });
  }

  private async newEndless(options: GenerateOptions, signal: AbortSignal): Promise<LoadedLevel> {
    return this.asEndless(await this.generate(options, signal));
  }

  /** A level is saved in the form in which it is read back, so that two tabs see that it is one. */
  private asEndless(data: unknown): LoadedLevel {
    const level = checkLevel(data);
    const solution = level.solution?.map(dieOf);
    return {
      level,
      solution,
      key: this.endlessKey,
      savedPuzzle: level,
      store: createVitralStore(level),
    };
  }

  private get askedOptions(): GenerateOptions {
    const { rows, cols } = this.host;
    const difficulty = readDifficulty(this.host.difficulty, this.host.seed);
    return {
      rows: readWhole('rows', rows, ...SIDES),
      cols: readWhole('cols', cols, ...SIDES),
      difficulty: difficulty === 'weekly' ? undefined : difficulty,
    };
  }

  private get endlessKey(): SaveKey {
    return this.game.saves.keyByPlace(this.askedOptions);
  }
}
