import { isUnderWay } from '../../play/shared/state.js';
import { Campaign } from '../../play/vitral/campaign.js';
import { chapters } from '../../core/vitral/chapters/chapters.js';
import type { GenerateOptions } from '../../core/vitral/generate.js';
import { LevelOpener, type LoadedLevel } from '../../play/vitral/level-opener.js';
import { LIMITS, SIDES } from '../../core/vitral/level.js';
import {
  readDifficulty,
  readText,
  readWhole,
  type AttributeValue,
} from '../../play/shared/attributes.js';
import type { GameController, GameHost } from '../shared/game/game-controller.js';
import { SourceController, type Source } from '../shared/source-controller.js';

type LevelHost = GameHost & { readonly puzzle?: unknown } & {
  readonly [Name in 'src' | 'chapter' | 'seed' | 'rows' | 'cols' | 'difficulty']?: AttributeValue;
};

/** Decides which level is played: by the element's attributes, and then by the player's choice. */
export class LevelController {
  readonly source: SourceController<LoadedLevel>;
  readonly campaign = new Campaign(() => this.host.requestUpdate());

  constructor(
    private readonly host: LevelHost,
    readonly game: GameController<LoadedLevel>,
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
      load: (source, signal) => this.#load(source, this.#opener(signal)),
      onLoad,
    });
  }

  goToChapter(chapter: number): void {
    this.campaign.goTo(chapter);
    void this.source.replace((signal) => this.#opener(signal).given(chapters[chapter - 1]));
  }

  /** Makes a new endless window, or with no options goes back to the last one. */
  goEndless(options?: GenerateOptions): void {
    this.campaign.goTo(0);
    void this.source.replace((signal) =>
      options ? this.#opener(signal).newEndless(options) : this.#opener(signal).endless(),
    );
  }

  /** Whether a new endless window would replace one that has work in it. */
  async hasUnfinishedEndless(): Promise<boolean> {
    const last = await this.#opener(new AbortController().signal).lastEndless();
    return last !== undefined && isUnderWay(last.store.getState());
  }

  async #load(source: Source, opener: LevelOpener): Promise<LoadedLevel> {
    const { host, campaign, game } = this;
    const chapter = readWhole('chapter', host.chapter, 1, chapters.length);
    const hasOptions = Object.values(opener.asked).some(Boolean);
    const mode = source.kind !== 'default' ? 'single' : hasOptions ? 'endless' : 'campaign';
    await campaign.open(mode, game.saves.records);
    if (source.kind === 'data' || source.kind === 'text') {
      const { checkLevel, parseLevel } = await import('../../core/vitral/checking.js');
      return opener.given(
        source.kind === 'data' ? checkLevel(source.data) : parseLevel(source.text),
      );
    }
    if (source.kind === 'default')
      return campaign.level ? opener.given(campaign.level) : opener.endless();
    if (chapter) return opener.given(chapters[chapter - 1]);
    const difficulty = readDifficulty(host.difficulty, host.seed);
    const series = [opener.asked, difficulty];
    return game.openSeed(readText(host.seed) ?? '', series, difficulty, opener.seeded.bind(opener));
  }

  #opener(signal: AbortSignal): LevelOpener {
    const { host, source } = this;
    const difficulty = readDifficulty(host.difficulty, host.seed);
    const asked = {
      rows: readWhole('rows', host.rows, ...SIDES),
      cols: readWhole('cols', host.cols, ...SIDES),
      difficulty: difficulty === 'weekly' ? undefined : difficulty,
    };
    return new LevelOpener(asked, this.game.saves, (work) => source.run(work, signal));
  }
}
