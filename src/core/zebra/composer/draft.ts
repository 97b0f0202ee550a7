// Makes and changes the drafts among which the composer chooses.
import { DIFFICULTIES, type Difficulty } from '../../shared/difficulty.js';
import type { Random } from '../../shared/random.js';
import type { Work } from '../../shared/work.js';
import type { Placement } from '../cell.js';
import { stateOf } from '../clue-state.js';
import { gridConstraintsOf, type Constraint } from '../clues/constraint.js';
import { KINDS } from '../clues/kinds.js';
import { addClues } from '../generator/closure.js';
import { supposing } from '../generator/supposing.js';
import { constraintsIn, prune, type Candidate } from '../generator/prune.js';
import { Grid } from '../grid.js';
import { LIMITS, type NumberedFact } from '../puzzle.js';
import { isCalled, type Lists, type UsableForm } from './clue-forms.js';
import { FactDrawer } from './fact-drawer.js';

/** All that the composer is asked for. */
export interface Order {
  readonly lists: Lists;
  readonly answer: Placement;
  readonly difficulty: Difficulty;
  readonly forms: readonly UsableForm[];
  /** The kinds of clue, or of fact, that should each come up. */
  readonly featured: readonly string[];
  /** The facts of each of the author's clues. */
  readonly own: readonly (readonly NumberedFact[])[];
  /** The value whose owner the question asks for. */
  readonly asked?: number;
  /** The facts of a clue that is being swapped: one other clue should do its work. */
  readonly replaced?: readonly NumberedFact[];
  /** Each draws a clue that stays whether or not it is needed, such as a suspect's statement. */
  readonly statements?: readonly ((drawer: FactDrawer) => NumberedFact)[];
  readonly random: Random;
}

export interface DrawnClue extends Candidate {
  readonly form: UsableForm;
}

/** Clues that lead to the answer, together with the author's. */
export interface Draft {
  readonly statements: readonly Candidate[];
  readonly clues: readonly DrawnClue[];
}

/** Compound clues are tiresome to read, so a puzzle has one for so many values, and one of each kind. */
const VALUES_A_COMPOUND = 7;
/** After so many draws in a row that were of no use, any clue will do, and after twice as many it ends. */
const MOST_MISSES = 150;

export class Drafter {
  readonly blank: Grid;
  readonly own: readonly Candidate[];
  readonly #drawer: FactDrawer;
  /** Each form as often as its weight says. */
  readonly #mix: readonly UsableForm[];

  constructor(readonly order: Order) {
    const { lists, answer, random, own, forms, difficulty } = order;
    this.blank = Grid.of(lists.frame);
    this.#drawer = new FactDrawer(lists, answer, random);
    this.own = own.flat().map((fact) => this.#candidate(fact));
    const level = DIFFICULTIES.indexOf(difficulty);
    const weightOf = (form: UsableForm): number =>
      form.weights[level] + (order.featured.some((name) => isCalled(form, name)) ? 2 : 0);
    this.#mix = forms.flatMap((form) => Array<UsableForm>(weightOf(form)).fill(form));
  }

  constraintsOf({ statements, clues }: Draft): Constraint[] {
    return constraintsIn([...this.own, ...clues, ...statements]);
  }

  /** A draft that keeps what it can of `kept`. There is none if the forms cannot tell the answer. */
  *completing(kept: Draft): Work<Draft | undefined> {
    const { random, difficulty, answer, featured } = this.order;
    const statements = (this.order.statements ?? []).map(
      (draw, at) => kept.statements.at(at) ?? this.#candidate(draw(this.#drawer)),
    );
    const clues = yield* this.#filling({ statements, clues: kept.clues });
    if (!clues) return undefined;
    // Pruning drops the latest first, so the kinds that should come up go to the front.
    const isFeatured = (clue: DrawnClue, at: number, all: DrawnClue[]): boolean =>
      featured.some((name) => all.findIndex(({ form }) => isCalled(form, name)) === at);
    const shuffled = random.shuffled(clues);
    const ranked = new Set([...shuffled.filter(isFeatured), ...shuffled]);
    function* solvesBySupposing(grid: Grid, constraints: readonly Constraint[]): Work<boolean> {
      yield* supposing.closeBySupposing(grid, constraints, answer);
      return grid.solved;
    }
    const needed = yield* prune(
      this.blank,
      [...this.own, ...statements, ...ranked],
      this.#level,
      difficulty === 'expert' ? solvesBySupposing : undefined,
    );
    return { statements, clues: shuffled.filter((clue) => needed.includes(clue)) };
  }

  /** A draft with another statement in place of one. */
  restated(draft: Draft, speaker: number): Draft {
    const fact = this.order.statements?.[speaker](this.#drawer);
    if (!fact) return draft;
    return { ...draft, statements: draft.statements.with(speaker, this.#candidate(fact)) };
  }

  get #level(): Exclude<Difficulty, 'expert'> {
    return this.order.difficulty === 'expert' ? 'hard' : this.order.difficulty;
  }

  /** Adds clues until the techniques of the level solve the grid. */
  *#filling(draft: Draft): Work<DrawnClue[] | undefined> {
    const clues = [...draft.clues];
    const active = this.constraintsOf(draft);
    const grid = this.blank.copy();
    addClues(grid, active, active, this.#level);
    for (let misses = 0; !grid.solved; misses++) {
      if (misses === 2 * MOST_MISSES || clues.length > LIMITS.clues) return undefined;
      const clue = this.#nextClue(grid, clues, misses < MOST_MISSES);
      if (misses % 16 === 0) yield;
      if (!clue) continue;
      misses = -1;
      clues.push(clue);
      active.push(...clue.constraints);
      addClues(grid, clue.constraints, active, this.#level);
    }
    return clues;
  }

  /** A clue that says something which the grid does not yet show. */
  #nextClue(grid: Grid, clues: readonly DrawnClue[], isChoosy: boolean): DrawnClue | undefined {
    const { random, asked, replaced = [], statements } = this.order;
    const form = random.pick(this.#mix);
    if (isChoosy && KINDS[form.kind].isCompound && !this.#hasRoomFor(form, clues)) return undefined;
    const isWanted = (fact: NumberedFact): boolean => {
      // Two clues about the very same values read like one clue cut in half.
      const isAboutTheSame = ({ kind, values }: NumberedFact): boolean =>
        (isChoosy || kind === fact.kind) &&
        values.length === fact.values.length &&
        values.every((value) => fact.values.includes(value));
      return (
        !(isChoosy && !statements && fact.values.includes(asked ?? -1)) &&
        !replaced.some(isAboutTheSame) &&
        !clues.some((clue) => isAboutTheSame(clue.fact))
      );
    };
    const fact = this.#drawer.draw(form, true, isWanted);
    const clue = fact && { ...this.#candidate(fact), form };
    return clue && stateOf(grid, clue.constraints) === 'open' ? clue : undefined;
  }

  #hasRoomFor(form: UsableForm, clues: readonly DrawnClue[]): boolean {
    const { difficulty, lists, featured } = this.order;
    const isLike = ({ kind, of = [] }: NumberedFact): boolean =>
      kind === form.kind && (of[0].saidBy !== undefined) === (form.family === 'liars');
    const compounds = [...this.own, ...clues].flatMap(({ fact }) => (fact.of ? fact : []));
    const most = difficulty === 'easy' ? 1 : lists.frame.values.length / VALUES_A_COMPOUND;
    return (
      !compounds.some(isLike) &&
      (compounds.length + 1 <= most || featured.some((name) => isCalled(form, name)))
    );
  }

  #candidate(fact: NumberedFact): Candidate {
    return { fact, constraints: gridConstraintsOf(this.order.lists.frame, fact, 0) };
  }
}
