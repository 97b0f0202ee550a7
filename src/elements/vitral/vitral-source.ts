import { property } from 'lit/decorators.js';
import { DIFFICULTIES, type Difficulty } from '../../core/shared/difficulty.js';
import { chapters } from '../../core/vitral/chapters/chapters.js';
import { dieOf } from '../../core/vitral/die.js';
import { encodingOf } from '../../core/vitral/encoding.js';
import { generation, SIDES, type GenerateOptions } from '../../core/vitral/generate.js';
import type { Level } from '../../core/vitral/level.js';
import { checkLevel, parseLevel } from '../../core/vitral/parse-level.js';
import { solutionOf } from '../../core/vitral/solve.js';
import { wordingFor } from '../../core/vitral/wording/wording.js';
import { readChoice, readText, readWhole } from '../shared/attributes.js';
import type { Encodings } from '../shared/cover-context.js';
import { GameElement } from '../shared/game/game-element.js';
import type { Source, SourceInputs } from '../shared/source-element.js';
import { Progress } from './play/progress.js';
import { sessionFor, type VitralSitting } from './play/sitting.js';

/** The half of `<vitral-puzzle>` that decides which level is played, and finds its save. */
export abstract class VitralSource extends GameElement<VitralSitting> {
  /** A level, as an object or as JSON text. */
  @property({ attribute: false }) puzzle?: Level | string;
  /** One chapter alone, from 1 to 13. */
  @property() chapter?: number | string;
  /** Any text names one generated level for good; `daily` gives a new one each day, by UTC. */
  @property() seed?: string | number;
  /** The rows of a generated level, from 2 to 5. It needs six cells at least, so not 2×2. */
  @property() rows?: number | string;
  /** The columns of a generated level, from 2 to 5. It needs six cells at least, so not 2×2. */
  @property() cols?: number | string;
  /** The difficulty of a generated level. */
  @property() difficulty?: Difficulty;

  protected readonly gameName = 'vitral';
  protected readonly journey = new Progress(this.shelf, () => this.requestUpdate());
  /** `single` is a level that the author chose. The campaign has the endless windows too. */
  protected mode: 'campaign' | 'endless' | 'single' = 'single';

  /** So that going from one chapter to another loses nothing, even with no storage. */
  private readonly visited = new Map<string, VitralSitting>();

  /** The level that is being shown. */
  get current(): Level | undefined {
    return this.loaded?.level;
  }

  protected override sourceInputs(): SourceInputs {
    const { chapter, seed, rows, cols, difficulty } = this;
    return {
      property: ['puzzle', this.puzzle],
      isNamed: Boolean(readText(chapter) ?? readText(seed)),
      options: [chapter, seed, rows, cols, difficulty, ...this.saveOptions],
    };
  }

  protected override async load(source: Source, signal: AbortSignal): Promise<VitralSitting> {
    const chapter = readWhole('chapter', this.chapter, 1, chapters.length);
    const order = this.askedOrder;
    const isOrdered = Object.values(order).some(Boolean);
    this.mode = source.kind !== 'default' ? 'single' : isOrdered ? 'endless' : 'campaign';
    this.visited.clear();
    await this.journey.load();

    if (source.kind === 'data') return this.open(checkLevel(source.data), signal);
    if (source.kind === 'text') return this.open(parseLevel(source.text), signal);
    if (source.kind === 'named') {
      const made = generation({ ...order, seed: readText(this.seed) });
      return this.open(chapter ? chapters[chapter - 1] : await this.run(made, signal), signal);
    }
    const level = !isOrdered && chapters[this.journey.chapter - 1];
    if (level) return this.open(level, signal);
    return (await this.lastEndless()) ?? this.newEndless(order, signal);
  }

  protected override onLoad(sitting: VitralSitting | undefined): void {
    super.onLoad(sitting);
    for (const { session } of this.visited.values()) session.clock.run(false);
    if (sitting) this.visited.set(sitting.key, sitting);
  }

  protected override encode({ level }: VitralSitting, language: string): Encodings {
    return { compact: () => encodingOf(level, wordingFor(language)) };
  }

  protected goToChapter(chapter: number): void {
    this.journey.goTo(chapter);
    void this.replace((signal) => this.open(chapters[chapter - 1], signal));
  }

  /** Goes back to an endless window, or makes a new one to order. */
  protected goEndless(wanted: VitralSitting | GenerateOptions): void {
    if (this.mode === 'campaign') this.journey.goTo(0);
    void this.replace((signal) => ('session' in wanted ? wanted : this.newEndless(wanted, signal)));
  }

  /** The endless window that was played last, if there is one. */
  protected async lastEndless(): Promise<VitralSitting | undefined> {
    const key = this.endlessKey;
    const saved = await this.restore(key, (save) => {
      const sitting = endlessSitting(checkLevel(save.puzzle), key);
      return sitting.session.adopt(save) && sitting;
    });
    return saved ?? this.visited.get(key);
  }

  private async newEndless(order: GenerateOptions, signal: AbortSignal): Promise<VitralSitting> {
    // A level is saved in the form in which it is read back, so that two tabs see that it is one.
    const level = checkLevel(await this.run(generation(order), signal));
    return endlessSitting(level, this.endlessKey);
  }

  private async open(level: Level, signal: AbortSignal): Promise<VitralSitting> {
    const solution = await this.run(solutionOf(level), signal);
    const key = this.keyByContent([level.cols, level.dice, level.rules]);
    const fresh = sessionFor(level);
    const isRestored = await this.restore(key, (save) => fresh.adopt(save));
    const session = isRestored ? fresh : (this.visited.get(key)?.session ?? fresh);
    return { level, solution, key, session };
  }

  private get askedOrder(): GenerateOptions {
    return {
      rows: readWhole('rows', this.rows, ...SIDES),
      cols: readWhole('cols', this.cols, ...SIDES),
      difficulty: readChoice('difficulty', this.difficulty, DIFFICULTIES),
    };
  }

  private get endlessKey(): string {
    return this.keyByPlace(this.askedOrder);
  }
}

function endlessSitting(level: Level, key: string): VitralSitting {
  const solution = level.solution?.map(dieOf);
  return { level, solution, key, savedPuzzle: level, session: sessionFor(level) };
}
