import type { Work } from '../../../core/shared/work.js';
import type { Cell, Placement } from '../../../core/zebra/cell.js';
import { clueValues } from '../../../core/zebra/clue-state.js';
import { clearing, rivalsOf, winningAnswer } from '../../../core/zebra/game.js';
import type { Board, Mark, Move } from '../../../core/zebra/game.js';
import type { Puzzle } from '../../../core/zebra/puzzle.js';
import type { Features } from '../../shared/game/game-element.js';
import type { Session } from '../../shared/game/session.js';
import type { Settings } from '../../shared/game/settings.js';
import type { Effect } from '../../shared/game/sound.js';
import { wordsFor, type Words } from '../words/words.js';
import { Cast } from './cast.js';
import { Coach } from './coach.js';
import { Picture, type Spotlight } from './picture.js';
import { Speech } from './speech.js';
import { Turns } from './turns.js';

/** What a game in play needs from the element that owns it. */
export interface Owner {
  readonly settings: Settings;
  features(): Features & { readonly check: boolean };
  /** The author made the whole puzzle a still figure. */
  isFigure(): boolean;
  /** The clue that a solver view is working on. */
  litClue(): number | undefined;
  say(text: string): void;
  sound(effect: Effect): void;
  /** Runs long work in slices, and gives `undefined` if the element is removed first. */
  think<Result>(work: Work<Result>): Promise<Result | undefined>;
  redraw(): void;
}

const NEXT_IN_INK: Partial<Record<Mark, Mark>> = { no: 'yes', yes: 'blank' };
const NEXT_IN_PENCIL: Partial<Record<Mark, Mark>> = {
  'pencil-no': 'pencil-yes',
  'pencil-yes': 'blank',
};

/** One puzzle in play: what the parts draw, and what they can ask for. */
export class Play {
  readonly cast: Cast;
  readonly words: Words;
  readonly speech: Speech;
  readonly coach = new Coach(this);
  /** How to put the focus in each part. The parts leave these here, and never call each other. */
  readonly entrances: Partial<Record<'grid' | 'clues', () => void>> = {};
  usesPencil = false;
  readonly turns = new Turns();

  private pointedClue?: number;
  private drawn?: {
    readonly board: Board;
    readonly crossesOut: boolean;
    readonly picture: Picture;
  };

  constructor(
    readonly puzzle: Puzzle,
    /** Unknown where the solver spent its budget. */
    readonly solution: Placement | undefined,
    readonly session: Session<Move, Board>,
    readonly language: string,
    readonly owner: Owner,
  ) {
    this.cast = new Cast(puzzle);
    this.words = wordsFor(language);
    this.speech = new Speech(this.cast, this.words);
  }

  get picture(): Picture {
    return this.coach.walk?.picture ?? this.ownPicture;
  }

  get spotlight(): Spotlight {
    const advised = this.coach.advice?.spotlight ?? {};
    const lit = this.owner.litClue();
    const clues = lit === undefined ? advised.clues : [lit];
    const pointed = this.pointedClue;
    const values = pointed === undefined ? advised.values : clueValues(this.puzzle, pointed);
    return { ...advised, clues, values };
  }

  get isLocked(): boolean {
    return this.session.isWon || this.coach.walk !== undefined || this.owner.isFigure();
  }

  /** Blank, ✗, ✓, and round again. The pencil leaves ink alone. */
  cycle(cell: Cell): void {
    const mark = this.session.state.cells.get(cell) ?? 'blank';
    if (!this.usesPencil) this.mark(cell, NEXT_IN_INK[mark] ?? 'no');
    else if (!NEXT_IN_INK[mark]) this.mark(cell, NEXT_IN_PENCIL[mark] ?? 'pencil-no');
  }

  /** A ✓ or ✗ as the tool in hand would make it. */
  withTool(mark: 'yes' | 'no'): Mark {
    return this.usesPencil ? `pencil-${mark}` : mark;
  }

  mark(cell: Cell, mark: Mark, alsoCleared: readonly Cell[] = []): void {
    if (this.isLocked || mark === (this.session.state.cells.get(cell) ?? 'blank')) return;
    const before = this.picture;
    const cleared = alsoCleared.map((other) => [other, 'blank'] as const);
    this.act({ cells: [...cleared, [cell, mark]] }, mark === 'yes' ? 'place' : 'tick', () =>
      this.speech.change(cell, before, this.picture),
    );
  }

  /** A ✓ that takes the place of any other in its row or column, as moving house does. */
  place(cell: Cell): void {
    const { marks } = this.session.state;
    const rivals = rivalsOf(cell, this.cast.size).filter((rival) => marks.get(rival) === 'yes');
    this.mark(cell, 'yes', rivals);
  }

  /** One move, however many cells a drag went over. */
  paint(cells: readonly Cell[]): void {
    if (this.isLocked || cells.length === 0) return;
    const move = { cells: cells.map((cell) => [cell, this.withTool('no')] as const) };
    this.act(move, 'tick', () => this.words.ruledOutCells(cells.length));
  }

  strike(clue: number): void {
    if (!this.isLocked) this.act({ clues: [[clue, !this.session.state.struck.has(clue)]] }, 'lift');
  }

  restart(): void {
    this.act(clearing(this.session.state), 'lift', () => this.words.restarted);
  }

  get pencilled(): Cell[] {
    const { cells, marks } = this.session.state;
    return cells.size === marks.size ? [] : [...cells.keys()].filter((cell) => !marks.has(cell));
  }

  erasePencil(): void {
    this.act({ cells: this.pencilled.map((cell) => [cell, 'blank']) }, 'lift');
  }

  togglePencil(): void {
    this.usesPencil = !this.usesPencil;
    this.owner.redraw();
  }

  pointAt(clue: number | undefined): void {
    this.pointedClue = clue;
    this.owner.redraw();
  }

  /** A winning move is not announced or sounded, since the win is. */
  act(move: Move, effect: Effect, describe?: () => string): void {
    this.session.play(move);
    if (this.session.isWon) return;
    this.owner.sound(effect);
    if (describe) this.owner.say(describe());
  }

  private get ownPicture(): Picture {
    const { state: board, isWon } = this.session;
    const crossesOut = this.owner.settings.isOn('cross-out');
    if (this.drawn?.board !== board || this.drawn.crossesOut !== crossesOut) {
      const answer = isWon && winningAnswer(this.puzzle, board.marks);
      const { size } = this.cast;
      const picture = answer
        ? Picture.ofAnswer(answer, size)
        : new Picture(board, size, crossesOut);
      this.drawn = { board, crossesOut, picture };
    }
    return this.drawn.picture;
  }
}
