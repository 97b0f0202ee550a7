import { atLine } from '../../core/shared/input-error.js';
import type { Work } from '../../core/shared/work.js';
import { LIMITS, type Puzzle } from '../../core/zebra/puzzle.js';
import { solving } from '../../core/zebra/solve.js';
import { answerRowsIn } from './answer/answer-rows.js';
import { answerSectionOf } from './answer/answer-section.js';
import { draftPuzzle } from './draft-puzzle.js';
import { findLists } from './lists/list-lines.js';
import { isList } from './lists/typed-list.js';
import { readLists } from './lists/value-lists.js';
import { pickingByUniqueness } from './meaning/feedback.js';
import { cluesOf, puzzleOf, type PuzzleDraft } from './meaning/puzzle-draft.js';
import type { ClueReading, Reading, ReadingProblem } from './reading.js';
import { lineOf, linesOf } from './text/passages.js';
import { Refusal, type Usage } from './values/sentence.js';

const NO_LISTS =
  'There are no lists of values. Add a line for each category, such as "Pet: cat, fox, zebra".';
const MOST_TRIES = 100_000;

interface Attempt {
  readonly whole: PuzzleDraft;
  readonly clues: readonly ClueReading[];
}

/**
 * The way from text to puzzle, a folder for each stage: `text` finds lines and words, `lists` the
 * categories, `sections` the clues, `story` what holds for all of them, `values` the names in a
 * clue, `grammar` its parses, `meaning` the facts that they agree on, `certainty` what in them is
 * a guess, and `answer` the author's solution.
 */
export function* readEnglish(source: string): Work<Reading> {
  const { body, heading } = answerSectionOf(source);
  const parts = findLists(linesOf(body));
  const typed = parts.filter(isList);
  if (typed.length === 0) return refused([problemAt(1, 'no-lists', NO_LISTS)]);
  const prose = parts.map((part) => (isList(part) ? '' : part.text)).join(' ');
  const { lists, problems: listProblems } = readLists(typed, prose);
  if (listProblems.length > 0) return refused(listProblems);

  const listLine = typed[typed.length - 1].line;
  function* attempting(usage?: Usage): Work<Attempt> {
    const whole = yield* draftPuzzle(parts, lists, prose, usage);
    const isSound = faultsOfWhole(whole, listLine).length === 0;
    const picks = isSound ? yield* pickingByUniqueness(whole, source) : undefined;
    return { whole, clues: cluesOf(whole, picks ?? new Map(), source) };
  }
  const first = yield* attempting();
  const problems = faultsOfWhole(first.whole, listLine);
  const { whole, clues } = problems.length > 0 ? first : yield* choosingUsage(first, attempting);

  const { categories, street, rowNamed } = whole.arrangement;
  const { rows, fault, spans } = heading
    ? answerRowsIn(source, heading, whole.known)
    : { spans: [] };
  const answerProblem = fault && problemAt(fault.line, 'answer', fault.cause);
  if (answerProblem && fault.isClash) problems.push(answerProblem);
  const puzzle = { ...puzzleOf(whole, clues), ...(rows && { answer: rows.map(rowNamed) }) };
  return {
    ...(problems.length === 0 ? { puzzle } : { draft: puzzle }),
    categories,
    street,
    clues,
    problems: problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    ...(answerProblem && { answerProblem }),
    answerSpans: spans,
  };
}

export function refused(problems: readonly ReadingProblem[]): Reading {
  return { categories: [], clues: [], problems };
}

/** Where authors differ in their use of some words, it guesses the use that gives one solution. */
function* choosingUsage(
  first: Attempt,
  attempting: (usage: Usage) => Work<Attempt>,
): Work<Attempt> {
  if (!restsOnUsage(first.whole) || (yield* solutionOf(first))) return first;
  const bySolution = new Map<string, Attempt>();
  for (const usage of ['houses', 'times'] as const) {
    const other = yield* attempting(usage);
    const solution = yield* solutionOf(other);
    if (solution) bySolution.set(solution, other);
  }
  if (bySolution.size !== 1) return first;
  const [{ whole, clues }] = bySolution.values();
  const marked = clues.map((clue, index) => {
    const { passage: { points } = { points: [] }, text, facts, guesses } = clue;
    if (JSON.stringify(facts) === JSON.stringify(first.clues.at(index)?.facts)) return clue;
    const cause = 'This can be read in two ways, and was read in the one that gives one solution.';
    const [start, end] = [points[0].offset, points[points.length - 1].offset + 1];
    return { ...clue, guesses: [...guesses, { words: text, start, end, cause }] };
  });
  return { whole, clues: marked };
}

function restsOnUsage({ drafts }: PuzzleDraft): boolean {
  return drafts.some((draft) =>
    draft instanceof Refusal ? draft.details.isOfUsage : draft.facts.some((fact) => fact.isImplied),
  );
}

/** The one solution, if every clue is read and there is just one. */
function* solutionOf({ whole, clues }: Attempt): Work<string | undefined> {
  if (clues.some(({ problem }) => problem) || whole.arrangement.categories.length < 2)
    return undefined;
  const puzzle: Puzzle = puzzleOf(whole, clues);
  const solved = yield* solving(puzzle, { budget: MOST_TRIES });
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

function problemAt(line: number, topic: ReadingProblem['topic'], cause: string): ReadingProblem {
  return { ...atLine(line, cause), topic };
}
