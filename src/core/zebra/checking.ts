// Decides what a game may judge by. One solution is no evidence that a clue was read rightly, so a
// guessed clue keeps its facts only if the guesses lead to exactly the author's answer.
import { InputError } from '../shared/input-error.js';
import { range } from '../shared/range.js';
import type { Work } from '../shared/work.js';
import { answerOf, factsOfAnswer } from './answer.js';
import type { Placement } from './cell.js';
import { unreadClues, type CheckedPuzzle } from './checked-puzzle.js';
import { KINDS } from './clues/kinds.js';
import { simpleFactsIn } from './facts.js';
import { modelOf } from './model.js';
import { valuesNamed } from './value-names.js';
import { checkUnworded } from './puzzle-json.js';
import type { Clue, Fact, Puzzle, PuzzleInput } from './puzzle.js';
import { solvingModel, type Solved } from './solve-model.js';
import { ValueLabels } from './value-labels.js';

/**
 * Throws an `InputError` for faulty data, for certain clues that have no solution or several, and
 * for a certain clue that is false in the answer.
 */
export function* checking(given: PuzzleInput): Work<CheckedPuzzle> {
  const { answer, assumptions = [], ...guessed } = checkUnworded(given);
  const isGuess = (index: number): boolean => assumptions.some(({ clue }) => clue === index);
  const certain = withoutFacts(guessed, (_, index) => isGuess(index));
  const isAllCertain = unreadClues(certain).length === 0;
  if (!answer) {
    const solved = yield* solving(certain);
    if (isAllCertain || solved.status === 'none') refuseUnlessOne(certain, solved);
    return { puzzle: certain, solution: isAllCertain ? onlySolution(solved) : undefined };
  }

  const answerFacts = factsOfAnswer(guessed.categories, answer);
  const answered = yield* solving(withFacts(certain, answerFacts));
  if (answered.status === 'none') throw yield* findingFalseClue(certain, answerFacts);
  if (isAllCertain) {
    refuseUnlessOne(certain, yield* solving(certain));
    return { puzzle: certain, solution: onlySolution(answered) };
  }

  const confirmed = yield* confirming(guessed, answerFacts);
  if (confirmed && !(yield* allowingMirror(withFacts(certain, answerFacts), confirmed.solution)))
    return confirmed;
  if (answered.status === 'unique') return { puzzle: certain, solution: answered.placements[0] };
  // The answer leaves the houses out, and the certain clues do not place them.
  const puzzle = withoutHouses(certain);
  const facts = answerFacts.filter((fact) => !isAboutHouses(certain, fact));
  return { puzzle, solution: onlySolution(yield* solving(withFacts(puzzle, facts))) };
}

/** The puzzle with its guesses, if they lead to exactly the answer. */
function* confirming(
  guessed: Puzzle,
  answerFacts: Fact[],
): Work<{ puzzle: Puzzle; solution: Placement } | undefined> {
  // A sentence of the story that was not read proves to be mere story.
  const clues = guessed.clues.filter(({ facts, fromStory }) => facts.length > 0 || !fromStory);
  const puzzle = { ...guessed, clues };
  if (unreadClues(puzzle).length > 0) return undefined;
  const solution = onlySolution(yield* solving(puzzle));
  const holds = ({ values }: Fact): boolean =>
    new Set(values.map((name) => solution?.[valuesNamed(puzzle.categories, name)[0]])).size === 1;
  return solution && answerFacts.every(holds) ? { puzzle, solution } : undefined;
}

/** An answer without houses is the same from either end, so it confirms no guess at a direction. */
function* allowingMirror(known: Puzzle, solution: Placement): Work<boolean> {
  const [{ values, ring }] = known.categories;
  const size = values.length;
  for (const last of ring ? range(size) : [size - 1]) {
    const mirrored = solution.map((place, value) =>
      value < size ? place : (last - place + size) % size,
    );
    const facts = factsOfAnswer(known.categories, answerOf(known.categories, mirrored));
    if ((yield* solving(withFacts(known, facts))).status !== 'none') return true;
  }
  return false;
}

function solving(puzzle: Puzzle): Work<Solved> {
  return solvingModel(modelOf(puzzle));
}

function onlySolution({ status, placements }: Solved): Placement | undefined {
  return status === 'unique' ? placements[0] : undefined;
}

/** A puzzle on which the solver spent its budget passes. */
function refuseUnlessOne(puzzle: Puzzle, { status, placements }: Solved): void {
  const place = 'the clues';
  if (status === 'none') {
    throw new InputError({ place, cause: 'They contradict each other, so there is no solution.' });
  }
  if (status === 'many') {
    const labels = new ValueLabels(puzzle);
    const loose = placements[0].findIndex((house, value) => house !== placements[1][value]);
    const [one, other] = placements.map((placement) => labels.name(placement[loose]));
    const cause = `They allow more than one solution: ${labels.name(loose)} can go with ${one} or with ${other}. Add a clue.`;
    throw new InputError({ place, cause });
  }
}

/** Names the first clue that cannot hold with the answer and the clues before it. */
function* findingFalseClue(puzzle: Puzzle, answerFacts: Fact[]): Work<InputError> {
  let index = 0;
  for (; index < puzzle.clues.length - 1; index++) {
    const start = { ...puzzle, clues: puzzle.clues.slice(0, index + 1) };
    if ((yield* solving(withFacts(start, answerFacts))).status === 'none') break;
  }
  const { text } = puzzle.clues[index];
  const cause = `${text ? `"${text}"` : 'It'} is false in the answer that is given. Mend the clue or the answer.`;
  return new InputError({ place: `clue ${index + 1}`, cause });
}

function withFacts(puzzle: Puzzle, facts: readonly Fact[]): Puzzle {
  return { ...puzzle, clues: [{ text: '', facts }, ...puzzle.clues] };
}

function withoutFacts(puzzle: Puzzle, isLeftOut: (clue: Clue, index: number) => boolean): Puzzle {
  const clues = puzzle.clues.map((clue, index) =>
    isLeftOut(clue, index) ? { ...clue, facts: [] } : clue,
  );
  return { ...puzzle, clues };
}

function withoutHouses(puzzle: Puzzle): Puzzle {
  const rest = withoutFacts(puzzle, ({ facts }) =>
    facts.some((fact) => isAboutHouses(puzzle, fact)),
  );
  return { ...rest, street: false, categories: puzzle.categories.slice(1) };
}

function isAboutHouses({ categories }: Puzzle, fact: Fact): boolean {
  const [{ name: houses, values: places }] = categories;
  return simpleFactsIn(fact).some(
    ({ kind, by = houses, values }) =>
      (KINDS[kind].ordered && by === houses) ||
      values.some((name) => valuesNamed(categories, name)[0] < places.length),
  );
}
