// Judges a draft: the more it falls short of a good puzzle, the higher its penalty.
import { DIFFICULTIES, type Difficulty } from '../../shared/difficulty.js';
import type { Work } from '../../shared/work.js';
import { grading } from '../generator/grade.js';
import { supposing } from '../generator/supposing.js';
import type { Pairing } from '../generator/last-deduced.js';
import type { Candidate } from '../generator/prune.js';
import { modelOfFacts } from '../model.js';
import { solvingModel } from '../solve-model.js';
import { isCalled } from './clue-forms.js';
import type { Draft, Drafter, DrawnClue, Order } from './draft.js';
import { hasOpening, needingOneStep, ordering } from './path.js';

export interface Review {
  readonly draft: Draft;
  readonly difficulty: Difficulty;
  readonly penalty: number;
  /** The clues and statements that the next draft should do without. */
  readonly faulty: readonly Candidate[];
}

const PENALTIES = {
  /** For each level that it is off. */
  level: 1000,
  noOpening: 40,
  /** For each clue too many in place of one that is swapped. */
  extraClue: 200,
  /** For each clue too many of one kind. */
  sameness: 12,
  spareClue: 16,
  oneHardStep: 14,
  /** And one more for each pairing that is found after the one that the question asks for. */
  earlyAnswer: 11,
  missingKind: 3,
  spareStatement: 4,
} as const;

/** A draft with no more than this lacks polish, but breaks no promise. */
export const SLIGHT_PENALTY = 11;

/** Above easy, one clue in so many may be a plain "A is B". */
const CLUES_A_PLAIN_ONE = 8;
/** The last two values of a list are found together, and either may be marked first. */
const FOUND_TOGETHER = 2;
/** Once two suspects are left, one statement settles both. */
const SPARE_STATEMENTS = 1;
/** A clue counts as needed if it takes more tries than this to show that it is not. */
const MOST_TRIES = 1500;

/** The cheap tests come first, and there is no review if the penalty comes to more than `most`. */
export function* reviewing(drafter: Drafter, draft: Draft, most: number): Work<Review | undefined> {
  const { order, blank } = drafter;
  const { clues, statements } = draft;
  const constraints = drafter.constraintsOf(draft);
  const difficulty = yield* grading(blank, constraints, order.difficulty, supposing);
  if (!difficulty) return undefined;

  const faulty: Candidate[] = surplusOf(order, clues);
  const missing = order.featured.filter((name) => !clues.some(({ form }) => isCalled(form, name)));
  let penalty =
    PENALTIES.level * (DIFFICULTIES.indexOf(order.difficulty) - DIFFICULTIES.indexOf(difficulty)) +
    PENALTIES.sameness * faulty.length +
    PENALTIES.missingKind * missing.length +
    (order.replaced ? PENALTIES.extraClue * Math.abs(clues.length - 1) : 0) +
    (hasOpening(blank, constraints) ? 0 : PENALTIES.noOpening);
  if (penalty > most) return undefined;
  if (difficulty !== 'easy' && (yield* needingOneStep(blank, constraints, difficulty)))
    penalty += PENALTIES.oneHardStep;

  const all = [...drafter.own, ...clues, ...statements];
  let spareStatements = 0;
  for (const clue of order.replaced ? all : [...clues, ...statements]) {
    if (penalty > most) return undefined;
    if (!(yield* isSpare(order, clue, all))) continue;
    faulty.push(clue);
    if (!statements.includes(clue)) penalty += PENALTIES.spareClue;
    else if (++spareStatements > SPARE_STATEMENTS) penalty += PENALTIES.spareStatement;
  }
  if (penalty > most) return undefined;

  if (order.asked !== undefined) {
    const found = yield* ordering(blank, constraints, pairingsOf(order));
    const later = found.length - 1 - found.findIndex(([, value]) => value === order.asked);
    // A thief may be unmasked a little before the end, since a player is waiting for the puzzle.
    const early = statements.length > 0 ? 0 : PENALTIES.earlyAnswer;
    if (later >= FOUND_TOGETHER) penalty += early + later - FOUND_TOGETHER + 1;
  }
  return penalty > most ? undefined : { draft, difficulty, penalty, faulty };
}

/** Each value with the name of its owner, or with its house where nobody has a name. */
export function pairingsOf({ lists: { frame, people = 0 }, answer }: Order): Pairing[] {
  return frame.values
    .filter((value) => frame.categoryOf[value] !== people)
    .map((value) => [answer.indexOf(answer[value], people * frame.size), value]);
}

/** The clues by which one kind fills more than half of the puzzle, or plain ones are too many. */
function surplusOf(
  { forms, difficulty, own, replaced }: Order,
  clues: Draft['clues'],
): DrawnClue[] {
  if (replaced) return clues.filter((clue) => isPlain(clue) && difficulty !== 'easy');
  const half = Math.max(1, Math.floor(clues.length / 2));
  const surplus = (['family', 'kind'] as const).flatMap((field) =>
    forms.every((form) => form[field] === forms[0][field])
      ? []
      : clues.filter(
          ({ form }, at) =>
            clues.slice(0, at).filter((other) => other.form[field] === form[field]).length >= half,
        ),
  );
  const mostPlain = Math.ceil((clues.length + own.length) / CLUES_A_PLAIN_ONE) - 1 || 1;
  const plain = difficulty === 'easy' ? [] : clues.filter(isPlain).slice(mostPlain);
  return [...new Set([...surplus, ...plain])];
}

function isPlain({ fact }: Candidate): boolean {
  return fact.kind === 'same' && !fact.not;
}

/** Whether the others have one solution without this clue, however hard it would be to find. */
function* isSpare({ lists }: Order, clue: Candidate, all: readonly Candidate[]): Work<boolean> {
  const facts = all.filter((other) => other !== clue).map(({ fact }) => fact);
  yield;
  return (yield* solvingModel(modelOfFacts(lists.frame, [facts]), MOST_TRIES)).status === 'unique';
}
