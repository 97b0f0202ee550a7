// Tells steps of reasoning as beats: their sentences, and what the board lights for each.
import { cellOf, valuesOf, type Cell, type Marks } from '../../../core/zebra/cell.js';
import { KINDS } from '../../../core/zebra/clues/kinds.js';
import type { Deduction, Statement } from '../../../core/zebra/deduce/deduction.js';
import { premisesOfBreach } from '../../../core/zebra/deduce/explain.js';
import type { Proof } from '../../../core/zebra/deduce/next-proof.js';
import {
  applyStep,
  cellsMarkedBy,
  cellsOf,
  cellsOnLine,
} from '../../../core/zebra/deduce/statements.js';
import { rivalsOf } from '../../../core/zebra/game.js';
import { Grid } from '../../../core/zebra/grid.js';
import { modelOf } from '../../../core/zebra/model.js';
import type { Beat } from '../../hint.js';
import { fill, withValue } from '../template.js';
import { breachOf } from './compound-reasons.js';
import type { Lights } from './lights.js';
import { plainClueTexts, reasonFor } from './reasons.js';
import type { HintWording } from './wording.js';

type Guess = Extract<Deduction, { technique: 'suppose' }>;

/** One beat for each step, or more where it has too many words. `marks` are the player's. */
export function beatsOf(wording: HintWording, proof: Proof, marks: Marks): Beat<Lights>[] {
  const writer = new BeatWriter(wording, proof.evident, marks);
  for (const step of proof.steps) {
    if (!proof.goal && step.technique === 'outright') writer.tellPlainClue(step);
    else writer.tell(step);
  }
  return writer.beats;
}

/** What is shown once the marks are made. */
export function resultOf(wording: HintWording, { steps, goal }: Proof): Beat<Lights> {
  const { words, voice } = wording;
  const text = goal
    ? withValue(words.nowYouKnow, wording.clause(goal.conclusions[0]))
    : words.cluesAreMarked;
  const moves = (goal ? [goal] : steps.slice(-1)).flatMap(cellsMarkedBy);
  return { text: voice.sentence(text), lights: { moves } };
}

class BeatWriter {
  readonly beats: Beat<Lights>[] = [];

  /** All that is known at the beat in hand. */
  #grid: Grid;
  /** What the beats so far have concluded. It is drawn in ghost marks. */
  #ghosts: (readonly [Cell, 'yes' | 'no'])[] = [];
  /** What the last beat ended on, which need not be said again. */
  #justTold: readonly Statement[] = [];

  constructor(
    private readonly wording: HintWording,
    private readonly evident: readonly Deduction[],
    private readonly marks: Marks,
  ) {
    this.#grid = Grid.of(wording.frame, marks);
    for (const step of evident) applyStep(this.#grid, step);
  }

  tell(step: Deduction): void {
    const { wording } = this;
    if (step.technique !== 'suppose') {
      this.#say(reasonFor(wording, this.#withOptions(step), this.#recall), this.#lightsOf(step));
    } else {
      this.#playOut(step);
      const verdict = withValue(wording.words.wrongGuess, wording.clause(step.conclusions[0]));
      this.#say([verdict], { values: valuesIn(step.conclusions), moves: step.no });
    }
    this.#conclude(step);
  }

  tellPlainClue(step: Extract<Deduction, { technique: 'outright' }>): void {
    this.beats.push({ ...plainClueTexts(this.wording, step), lights: this.#lightsOf(step) });
    this.#conclude(step);
  }

  /** From a guess to its clash, after which its ghost marks are rubbed out. */
  #playOut(guess: Guess): void {
    const { wording } = this;
    const grid = this.#grid;
    const ghosts = this.#ghosts;
    const { supposed, chain, contradiction } = guess;
    this.#grid = grid.copy();
    this.#say([withValue(wording.words.suppose, wording.clause(supposed))], {
      values: valuesIn([supposed]),
      moves: guess.no,
    });
    this.#conclude({ yes: guess.no, no: [], conclusions: [supposed] });
    for (const step of chain) this.tell(step);
    this.#tellClash(contradiction, chain.slice(-1).flatMap(cellsMarkedBy));
    this.#grid = grid;
    this.#ghosts = ghosts;
  }

  #tellClash(contradiction: Guess['contradiction'], lastMarks: readonly Cell[]): void {
    const { wording } = this;
    const { words, voice, frame, puzzle } = wording;
    switch (contradiction.type) {
      case 'clash': {
        const known = this.#rivalTick(contradiction.known) ?? contradiction.known;
        return this.#say([withValue(words.but, wording.clause(known)), words.clash], {
          values: valuesIn([known]),
          wrong: [...new Set([...cellsOf(frame, known), ...lastMarks])],
        });
      }
      case 'empty-line': {
        const { value, category } = contradiction;
        const slots = { value: voice.who(value), category: wording.category(category) };
        return this.#say([fill(words.emptyLine, slots)], {
          values: [value],
          wrong: cellsOnLine(frame, value, category),
        });
      }
      case 'broken-clue': {
        const { clue, fact } = contradiction;
        const constraints = modelOf(puzzle).gridConstraints[clue];
        const premises = premisesOfBreach(this.#grid, constraints, fact);
        return this.#say(
          [...this.#recall(premises), ...breachOf(wording, fact, premises, clue + 1)],
          {
            clues: [clue],
            values: valuesIn(premises),
            wrong: premises.flatMap((premise) => cellsOf(frame, premise)),
          },
        );
      }
    }
  }

  /** The ✓ that brings a ✗, which says more than that ✗ does. */
  #rivalTick({ value, relation, others }: Statement): Statement | undefined {
    if (relation !== 'is-not') return undefined;
    const marks = new Map([...this.marks, ...this.#ghosts]);
    const rivals = rivalsOf(cellOf(value, others[0]), this.wording.frame.size);
    const cell = rivals.find((rival) => marks.get(rival) === 'yes');
    if (cell === undefined) return undefined;
    const [other, subject] = valuesOf(cell);
    return { value: subject, relation: 'is', others: [other] };
  }

  /** Where a comparison places a value, "in house 2 or 3" is easier to use than where it is not. */
  #withOptions<Step extends Deduction>(step: Step): Step {
    if (step.technique !== 'clue-options' || step.yes.length === 0) return step;
    if (!KINDS[step.fact.kind].ordered) return step;
    const { frame } = this.wording;
    const premises = step.premises.map((premise): Statement => {
      const category = frame.categoryOf[premise.others[0]];
      const others = frame.valuesIn(category, this.#grid.open(premise.value, category));
      return others.length === 2 ? { ...premise, relation: 'is-one-of', others } : premise;
    });
    return { ...step, premises };
  }

  readonly #recall = (premises: readonly Statement[]): string[] => {
    const { frame } = this.wording;
    const wasJustTold = (premise: Statement): boolean =>
      this.#justTold.some(
        (told) =>
          (told.relation === 'is') === (premise.relation === 'is') &&
          cellsOf(frame, premise).every((cell) => cellsOf(frame, told).includes(cell)),
      );
    return this.wording.clauses(premises.filter((premise) => !wasJustTold(premise)));
  };

  #say(clauses: readonly string[], lights: Lights): void {
    this.wording.beatTexts(clauses).forEach((text, index, { length }) => {
      // The cells that a step decides stay dark until its last beat.
      const moves = index < length - 1 && lights.because?.length ? [] : lights.moves;
      this.beats.push({ text, lights: { ...lights, moves, supposed: this.#ghosts } });
    });
  }

  /** Takes a step's marks as known, and adds their ghosts to the beat that told it. */
  #conclude(step: Pick<Deduction, 'yes' | 'no' | 'conclusions'>): void {
    applyStep(this.#grid, step);
    this.#justTold = step.conclusions;
    const fresh = cellsMarkedBy(step).filter((cell) => !this.marks.has(cell));
    this.#ghosts = [
      ...this.#ghosts,
      ...fresh.map((cell) => [cell, step.yes.includes(cell) ? 'yes' : 'no'] as const),
    ];
    const beat = this.beats[this.beats.length - 1];
    this.beats.splice(-1, 1, { ...beat, lights: { ...beat.lights, supposed: this.#ghosts } });
  }

  #lightsOf(step: Deduction): Lights {
    const { frame } = this.wording;
    const { technique, clues, premises, conclusions } = step;
    const compared = ['last-cell', 'pair', 'no-overlap'].includes(technique) ? premises : [];
    return {
      clues: technique === 'link' ? this.#clueBehind(step.because) : clues,
      values: valuesIn([...premises, ...conclusions]),
      lines: compared.flatMap(({ value, others }) =>
        cellsOnLine(frame, value, frame.categoryOf[others[0]]),
      ),
      because: [...new Set(step.because.flatMap((cell) => this.#marksBehind(cell)))],
      moves: cellsMarkedBy(step),
    };
  }

  /** The clue that states one of these marks. The street has no cell for most, so this shows it. */
  #clueBehind(cells: readonly Cell[]): number[] {
    const clue = modelOf(this.wording.puzzle).facts.findIndex((facts) =>
      facts.some(({ kind, values: [a, b] }) => kind === 'same' && cells.includes(cellOf(a, b))),
    );
    return clue < 0 ? [] : [clue];
  }

  /** An evident cell has no mark, so the marks that make it evident are lit in its place. */
  #marksBehind(cell: Cell): Cell[] {
    const maker = this.evident.find((step) => cellsMarkedBy(step).includes(cell));
    return maker ? maker.because.flatMap((each) => this.#marksBehind(each)) : [cell];
  }
}

function valuesIn(statements: readonly Statement[]): number[] {
  return [...new Set(statements.flatMap(({ value, others }) => [value, ...others]))];
}
