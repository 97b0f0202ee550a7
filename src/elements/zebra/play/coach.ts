import { playedMoves } from '../../../core/shared/history.js';
import type { Work } from '../../../core/shared/work.js';
import { valuesOf, type Cell, type Marks, type Placement } from '../../../core/zebra/cell.js';
import { deducing } from '../../../core/zebra/deduce/deduce.js';
import type { Deduction } from '../../../core/zebra/deduce/deduction.js';
import { nextDeduction } from '../../../core/zebra/deduce/next-deduction.js';
import { lastSoundPoint, marking, mistakesIn, ticksOf } from '../../../core/zebra/game.js';
import type { Puzzle } from '../../../core/zebra/puzzle.js';
import { explainDeduction, type Explanation } from '../../../core/zebra/wording/explain.js';
import { Picture, spotlightOn, type Spotlight } from './picture.js';
import type { Play } from './play.js';
import { Walk } from './walk.js';

/** What the game is telling the player. It stands until their next move. */
export interface Advice {
  readonly tone: 'hint' | 'good' | 'bad';
  readonly text: string;
  /** What to do for more. */
  readonly aside?: string;
  readonly spotlight?: Spotlight;
  /** Clues to repeat above the text, since the list may be out of sight. */
  readonly quoted?: readonly number[];
  readonly offer?: { readonly label: string; readonly accept: () => void };
  /** What the next press of Hint does, while a hint is under way. */
  readonly more?: () => void;
}

interface Worded extends Explanation {
  readonly step: Deduction;
}

const MOST_MISTAKES_NAMED = 6;

/** Check, the hints and the walk-through. */
export class Coach {
  advice?: Advice;
  walk?: Walk;

  private isThinking = false;

  constructor(private readonly play: Play) {}

  dismiss(): void {
    this.advice = this.walk = undefined;
    this.play.owner.redraw();
  }

  check(): void {
    const { solution, session, words, owner } = this.play;
    const { marks } = session.state;
    this.walk = undefined;
    if (!solution) return this.advise({ tone: 'hint', text: words.cannotCheck });
    if (marks.size === 0) return this.advise({ tone: 'hint', text: words.nothingToCheck });
    const wrong = mistakesIn(marks, solution);
    owner.sound(wrong.length > 0 ? 'wrong' : 'hint');
    this.advise(wrong.length > 0 ? this.naming(wrong) : { tone: 'good', text: words.allRight });
  }

  /** One press of Hint: where to look, then why, then the move. */
  async hint(): Promise<void> {
    const { puzzle, language, solution, session, owner } = this.play;
    if (this.isThinking || session.isWon) return;
    if (this.advice?.more) return this.advice.more();
    this.walk = undefined;
    const { marks } = session.state;
    const wrong = solution ? mistakesIn(marks, solution) : [];
    let step: Worded | undefined;
    if (wrong.length === 0) {
      this.isThinking = true;
      step = await owner.think(nextWorded(puzzle, marks, language));
      this.isThinking = false;
      if (session.state.marks !== marks) return;
    }
    session.countHint();
    owner.sound('hint');
    if (step) this.explain(step);
    else if (solution && wrong.length > 0) this.warn(wrong, solution);
    else this.offerCell();
  }

  async walkThrough(): Promise<void> {
    const { puzzle, session, owner } = this.play;
    const deduced = await owner.think(deducing(puzzle));
    if (!deduced) return;
    if (!session.isWon) session.countHint();
    this.walk = new Walk(deduced, this.play, (advice) => this.advise(advice));
    this.walk.goTo(0);
  }

  private explain({ step, look, why, move }: Worded): void {
    const { puzzle, words } = this.play;
    const spotlight = spotlightOn(step);
    const makeMove = (): void =>
      this.make(step, { tone: 'good', text: move, aside: words.moveMade, spotlight });
    const giveReason = (): void =>
      this.advise({
        tone: 'hint',
        text: why,
        aside: words.pressForMove,
        // The reason restates a generated clue word for word, but an author's in its own terms.
        quoted: puzzle.seed === undefined ? step.clues : [],
        spotlight,
        more: makeMove,
      });
    const statements = step.premises.length > 0 ? step.premises : step.conclusions;
    const values = statements.map(({ value }) => value);
    this.advise({
      tone: 'hint',
      text: look,
      aside: words.pressForWhy,
      spotlight: { clues: step.clues, values },
      quoted: step.clues,
      more: giveReason,
    });
  }

  private warn(wrong: readonly Cell[], solution: Placement): void {
    const { session, words } = this.play;
    const goBack = (): void => {
      session.rewind(lastSoundPoint(playedMoves(session.history), solution));
      this.advise({ tone: 'good', text: words.wentBack });
    };
    const offer = { label: words.goBack, accept: goBack };
    const showWhere = (): void => this.advise({ ...this.naming(wrong), offer, more: goBack });
    this.advise({
      tone: 'bad',
      text: words.hasMistake,
      aside: words.pressForWhere,
      offer,
      more: showWhere,
    });
  }

  private offerCell(): void {
    const { solution, session, cast, words } = this.play;
    const isWanted = (cell: Cell): boolean =>
      valuesOf(cell)[0] < cast.size && !session.state.marks.has(cell);
    const cell = solution && ticksOf(solution).find(isWanted);
    if (cell === undefined) return this.advise({ tone: 'hint', text: words.beyondHints });
    const text = words.revealed(cast.cellName(cell));
    const reveal = (): void =>
      this.make({ yes: [cell], no: [] }, { tone: 'good', text, spotlight: { moves: [cell] } });
    const offer = { label: words.reveal, accept: reveal };
    this.advise({ tone: 'hint', text: words.beyondHints, offer, more: reveal });
  }

  private make(cells: Parameters<typeof marking>[0], advice: Advice): void {
    this.play.act(marking(cells), 'place');
    if (!this.play.session.isWon) this.advise(advice);
  }

  private naming(wrong: readonly Cell[]): Advice {
    const { speech, session, cast, words } = this.play;
    const picture = new Picture(session.state, cast.size, false);
    const names = wrong.slice(0, MOST_MISTAKES_NAMED).map((cell) => speech.cell(cell, picture));
    const end = wrong.length > names.length ? '…' : '.';
    const text = `${words.mistakes(wrong.length)} ${names.join('; ')}${end}`;
    return { tone: 'bad', text, spotlight: { wrong } };
  }

  advise(advice: Advice): void {
    this.advice = advice;
    const { text, aside, offer, quoted = [] } = advice;
    const quotes = quoted.map((clue) => this.play.puzzle.clues[clue].text);
    this.play.owner.say(
      [text, ...quotes, aside, offer && `${offer.label}?`].filter(Boolean).join(' '),
    );
    this.play.owner.redraw();
  }
}

function* nextWorded(puzzle: Puzzle, marks: Marks, language: string): Work<Worded | undefined> {
  const step = yield* nextDeduction(puzzle, marks);
  yield;
  return step && { step, ...explainDeduction(puzzle, step, language) };
}
