import type { Difficulty } from '../../core/shared/difficulty.js';
import { timeOn } from '../shared/clock.js';
import type { Records } from '../shared/game-saves.js';
import type { LoadedGame } from '../shared/loaded-game.js';
import { historyStep, isUnderWay, type GameChange, type GameStore } from '../shared/state.js';
import { fingerprint } from '../../core/shared/hash.js';
import type { SavedRecord } from '../shared/saved-record.js';
import { addDays, difficultyOn, todayIn } from './dates.js';
import { DAILY_FORMAT, type DailyRecord, type DailyWins } from './record.js';

/** What a daily puzzle adds to its game's state. */
export interface DailyState {
  readonly game: string;
  readonly date: string;
  readonly zone: string;
  readonly difficulty: Difficulty;
  readonly wins: DailyWins;
  /** The player chose this day, so needs no reminder of today's. */
  readonly isPicked: boolean;
  /** A date in the month that the calendar has been turned to. */
  readonly month?: string;
  /** The result, where the system has no share sheet, and whether the clipboard took it. */
  readonly shared?: { readonly text: string; readonly isCopied: boolean };
}

export interface DailyOptions {
  readonly game: string;
  readonly zone: string;
  readonly difficulty?: Difficulty | 'weekly';
  /** Whatever else makes this another series of puzzles, such as their size. */
  readonly identity: unknown;
}

/** One daily puzzle through time: which day is shown, and the days that are won. */
export class DailySeries {
  private record?: SavedRecord<DailyRecord>;
  private store?: GameStore;
  /** The day that the player has picked, for as long as the page is open. */
  private picked?: string;
  private isOnTime = false;

  constructor(private readonly records: Records) {}

  get isDamaged(): boolean {
    return this.record?.isUnreadable ?? false;
  }

  /** The day that was picked, or else an earlier one that was left unfinished, or else today. */
  async open<Game extends LoadedGame>(
    { game: name, zone, difficulty, identity }: DailyOptions,
    openDay: (date: string, difficulty?: Difficulty) => Promise<Game>,
  ): Promise<Game> {
    const key = `${name}:daily:${fingerprint(identity)}`;
    const record = this.records.record({ key }, DAILY_FORMAT);
    if (record !== this.record) this.picked = undefined;
    const { last, wins = {} } = (await record.read()) ?? {};
    this.record = record;
    const today = todayIn(zone);
    const open = async (date: string): Promise<Game> => {
      const level = difficultyOn(date, difficulty);
      const game = await openDay(date, level);
      const daily = {
        game: name,
        date,
        zone,
        difficulty: level ?? 'medium',
        wins,
        isPicked: date === this.picked,
      };
      game.store.dispatch({ type: 'configure', with: { daily } });
      return game;
    };
    if (this.picked) return open(this.picked);
    const earlier = last && last.date < today ? await open(last.date) : undefined;
    return earlier && isUnderWay(earlier.store.getState()) ? earlier : open(today);
  }

  /** After this, `open` gives that day. Each day has a save of its own. */
  pick(date: string): void {
    const today = todayIn(this.store?.getState().daily?.zone ?? 'UTC');
    // To ask for today's is to follow the days again.
    this.picked = date < today ? date : undefined;
    if (!this.picked) this.write({ last: { date: today, isOnTime: true } });
  }

  /** Keeps the record in step with this game, in place of the last. */
  follow(store: GameStore | undefined): void {
    const { record } = this;
    const daily = store?.getState().daily;
    this.store = daily && store;
    if (!daily || !record) return;
    const { last } = record.value ?? {};
    this.isOnTime =
      daily.date === todayIn(daily.zone) || (last?.date === daily.date && last.isOnTime);
    record.onChange = () => this.showWins();
    this.noteWin();
  }

  onChange(change: GameChange): void {
    const { daily, isWon } = change.after;
    if (!daily) return;
    if (historyStep(change) && daily.date !== this.record?.value?.last?.date) {
      this.write({ last: { date: daily.date, isOnTime: this.isOnTime } });
    }
    if (isWon && !change.before.isWon) this.noteWin();
  }

  /** A game that runs past midnight still counts for the streak, until the next day is over. */
  private noteWin(): void {
    const state = this.store?.getState();
    const wins = this.record?.value?.wins ?? {};
    if (!state?.daily || !state.isWon || state.daily.date in wins) return;
    const { date, zone, difficulty } = state.daily;
    const isOnTime = this.isOnTime && todayIn(zone) <= addDays(date, 1);
    const win = { time: timeOn(state.clock), hints: state.hints, difficulty, isOnTime };
    this.write({ wins: { ...wins, [date]: win } });
    this.showWins();
  }

  private showWins(): void {
    const wins = this.record?.value?.wins ?? {};
    this.store?.dispatch({ type: 'update-daily', with: { wins } });
  }

  private write(news: Partial<DailyRecord>): void {
    this.record?.write({ version: 1, wins: {}, ...this.record.value, ...news });
  }
}
