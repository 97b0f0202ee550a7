import type { Records } from '../shared/game-saves.js';
import { isCount } from '../shared/save.js';
import type { RecordFormat, SavedRecord } from '../shared/saved-record.js';
import { chapters } from '../../core/vitral/chapters/chapters.js';
import type { Level, RuleType } from '../../core/vitral/level.js';
import { RULE_TYPES } from '../../core/vitral/rules/kinds.js';

/** How far a player has come on a site. The moves of each window are in that window's own save. */
interface CampaignProgress {
  version: 1;
  /** The chapter that the campaign is at, from 1, or 0 for the endless windows. */
  chapter: number;
  /** The ids of the chapters that are won, and the types of rule (or `goal`) that have had their card. */
  known: string[];
}

function isProgress(data: unknown): data is CampaignProgress {
  const { version, chapter, known } = Object(data);
  const hasNames = Array.isArray(known) && known.every((name) => typeof name === 'string');
  return version === 1 && isCount(chapter) && hasNames;
}

const NO_PROGRESS: CampaignProgress = { version: 1, chapter: 1, known: [] };

export const PROGRESS_FORMAT: RecordFormat<CampaignProgress> = {
  parse: (data) => (isProgress(data) ? data : undefined),
  /** What two tabs have learnt adds up. The chapter is the other's unless it was changed here. */
  merge(mine, theirs, base = NO_PROGRESS) {
    const chapter = mine.chapter === base.chapter ? theirs.chapter : mine.chapter;
    return { kept: { ...withKnown(theirs, mine.known), chapter } };
  },
};

/** The chapters that a player has won and the symbols that they have met. */
export class Campaign {
  /** `single` is a level that the author chose. The campaign has the endless windows too. */
  mode: 'campaign' | 'endless' | 'single' = 'single';

  #record?: SavedRecord<CampaignProgress>;

  constructor(private readonly onChange: () => void) {}

  get known(): readonly string[] {
    return this.#progress.known;
  }

  /** The chapter that the player is at, unless they are at the endless windows. */
  get level(): Level | undefined {
    return this.mode === 'campaign' ? chapters[this.#progress.chapter - 1] : undefined;
  }

  async open(mode: Campaign['mode'], records: Records): Promise<void> {
    this.mode = mode;
    const record = (this.#record = records.record({ key: 'vitral:progress' }, PROGRESS_FORMAT));
    await record.read();
    record.onChange = this.onChange;
  }

  /** The campaign shows each symbol's card once. Any other level shows those in its `intro`. */
  newSymbols(level: Level): RuleType[] {
    const isTaught = this.mode === 'campaign' && chapters.includes(level);
    return RULE_TYPES.filter(
      (type) =>
        (isTaught || level.intro?.includes(type)) &&
        level.rules.some((rule) => rule.type === type) &&
        !this.known.includes(type),
    );
  }

  learn(names: readonly string[]): void {
    if (names.every((name) => this.known.includes(name))) return;
    this.#record?.write(withKnown(this.#progress, names));
    this.onChange();
  }

  /** Whoever wins a level has met its symbols. */
  noteWin(level: Level): void {
    this.learn([...this.newSymbols(level), ...(chapters.includes(level) ? [level.id] : [])]);
  }

  goTo(chapter: number): void {
    if (this.mode === 'campaign') this.#record?.write({ ...this.#progress, chapter });
  }

  get #progress(): CampaignProgress {
    return this.#record?.value ?? NO_PROGRESS;
  }
}

function withKnown(progress: CampaignProgress, names: readonly string[]): CampaignProgress {
  return { ...progress, known: [...new Set([...progress.known, ...names])] };
}
