import { isInputError, type InputProblem } from '../../core/shared/input-error.js';
import { checkTextSize } from '../../core/shared/text.js';
import type { Work } from '../../core/shared/work.js';
import { diagnosing } from '../diagnosis/diagnose.js';
import { checkPuzzle } from '../../language/zebra/clue-texts.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { solving } from '../../core/zebra/solve.js';
import { inAuthorsWords } from './authors-words.js';
import { puzzleDataIn } from './find-json.js';

/** What came of one reply. With no problems, the puzzle has one solution. */
export interface Judgement {
  /** Present if the reply is a puzzle in the author's words, however many solutions it has. */
  readonly puzzle?: Puzzle;
  readonly problems: readonly InputProblem[];
}

/** Room for the longest puzzle, and a model's thoughts on it. */
const MOST_REPLY_BYTES = 1_000_000;

export function* judgingReply(text: string, reply: string): Work<Judgement> {
  try {
    checkTextSize(reply, MOST_REPLY_BYTES, 'A reply');
    const puzzle = inAuthorsWords(text, checkPuzzle(puzzleDataIn(reply)));
    return { puzzle, problems: yield* faultsOfSolutions(puzzle) };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { problems: error.problems };
  }
}

/** It never says which fact would settle the puzzle: that would invite the model to invent it. */
function* faultsOfSolutions(puzzle: Puzzle): Work<InputProblem[]> {
  const solved = yield* solving(puzzle);
  if (solved.status === 'unique') return [];
  const diagnosis = yield* diagnosing(puzzle, solved);
  const fault = (cause: string, items: readonly string[] = []): InputProblem[] => [
    { place: 'the puzzle', cause: [cause, ...items].join('\n  - ') },
  ];
  if (diagnosis.status === 'none') {
    return fault(
      'It has no solution. The facts given for these clues cannot all be true:',
      diagnosis.clash.clues.map((clue) => `"${puzzle.clues[clue].text}"`),
    );
  }
  if (diagnosis.status !== 'many') return fault('The search could not count its solutions.');

  const [first] = puzzle.categories;
  const labels = puzzle.categories.flatMap(({ name, values }) =>
    values.map((value) => `${value} (${name})`),
  );
  return fault(
    `It has ${diagnosis.isAll ? diagnosis.count : 'many'} solutions. These are still open:`,
    diagnosis.open.values.map(({ value, partners }) => {
      const choices = partners.map((partner) => first.values[partner]).join(' or ');
      return `${labels[value]} may go with ${first.name} ${choices}`;
    }),
  );
}
