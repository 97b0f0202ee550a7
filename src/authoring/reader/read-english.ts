import { atLine } from '../../core/shared/input-error.js';
import type { Work } from '../../core/shared/work.js';
import { LIMITS, type Puzzle } from '../../core/zebra/puzzle.js';
import { solving } from '../../core/zebra/solve.js';
import { answerRowsIn, type AnswerRows } from './answer/answer-rows.js';
import { answerSectionOf } from './answer/answer-section.js';
import { draftPuzzle } from './draft-puzzle.js';
import { findLists } from './lists/list-lines.js';
import { takePictures } from './lists/pictures.js';
import { isList } from './lists/typed-list.js';
import { readLists } from './lists/value-lists.js';
import { pickingByUniqueness } from './meaning/picking.js';
import { factsOfClues, puzzleOf, type PuzzleDraft } from './meaning/puzzle-draft.js';
import { Refusal } from './meaning/refusal.js';
import type { ReadingProblem } from './reading.js';
import { lineOf, linesOf, textToRead } from './text/passages.js';
import type { Usage } from './values/sentence.js';

export interface EnglishReading {
  /** The faults that stop a game, in the order of the text. */
  readonly problems: readonly ReadingProblem[];
  /** Absent where the lists have faults. */
  readonly read?: {
    readonly puzzle: Puzzle;
    readonly whole: PuzzleDraft;
    readonly answer?: AnswerRows;
    /** The text with its pictures masked. */
    readonly source: string;
  };
}

const NO_LISTS =
  'There are no lists of values. Add a line for each category, such as "Pet: cat, fox, zebra".';
const MOST_TRIES = 100_000;

/**
 * The way from text to puzzle, a folder for each stage: `text` finds lines and words, `lists` the
 * categories, `sections` the clues, `story` what holds for all of them, `values` the names in a
 * clue, `grammar` its parses, `meaning` the facts that they agree on, `certainty` what in them is
 * a guess, and `answer` the author's solution. Last, and not for a game, `causes` words
 * the guesses and refusals for an author.
 */
export function* readEnglish(text: string): Work<EnglishReading> {
  const { source, withPictures } = takePictures(text);
  const { body, heading } = answerSectionOf(source);
  const parts = findLists(linesOf(body));
  const typed = parts.filter(isList);
  if (typed.length === 0) return { problems: [problemAt(1, 'no-lists', NO_LISTS)] };
  const prose = parts.map((part) => (isList(part) ? '' : part.text)).join(' ');
  const { lists, problems: listProblems } = readLists(typed, prose);
  if (listProblems.length > 0) return { problems: listProblems };

  const listLine = typed[typed.length - 1].line;
  function* drafting(usage?: Usage): Work<PuzzleDraft> {
    const whole = yield* draftPuzzle(parts, lists, prose, usage);
    const isSound = faultsOfWhole(whole, listLine).length === 0;
    const picks = isSound ? yield* pickingByUniqueness(whole) : undefined;
    return picks ? { ...whole, picks } : whole;
  }
  const first = yield* drafting();
  const problems = faultsOfWhole(first, listLine);
  const whole = problems.length > 0 ? first : yield* choosingUsage(first, drafting);

  const { categories, rowNamed } = whole.arrangement;
  const answer = heading && answerRowsIn(source, heading, whole.known);
  const clash = answer && clashIn(answer, whole.known.size);
  if (clash) problems.push(clash);
  const puzzle = {
    ...puzzleOf(whole),
    categories: withPictures(categories),
    ...(answer?.rows && { answer: answer.rows.map(rowNamed) }),
  };
  problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return { problems, read: { puzzle, whole, answer, source } };
}

/** Where authors differ in their use of some words, it guesses the use that gives one solution. */
function* choosingUsage(
  first: PuzzleDraft,
  drafting: (usage: Usage) => Work<PuzzleDraft>,
): Work<PuzzleDraft> {
  if (!restsOnUsage(first) || (yield* solutionOf(first))) return first;
  const bySolution = new Map<string, PuzzleDraft>();
  for (const usage of ['houses', 'times'] as const) {
    const other = yield* drafting(usage);
    const solution = yield* solutionOf(other);
    if (solution) bySolution.set(solution, other);
  }
  if (bySolution.size !== 1) return first;
  const [whole] = bySolution.values();
  const passages = [...whole.sections.clues, ...whole.told];
  const [before, after] = [first, whole].map(factsOfClues);
  const drafts = whole.drafts.map((draft, index) => {
    if (draft instanceof Refusal || JSON.stringify(before[index]) === JSON.stringify(after[index]))
      return draft;
    const doubt = { start: 0, end: textToRead(passages[index]).length, why: 'usage' } as const;
    return { ...draft, doubts: [...draft.doubts, doubt] };
  });
  return { ...whole, drafts };
}

function restsOnUsage({ drafts }: PuzzleDraft): boolean {
  return drafts.some((draft) =>
    draft instanceof Refusal ? draft.details.isOfUsage : draft.facts.some((fact) => fact.isImplied),
  );
}

/** The one solution, if every clue is read and there is just one. */
function* solutionOf(whole: PuzzleDraft): Work<string | undefined> {
  if (factsOfClues(whole).includes(undefined) || whole.arrangement.categories.length < 2)
    return undefined;
  const solved = yield* solving(puzzleOf(whole), { budget: MOST_TRIES });
  return solved.status === 'unique' ? JSON.stringify(solved.rows) : undefined;
}

function faultsOfWhole(
  { sections: { clues }, told, arrangement: { categories } }: PuzzleDraft,
  listLine: number,
): ReadingProblem[] {
  const faults: ReadingProblem[] = [];
  const all = [...clues, ...told];
  if (clues.length === 0) {
    const cause = 'There are no clues. Add sentences about the values after the lists, one a line.';
    faults.push(problemAt(listLine, 'no-clues', cause));
  } else if (categories.length < 2) {
    faults.push(
      problemAt(listLine, 'list', 'One list is not enough. Add another, or clues about houses.'),
    );
  }
  if (categories.length > LIMITS.categories) {
    const cause = `A puzzle can have ${LIMITS.categories} categories at most, and the houses count as one.`;
    faults.push(problemAt(listLine, 'limit', cause));
  }
  if (all.length > LIMITS.clues) {
    const cause = `A puzzle can have ${LIMITS.clues} clues at most, and this has ${all.length}.`;
    faults.push(problemAt(lineOf(all[LIMITS.clues]), 'limit', cause));
  }
  return faults;
}

/** An answer with as many rows as owners is refused only where two rows share a value. */
export function clashIn({ rows, rowLines }: AnswerRows, size: number): ReadingProblem | undefined {
  return !rows && rowLines.length === size
    ? problemAt(lineOf(rowLines[0].passage), 'answer', 'The answer gives one value to two owners.')
    : undefined;
}

export function problemAt(
  line: number,
  topic: ReadingProblem['topic'],
  cause: string,
): ReadingProblem {
  return { ...atLine(line, cause), topic };
}
