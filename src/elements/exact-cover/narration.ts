import { lastRemoved } from '../../core/exact-cover/timeline/clashes.js';
import type { Timeline } from '../../core/exact-cover/timeline/timeline.js';
import { columnName, onesOf, rowName, type Scene } from './scene.js';

/** A list of names that would be longer than this is given as a count. */
const LONGEST_LIST = 42;

/** What the last step did, and why. */
export function narrate(timeline: Timeline, scene: Scene): string {
  const { done, solutions } = timeline.search;
  return describe(timeline, scene) + (done ? ` ${scene.words.exhausted(solutions)}` : '');
}

function describe(timeline: Timeline, { words, subject }: Scene): string {
  const { problem, search, step } = timeline;
  const { matrix, branches } = search;
  const column = (index: number): string => quoted(columnName(problem, index));
  const row = (index: number): string => quoted(rowName(problem, index));
  const rowCount = (count: number): string => words.amount(count, words.row);
  const listed = (kind: 'row' | 'column', names: readonly string[]): string => {
    const [head, last] = [names.slice(0, -1).join(', '), names.at(-1)];
    if (!last || (head && head.length + last.length > LONGEST_LIST)) {
      return words.amount(names.length, words[kind]);
    }
    const [one, many] = words.the[kind];
    return head ? `${many} ${head} ${words.and} ${last}` : `${one} ${last}`;
  };
  const rows = (indices: readonly number[]): string =>
    indices.length > LONGEST_LIST ? rowCount(indices.length) : listed('row', indices.map(row));
  const condition = (index: number): string => subject.conditionName?.(index) ?? words.givens;
  /** The first open primary column, other than the chosen one, with at most this many rows. */
  const rival = (chosen: number, most: number): number =>
    problem.primary.findIndex(
      (_, other) => other !== chosen && matrix.coveredBy(other) < 0 && matrix.size(other) <= most,
    );

  switch (step?.type) {
    case undefined:
      return words.start(
        problem.secondary.length > 0,
        problem.rows.some(({ colors }) => colors?.some(Boolean)),
      );
    case 'choose': {
      const [name, size] = [column(step.column), step.rows.length];
      if (timeline.picks.has(timeline.position - 1)) {
        let better = -1;
        // Each rival that is found lowers the bar, so the last has the fewest rows of all.
        for (
          let next = rival(step.column, size - 1);
          next >= 0;
          next = rival(step.column, matrix.size(next) - 1)
        ) {
          better = next;
        }
        const tip =
          better < 0 ? '' : ` ${words.fewer(column(better), rowCount(matrix.size(better)))}`;
        return words.picked(name, rowCount(size)) + tip;
      }
      return timeline.options.rule === 'leftmost'
        ? words.leftmost(name, rowCount(size))
        : words.fewest(name, size, rival(step.column, size) >= 0);
    }
    case 'try': {
      const removed = lastRemoved(problem, matrix);
      const columns = listed('column', onesOf(problem, step.row, quoted));
      return words.try(row(step.row), columns, removed.length > 0 ? rows(removed) : undefined);
    }
    case 'dead-end':
      return words.deadEnd(column(step.column));
    case 'backtrack': {
      const left = branches[matrix.chosen.length]?.untried.length;
      const branched = column(timeline.tree.node.column ?? 0);
      return words.backtrack(row(step.row), branched, left ? rowCount(left) : undefined);
    }
    case 'solution':
      return words.solution(words.amount(search.solutions), rows(step.rows));
    case 'rule-out':
      return words.ruleOut(condition(step.condition), rows(step.rows));
    case 'broken':
      return words.broken(condition(step.condition));
  }
}

/** A name of several words would run into the sentence around it. */
function quoted(name: string): string {
  return /[\s,]/.test(name) ? `“${name}”` : name;
}
