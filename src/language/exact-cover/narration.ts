import type { ViewWords } from '../en/view.js';
import { columnName, onesOf, rowName } from '../../core/exact-cover/names.js';
import type { MatrixLine } from '../../core/exact-cover/timeline/choosing.js';
import { MOST_NAMED, type StepParts } from '../../core/exact-cover/timeline/step-parts.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';

/** What a board adds to a sentence, in the problem's own terms. */
export interface BoardPhrases {
  /** "No square is left in file f" */
  left(column: number, rows: number): string;
  /** "Put a queen on c4" */
  put(row: number): string;
  /** "take the queen off c4" */
  takeOff(row: number): string;
  /** The task, and what the rows and columns stand for. */
  readonly goal: string;
  readonly solved: string;
}

export interface Wording {
  readonly words: ViewWords;
  readonly phrases?: BoardPhrases;
  conditionName?(condition: number): string;
}

/** A list of names that would be longer than this is given as a count. */
const LONGEST_LIST = 42;

/** What the last step did, and why. */
export function narrate(timeline: Timeline, parts: StepParts, wording: Wording): string {
  const { done, solutions } = timeline.search;
  return (
    describe(timeline, parts, wording) + (done ? ` ${wording.words.exhausted(solutions)}` : '')
  );
}

/** What a row or a column stands for: "row c4: Put a queen on c4". */
export function describeLine(
  { problem, search: { matrix } }: Timeline,
  { kind, index }: MatrixLine,
  { words, phrases }: Wording,
  withCount: boolean,
): string {
  const name = `${words[kind]} ${(kind === 'row' ? rowName : columnName)(problem, index)}`;
  const left = (): string | undefined =>
    withCount ? phrases?.left(index, matrix.size(index)) : undefined;
  const meaning =
    kind === 'row' ? phrases?.put(index) : matrix.coveredBy(index) >= 0 ? words.covered : left();
  return meaning ? `${name}: ${meaning}` : name;
}

/** A name of several words would run into the sentence around it. */
export function inSentence(name: string): string {
  return /[\s,]/.test(name) ? `“${name}”` : name;
}

function describe(
  timeline: Timeline,
  parts: StepParts,
  { words, phrases, conditionName }: Wording,
): string {
  const { problem, search, step } = timeline;
  const { matrix } = search;
  const column = (index: number): string => inSentence(columnName(problem, index));
  const row = (index: number): string => inSentence(rowName(problem, index));
  const rowCount = (count: number): string => words.amount(count, words.row);
  const listed = (kind: 'row' | 'column', names: readonly string[]): string => {
    const [head, last] = [names.slice(0, -1).join(', '), names.at(-1)];
    if (
      !last ||
      names.length > MOST_NAMED.columns ||
      (head && head.length + last.length > LONGEST_LIST)
    ) {
      return words.amount(names.length, words[kind]);
    }
    const [one, many] = words.the[kind];
    return head ? `${many} ${head} ${words.and} ${last}` : `${one} ${last}`;
  };
  const rows = (): string =>
    parts.rows.length > MOST_NAMED.rows
      ? rowCount(parts.rows.length)
      : listed('row', parts.rows.map(row));
  const condition = (index: number): string => conditionName?.(index) ?? words.givens;

  switch (step?.type) {
    case undefined:
      if (phrases) return phrases.goal;
      return words.start(
        problem.secondary.length > 0,
        problem.rows.some(({ colors }) => colors?.some(Boolean)),
      );
    case 'choose': {
      const [name, size] = [column(step.column), step.rows.length];
      const meaning = phrases?.left(step.column, size);
      const { better } = parts;
      if (timeline.picks.has(timeline.position - 1)) {
        const tip =
          better === undefined
            ? ''
            : ` ${words.fewer(column(better), rowCount(matrix.size(better)))}`;
        return words.picked(name, rowCount(size), meaning) + tip;
      }
      if (timeline.options.rule === 'leftmost')
        return words.leftmost(name, rowCount(size), meaning);
      const isTie = problem.primary.some(
        (_, other) =>
          other !== step.column && matrix.coveredBy(other) < 0 && matrix.size(other) === size,
      );
      return words.fewest(name, size, isTie, meaning);
    }
    case 'try': {
      const columns = listed('column', onesOf(problem, step.row, inSentence));
      return words.try(
        row(step.row),
        columns,
        parts.rows.length > 0 ? rows() : undefined,
        phrases?.put(step.row),
      );
    }
    case 'dead-end':
      return words.deadEnd(column(step.column), phrases?.left(step.column, 0));
    case 'backtrack': {
      const left = parts.untried.length > 0 ? rowCount(parts.untried.length) : undefined;
      return words.backtrack(
        row(step.row),
        column(parts.column ?? 0),
        left,
        phrases?.takeOff(step.row),
      );
    }
    case 'solution':
      return words.solution(words.amount(search.solutions), rows(), phrases?.solved);
    case 'rule-out':
      return words.ruleOut(condition(step.condition), rows());
    case 'broken':
      return words.broken(condition(step.condition));
  }
}
