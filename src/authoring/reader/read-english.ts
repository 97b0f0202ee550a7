import { atLine } from '../../core/shared/input-error.js';
import type { Work } from '../../core/shared/work.js';
import { LIMITS, type Assumption, type Puzzle } from '../../core/zebra/puzzle.js';
import { solving } from '../../core/zebra/solve.js';
import { draftPuzzle } from './draft-puzzle.js';
import { findLists, isList } from './lists/list-lines.js';
import { readLists } from './lists/value-lists.js';
import { feedbackOn } from './meaning/feedback.js';
import {
  assumptionsOf,
  cluesOf,
  placeOf,
  puzzleOf,
  type PuzzleDraft,
} from './meaning/puzzle-draft.js';
import type { ReadOptions } from './read-puzzle.js';
import type { Reading, ReadingProblem } from './reading.js';
import { otherShapeIn } from './story/shape.js';
import { lineOf, linesOf } from './text/passages.js';
import { Refusal } from './values/sentence.js';

const NO_LISTS =
  'There are no lists of values. Add a line for each category, such as "Pet: cat, fox, zebra".';
const MOST_TRIES = 100_000;

/**
 * The way from text to puzzle, a folder for each stage: `text` finds lines and words, `lists` the
 * categories, `sections` the clues, `story` what holds for all of them, `values` the names in a
 * clue, `grammar` its parses, and `meaning` the facts that they agree on.
 */
export function* readEnglish(source: string, options: ReadOptions): Work<Reading> {
  const parts = findLists(linesOf(source));
  const typed = parts.filter(isList);
  if (typed.length === 0) return refused([problemAt(1, 'no-lists', NO_LISTS)]);
  const prose = parts.map((part) => (isList(part) ? '' : part.text)).join(' ');
  const { lists, problems: listProblems } = readLists(typed, prose);
  if (listProblems.length > 0) return refused(listProblems);

  const listLine = typed[typed.length - 1].line;
  const whole = yield* draftPuzzle(parts, lists, prose);
  const reading = yield* readingOf(whole, listLine, source, options);
  if (options.strict || !restsOnUsage(whole) || (yield* answerOf(reading.puzzle))) return reading;

  // The author's usage is the one that gives the puzzle a single answer.
  const byAnswer = new Map<string, Reading>();
  for (const usage of ['houses', 'times'] as const) {
    const draft = yield* draftPuzzle(parts, lists, prose, usage);
    const other = yield* readingOf(draft, listLine, source, options);
    const answer = yield* answerOf(other.puzzle);
    if (answer) byAnswer.set(answer, other);
  }
  return byAnswer.size === 1 ? [...byAnswer.values()][0] : reading;
}

function restsOnUsage({ drafts }: PuzzleDraft): boolean {
  return drafts.some((draft) =>
    draft instanceof Refusal ? draft.details.isOfUsage : draft.facts.some((fact) => fact.isImplied),
  );
}

/** The one solution of a puzzle, if it has just one. */
function* answerOf(puzzle: Puzzle | undefined): Work<string | undefined> {
  const solved = puzzle && (yield* solving(puzzle, { budget: MOST_TRIES }));
  return solved?.status === 'unique' ? JSON.stringify(solved.rows) : undefined;
}

function* readingOf(
  whole: PuzzleDraft,
  listLine: number,
  source: string,
  options: ReadOptions,
): Work<Reading> {
  const faults = faultsOfWhole(whole, listLine);
  const feedback =
    options.feedback && faults.length === 0 ? yield* feedbackOn(whole, source) : undefined;
  const picks = feedback?.picks ?? new Map<string, number>();
  const clues = cluesOf(whole, picks);
  const assumptions = assumptionsOf(whole, picks);
  const puzzle = { ...puzzleOf(whole, clues), ...(assumptions.length > 0 && { assumptions }) };
  const problems = [
    ...faults,
    ...clues.flatMap(({ problem }) => problem ?? []),
    ...(options.strict ? assumptions.map((each) => unconfirmed(each, whole)) : []),
  ];
  // Who is "the girl" does not matter if the puzzle has one solution without knowing.
  if (problems.length === 0 && whole.untoldSexes.some(Boolean)) {
    const matters = options.strict || whole.untoldSexes.some((sex) => sex?.isRanked);
    if (matters || !(yield* answerOf(puzzle))) problems.push(...untoldGroups(whole));
  }
  return {
    ...(problems.length === 0 && { puzzle }),
    categories: whole.arrangement.categories,
    street: whole.arrangement.street,
    clues,
    problems: problems.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    assumptions,
    choices: feedback?.choices ?? [],
    ...(feedback && { qualifiedText: feedback.qualifiedText }),
  };
}

export function refused(problems: readonly ReadingProblem[]): Reading {
  return { categories: [], clues: [], problems, assumptions: [], choices: [] };
}

function unconfirmed(
  { clue, words, lists }: Assumption,
  { sections }: PuzzleDraft,
): ReadingProblem {
  const cause = `"${words}" is not known to mean that values belong together. If it does, label the list "${lists[1]} (${words})". If not, add what the clue means as "(means: …)".`;
  return { ...placeOf(sections.clues, clue), cause, topic: 'assumption' };
}

function untoldGroups({ untoldSexes, sections }: PuzzleDraft): ReadingProblem[] {
  return untoldSexes.flatMap((sex, clue) => {
    if (!sex) return [];
    const cause = `The puzzle does not say who "${sex.word}" can be. Give the groups in the list, as in "Name: Ada, Cleo (girls); Ben, Dev (boys)".`;
    return { ...placeOf(sections.clues, clue), cause, topic: 'clue' as const };
  });
}

function faultsOfWhole(
  { sections: { clues, story }, arrangement: { categories, street }, unreadRule }: PuzzleDraft,
  listLine: number,
): ReadingProblem[] {
  const faults: ReadingProblem[] = [];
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
  if (clues.length > LIMITS.clues) {
    const cause = `A puzzle can have ${LIMITS.clues} clues at most, and this has ${clues.length}.`;
    faults.push(problemAt(lineOf(clues[LIMITS.clues]), 'limit', cause));
  }
  const shape = street && otherShapeIn(story, !!categories[0].ring);
  if (shape) {
    const cause =
      'Houses can only stand in a row, numbered from left to right, or in a circle, numbered clockwise. Word the clues for that.';
    faults.push(problemAt(lineOf(shape), 'clue', cause));
  }
  if (unreadRule) {
    const cause = `"${unreadRule.text.slice(0, 200)}" may make some clues false, and cannot be read. Name the liars, as in "Ada always lies", or count them, as in "Exactly one of them is lying".`;
    faults.push(problemAt(lineOf(unreadRule), 'clue', cause));
  }
  return faults;
}

function problemAt(line: number, topic: ReadingProblem['topic'], cause: string): ReadingProblem {
  return { ...atLine(line, cause), topic };
}
