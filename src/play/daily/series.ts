import type { Difficulty } from '../../core/shared/difficulty.js';
import type { Records } from '../shared/game-saves.js';
import type { LoadedGame } from '../shared/loaded-game.js';
import { SAVE_FORMAT } from '../shared/save.js';
import { historyStep, isUnderWay, scoreOf, type GameChange } from '../shared/state.js';
import { fingerprint } from '../../core/shared/hash.js';
import type { SavedRecord } from '../shared/saved-record.js';
import { addDays, difficultyOn, todayIn } from './dates.js';
import { DAILY_FORMAT, lastTwo, type DailyRecord } from './record.js';

export interface DailyOptions {
  readonly game: string;
  readonly zone: string;
  readonly difficulty?: Difficulty | 'weekly';
  /** Whatever else makes this another series of puzzles, such as their size. */
  readonly identity: unknown;
  /** The day that the page's address asks for. */
  readonly linked?: string;
}

/** For this long, a won day keeps its moves. After that only its result is kept. */
const DAYS_WITH_MOVES = 7;

/** One daily puzzle through time: which day is shown, and the days that are won. */
export class DailySeries {
  #record?: SavedRecord<DailyRecord>;
  #game?: LoadedGame;
  /** The day that the player has picked, for as long as the page is open. */
  #picked?: string;
  #isOnTime = false;

  constructor(private readonly records: Records) {}

  get isDamaged(): boolean {
    return this.#record?.isUnreadable ?? false;
  }

  /** The day that was linked or picked, or else yesterday if it was left unfinished, or else today. */
  async open<Game extends LoadedGame>(
    { game: name, zone, difficulty, identity, linked }: DailyOptions,
    openDay: (date: string, difficulty?: Difficulty) => Promise<Game>,
  ): Promise<Game> {
    const key = `${name}:daily:${fingerprint(identity)}`;
    const record = this.records.record({ key }, DAILY_FORMAT);
    if (record !== this.#record) this.#picked = undefined;
    const { last, wins = {} } = (await record.read()) ?? {};
    this.#record = record;
    const today = todayIn(zone);
    await this.#eraseSavesBefore(addDays(today, -DAYS_WITH_MOVES));
    const open = async (date: string): Promise<Game> => {
      const level = difficultyOn(date, difficulty);
      const game = await openDay(date, level);
      const daily = {
        game: name,
        date,
        zone,
        difficulty: level ?? 'medium',
        wins,
        isPicked: date === this.#picked,
      };
      game.store.dispatch({ type: 'configure', with: { daily } });
      const { winningMoves: moves = [] } = game;
      if (wins[date] && game.store.getState().history.moves.length === 0) {
        const history = { moves: moves as never[], played: moves.length };
        game.store.dispatch({ type: 'restore', history, score: wins[date] });
      }
      return game;
    };
    if (linked && linked <= today) return open(linked);
    if (this.#picked) return open(this.#picked);
    const earlier = last?.date === addDays(today, -1) ? await open(last.date) : undefined;
    return earlier && isUnderWay(earlier.store.getState()) ? earlier : open(today);
  }

  /** After this, `open` gives that day. Each day has a save of its own. */
  pick(date: string): void {
    const today = todayIn(this.#game?.store.getState().daily?.zone ?? 'UTC');
    // To ask for today's is to follow the days again.
    this.#picked = date < today ? date : undefined;
    if (!this.#picked) this.#noteDay(today, true);
  }

  /** Keeps the record in step with this game, in place of the last. */
  follow(game: LoadedGame | undefined): void {
    const record = this.#record;
    const daily = game?.store.getState().daily;
    this.#game = daily && game;
    if (!daily || !record) return;
    this.#isOnTime = daily.date === todayIn(daily.zone) || this.#begun.includes(daily.date);
    record.onChange = () => this.#showWins();
    this.#noteWin();
  }

  onChange(change: GameChange): void {
    const { daily, isWon } = change.after;
    if (!daily) return;
    if (historyStep(change) && daily.date !== this.#record?.value?.last?.date)
      this.#noteDay(daily.date, this.#isOnTime);
    if (isWon && !change.before.isWon) this.#noteWin();
  }

  /** The days that were begun on their own date. An older record names only the last. */
  get #begun(): string[] {
    const { begun = [], last } = this.#record?.value ?? {};
    return last?.isOnTime ? [...begun, last.date] : begun;
  }

  #noteDay(date: string, isOnTime: boolean): void {
    const begun = lastTwo(isOnTime ? [...this.#begun, date] : this.#begun);
    this.#write({ last: { date, isOnTime }, begun });
  }

  /** A game that runs past midnight still counts for the streak, until the next day is over. */
  #noteWin(): void {
    const game = this.#game;
    const state = game?.store.getState();
    if (!game || !state?.daily || !state.isWon) return;
    const { date, zone, difficulty } = state.daily;
    const { wins = {}, saves = {} } = this.#record?.value ?? {};
    if (date in wins && date in saves) return;
    const isOnTime = this.#isOnTime && todayIn(zone) <= addDays(date, 1);
    const { usedSolver, ...score } = scoreOf(state);
    const win = wins[date] ?? { ...score, ...(usedSolver && { usedSolver }), difficulty, isOnTime };
    this.#write({ wins: { ...wins, [date]: win }, saves: { ...saves, [date]: game.key.key } });
    this.#showWins();
  }

  /** Saves share the site's storage, which a daily puzzle would fill in a few years. */
  async #eraseSavesBefore(date: string): Promise<void> {
    const saves = Object.entries(this.#record?.value?.saves ?? {});
    const old = saves.filter(([day]) => day < date);
    if (old.length === 0) return;
    for (const [, key] of old) {
      const save = this.records.record({ key }, SAVE_FORMAT);
      // A day that the player has started again is work in progress.
      if ((await save.read())?.isWon) await save.erase();
    }
    this.#write({ saves: Object.fromEntries(saves.filter(([day]) => day >= date)) });
  }

  #showWins(): void {
    const wins = this.#record?.value?.wins ?? {};
    this.#game?.store.dispatch({ type: 'update-daily', with: { wins } });
  }

  #write(news: Partial<DailyRecord>): void {
    this.#record?.write({ version: 1, wins: {}, ...this.#record.value, ...news });
  }
}
