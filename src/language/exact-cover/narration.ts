import type { ViewWords } from '../en/view.js';
import { columnName, onesOf, rowName } from '../../core/exact-cover/names.js';
import type { Problem } from '../../core/exact-cover/problem.js';
import type { MatrixLine } from '../../core/exact-cover/timeline/choosing.js';
import { MOST_NAMED, type StepParts } from '../../core/exact-cover/timeline/step-parts.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';

/** Writes the name of a row or a column into a sentence, where a view can give it a colour. */
export type Cite = (name: string, line: MatrixLine) => string;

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
  readonly cite?: Cite;
  conditionName?(condition: number): string;
}

/** A list of names that would be longer than this is given as a count. */
const LONGEST_LIST = 44;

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

/** The columns of a row: "columns A, D and G". */
export function listedColumns(problem: Problem, row: number, wording: Wording): string {
  return listed('column', problem.rows[row].columns, onesOf(problem, row, inSentence), wording);
}

/** Some rows or columns by their names, or by their count if the names would be too many. */
function listed(
  kind: MatrixLine['kind'],
  indices: readonly number[],
  names: readonly string[],
  { words, cite = (name) => name }: Wording,
): string {
  const isLong =
    names.length > MOST_NAMED.columns ||
    (names.length > 1 && names.join(', ').length > LONGEST_LIST);
  if (names.length === 0 || isLong) return words.amount(indices.length, words[kind]);
  const cited = names.map((name, i) => cite(name, { kind, index: indices[i] }));
  const [head, last] = [cited.slice(0, -1).join(', '), cited.at(-1)];
  const [one, many] = words.the[kind];
  return head ? `${many} ${head} ${words.and} ${last}` : `${one} ${last}`;
}

function describe(timeline: Timeline, parts: StepParts, wording: Wording): string {
  const { words, phrases, conditionName, cite = (name) => name } = wording;
  const { problem, search, step } = timeline;
  const { matrix } = search;
  const column = (index: number): string =>
    cite(inSentence(columnName(problem, index)), { kind: 'column', index });
  const nameOf = (row: number): string => inSentence(rowName(problem, row));
  const row = (index: number): string => cite(nameOf(index), { kind: 'row', index });
  const rowCount = (count: number): string => words.amount(count, words.row);
  const rows = (): string =>
    listed(
      'row',
      parts.rows,
      parts.rows.length > MOST_NAMED.rows ? [] : parts.rows.map(nameOf),
      wording,
    );
  const rivals = (): string | undefined => (parts.rows.length > 0 ? rows() : undefined);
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
      const columns = listedColumns(problem, step.row, wording);
      return words.try(row(step.row), columns, rivals(), phrases?.put(step.row));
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
        // With a board's phrase, the names of the columns would make the sentence too long.
        phrases ? undefined : listedColumns(problem, step.row, wording),
        rivals(),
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
