import type { Work } from '../../../core/shared/work.js';
import { coverOf, type Cover } from '../../../core/vitral/cover.js';
import { dieOf } from '../../../core/vitral/die.js';
import { movesFor, positionAfter, type DieMove, type Position } from '../../../core/vitral/game.js';
import { hintFor, type Hint } from '../../../core/vitral/hint.js';
import { capitalized, dieName } from '../../../core/vitral/wording/wording.js';
import { onHistoryKey, winSentence } from '../../shared/game/controls.js';
import type { Action } from '../../shared/game/session.js';
import type { Effect } from '../../shared/game/sound.js';
import { spokenReasons } from '../panels/reasons.js';
import type { Scene } from '../window/scene.js';
import type { Words } from '../words/words.js';
import { Hand } from './hand.js';
import { moveForKey } from './keys.js';
import type { VitralSitting } from './sitting.js';
import { changeReport, hintSentence, ruleLabel, rulesOfCell } from './speech.js';
import { pieceAt, spotAt, spotOf, type Spot } from './spot.js';

/** What a play needs from the element that shows it. */
export interface Stage {
  words(): Words;
  /** The side condition that a solver view is working on. */
  litCondition(): number | undefined;
  say(text: string): void;
  sound(effect: Effect): void;
  think<Result>(work: Work<Result>): Promise<Result>;
  onRelease(die: HTMLElement): void;
  redraw(): void;
}

/** What the player does at one level, and what the game says back. The moves are the session's. */
export class Play {
  readonly hand: Hand;
  hint?: Hint;
  /** The solver's dice, which the window shows in place of the player's while it is open. */
  solving?: Position;

  /** The rule whose glyph was tapped. */
  private asked?: number;
  private told: Position;
  private cover?: Cover;
  private isThinking = false;

  constructor(
    readonly sitting: VitralSitting,
    private readonly stage: Stage,
  ) {
    this.told = sitting.session.state;
    this.hand = new Hand({
      position: () => (this.isOpen ? sitting.session.state : undefined),
      play: (move) => sitting.session.play(move),
      onChoose: (spot) => this.onChoose(spot),
      onRelease: stage.onRelease,
      redraw: stage.redraw,
    });
  }

  /** Whether dice can be moved. */
  get isOpen(): boolean {
    return !this.solving && !this.sitting.session.isWon;
  }

  get scene(): Scene {
    const { sitting, hand, hint, stage } = this;
    const lit = [this.asked, stage.litCondition(), hint?.type === 'broken' ? hint.rule : undefined];
    if (hint?.type === 'forced') lit.push(...hint.strikes.map(({ rule }) => rule));
    return {
      level: sitting.level,
      position: this.solving ?? sitting.session.state,
      words: stage.words(),
      chosen: hand.chosen,
      target: hand.over ?? (hint && 'cell' in hint ? { cell: hint.cell } : undefined),
      lit: lit.filter((rule) => rule !== undefined),
    };
  }

  /** The line under the window, and the rule that it is about. */
  get caption(): { readonly text: string; readonly rule?: number } {
    const { scene, hint, hand } = this;
    const { level, position, words } = scene;
    const about = (rule: number): Play['caption'] => ({ text: ruleLabel(scene, rule), rule });
    if (this.asked !== undefined) return about(this.asked);
    if (this.solving) return { text: words.solverAtWork };
    if (hint) return { text: hintSentence(scene, hint) };
    if (hand.chosen) {
      const piece = pieceAt(position, hand.chosen);
      const rule = rulesOfCell(level, hand.chosen.cell ?? -1).at(0);
      if (piece === undefined) return rule === undefined ? { text: words.pickDie } : about(rule);
      return { text: capitalized(words.holding(dieName(dieOf(level.dice[piece]), words.wording))) };
    }
    const broken = position.judgements.findIndex(({ state }) => state === 'broken');
    return broken < 0 ? { text: words.invitation } : about(broken);
  }

  /** The move that carries out the hint. */
  get hintedMove(): DieMove | undefined {
    const { hint } = this;
    if (!hint || !('cell' in hint)) return undefined;
    const { level, session } = this.sitting;
    const { places } = session.state;
    if (hint.type === 'misplaced') return { piece: places.indexOf(hint.cell), to: null };
    const piece = level.dice.findIndex((code, i) => places[i] === null && dieOf(code) === hint.die);
    return { piece, to: hint.cell };
  }

  /** The first press explains, with the die in hand. The second makes the move. */
  async pressHint(): Promise<void> {
    const { level, session, solution } = this.sitting;
    const { state } = session;
    if (this.hintedMove) return session.play(this.hintedMove);
    if (this.isThinking) return;
    this.isThinking = true;
    const hint = await this.stage
      .think(hintFor(level, state.board, solution))
      .catch(() => undefined);
    this.isThinking = false;
    if (!hint || state !== session.state || !this.isOpen) return;
    if (!this.hint) session.countHint();
    this.show(hint);
  }

  /** Follows the solver's chosen rows, or gives the window back to the player. */
  followSolver(rows: readonly number[] | undefined): void {
    const { level } = this.sitting;
    const { placementOf } = (this.cover ??= coverOf(level));
    this.solving = rows && positionAfter(level, movesFor(level, rows.map(placementOf)));
    this.hint = undefined;
    this.hand.hold();
  }

  /** After each move, undo and redo, or with no action when a save from elsewhere came in. */
  onPlayed(action?: Action): void {
    const { session } = this.sitting;
    const { told: before, stage } = this;
    const { game } = stage.words();
    this.told = session.state;
    this.hint = this.asked = undefined;
    this.hand.hold();
    if (!action) return;

    const isRestart = session.history.moves.at(-1) === 'restart';
    const lead = { undo: game.undone, redo: game.redone, move: isRestart ? game.restarted : '' };
    const report = action === 'move' && isRestart ? '' : changeReport(this.scene, before);
    stage.say(session.isWon ? winSentence(session, game) : `${lead[action]} ${report}`);
    if (!session.isWon) stage.sound(effectOf(before, session.state));
  }

  readonly onClick = (event: MouseEvent): void => {
    const rule = (event.target as Element).closest<HTMLElement>('[data-rule]')?.dataset.rule;
    if (!rule) return this.hand.onClick(event);
    this.asked = this.asked === Number(rule) ? undefined : Number(rule);
    if (this.asked !== undefined) this.stage.say(this.caption.text);
    this.stage.redraw();
  };

  /** Keys on the window, the tray and the toolbar. Returns whether the key was used. */
  onKey(event: KeyboardEvent): boolean {
    const { key } = event;
    const { level, session } = this.sitting;
    const cell = spotAt(event.target)?.cell;
    if (!this.solving) onHistoryKey(event, session);
    if (event.ctrlKey || event.metaKey) return false;
    if (key === 'Escape' && (this.hand.chosen || this.hint || this.asked !== undefined)) {
      this.hand.hold();
      this.onChoose(undefined);
      return true;
    }
    if (cell === undefined) return false;
    if (key === 'Enter' || key === ' ') this.hand.tap({ cell });
    const move = this.isOpen && moveForKey(key, cell, level, session.state);
    if (move) session.play(move);
    else if (this.isOpen && /^[1-6]$/.test(key)) this.stage.say(this.stage.words().noneInTray(key));
    return /^(Enter| |Delete|Backspace|[1-6])$/.test(key);
  }

  private show(hint: Hint): void {
    this.hint = hint;
    this.asked = undefined;
    const move = this.hintedMove;
    this.hand.hold(move && spotOf(this.sitting.session.state, move.piece));
    const reasons = hint.type === 'forced' ? spokenReasons(this.scene, hint) : [];
    this.stage.say([this.caption.text, ...reasons].join(' '));
    this.stage.sound('hint');
  }

  private onChoose(spot: Spot | undefined): void {
    this.hint = this.asked = undefined;
    this.stage.say(spot ? this.caption.text : this.stage.words().letGo);
    this.stage.sound('tick');
  }
}

function effectOf(before: Position, after: Position): Effect {
  const faults = ({ judgements }: Position): number =>
    judgements.flatMap((one) => one.cells).length;
  const gaps = ({ board }: Position): number => board.filter((die) => die === null).length;
  if (faults(after) > faults(before)) return 'wrong';
  return gaps(after) > gaps(before) ? 'lift' : 'place';
}
