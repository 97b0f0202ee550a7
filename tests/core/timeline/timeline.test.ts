import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { exampleNamed } from '../../../src/core/exact-cover/boards/examples.js';
import type { Problem } from '../../../src/core/exact-cover/problem.js';
import type { ColumnRule } from '../../../src/core/exact-cover/search.js';
import type { Step } from '../../../src/core/exact-cover/step.js';
import { linksAfter } from '../../../src/elements/exact-cover/drawing/links.js';
import { measureSearch } from '../../../src/core/exact-cover/timeline/measure.js';
import { Timeline } from '../../../src/core/exact-cover/timeline/timeline.js';
import { finish } from '../../../src/core/shared/work.js';
import { problems } from './problems.js';
import { SLOW } from '../../support/thorough.js';

const RUNS = { seed: 3, numRuns: 150 };
const rules = fc.constantFrom<ColumnRule>('fewest', 'leftmost');
const knuth = exampleNamed('knuth')!.problem;

/** Algorithm X as a textbook has it: recursion over lists, and a fresh matrix for each try. */
function* naive(
  problem: Problem,
  rule: ColumnRule,
  open = [...problem.primary.keys()],
  live = [...problem.rows.keys()],
  chosen: number[] = [],
): Generator<Step> {
  if (open.length === 0) return yield { type: 'solution', rows: chosen };
  const rowsOf = (column: number) =>
    live.filter((row) => problem.rows[row].columns.includes(column));
  const column = open.reduce((a, b) =>
    rule === 'fewest' && rowsOf(b).length < rowsOf(a).length ? b : a,
  );
  const rows = rowsOf(column);
  if (rows.length === 0) return yield { type: 'dead-end', column };
  yield { type: 'choose', column, rows };
  for (const row of rows) {
    const { columns, colors } = problem.rows[row];
    const fits = (other: number) =>
      problem.rows[other].columns.every((shared, i) => {
        const color = problem.rows[other].colors?.[i];
        return !columns.includes(shared) || (color && color === colors?.[columns.indexOf(shared)]);
      });
    yield { type: 'try', row };
    const rest = open.filter((each) => !columns.includes(each));
    yield* naive(problem, rule, rest, live.filter(fits), [...chosen, row]);
    yield { type: 'backtrack', row };
  }
}

function stateOf({ problem, search, step, tree, position, ended }: Timeline) {
  const { matrix, branches, tries, solutions } = search;
  const rows = problem.rows.map((_, row) => matrix.rowState(row));
  const columns = [...problem.primary, ...problem.secondary].map((_, column) => [
    matrix.coveredBy(column),
    matrix.liveRows(column),
  ]);
  const { chosen } = matrix;
  return structuredClone({
    position,
    step,
    ended,
    tree,
    tries,
    solutions,
    branches,
    chosen,
    rows,
    columns,
  });
}

function history(timeline: Timeline) {
  const states = [stateOf(timeline)];
  while (!timeline.ended) {
    timeline.forward();
    states.push(stateOf(timeline));
  }
  return states;
}

/** How many objects can be reached from this one, which stands for its memory. */
function objectsIn(root: object) {
  const seen = new Set([root]);
  for (const object of seen) {
    if (ArrayBuffer.isView(object)) continue;
    for (const value of Object.values(object))
      if (value && typeof value === 'object') seen.add(value);
  }
  return seen.size;
}

test('the steps are those of a naive Algorithm X, by either rule', () => {
  fc.assert(
    fc.property(problems, rules, (problem, rule) => {
      const expected = [...naive(problem, rule)];
      const timeline = new Timeline(problem, { rule });
      assert.deepEqual(
        history(timeline)
          .slice(1)
          .map(({ step }) => step),
        expected,
      );
      assert.equal(timeline.length, expected.length);
      const { steps, complete } = finish(measureSearch(problem, { rule }));
      assert.deepEqual([steps, complete], [expected.length, true]);
    }),
    { ...RUNS, numRuns: 80 },
  );
});

test('going back to step N equals going forward to it', () => {
  const goals = fc.array(fc.nat(), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(problems, rules, fc.boolean(), goals, (problem, rule, firstOnly, goals) => {
      const timeline = new Timeline(problem, { rule, firstOnly });
      const states = history(timeline);
      for (const goal of goals.map((each) => each % states.length)) {
        finish(timeline.seek(goal));
        assert.deepEqual(stateOf(timeline), states[goal]);
      }
    }),
    { ...RUNS, numRuns: 80 },
  );
});

test('every step back is right under side conditions', () => {
  const { problem, conditions } = exampleNamed('sudoku-4')!;
  const timeline = new Timeline(problem, { conditions, rule: 'leftmost' });
  for (const state of history(timeline).reverse()) {
    finish(timeline.seek(state.position));
    assert.deepEqual(stateOf(timeline), state);
  }
});

test(
  'ten million steps hold no more than a hundred thousand, and can be gone back over',
  SLOW,
  () => {
    const timeline = new Timeline(exampleNamed('queens-16')!.problem);
    finish(timeline.seek(100_000));
    const [early, objects] = [stateOf(timeline), objectsIn(timeline)];
    finish(timeline.seek(9_999_999));
    const late = stateOf(timeline);
    timeline.forward();
    assert.equal(timeline.position, 10_000_000);
    assert.ok(objectsIn(timeline) < 3 * objects, `${objects} grew to ${objectsIn(timeline)}`);

    finish(timeline.seek(9_999_999));
    assert.deepEqual(stateOf(timeline), late);
    assert.ok([...timeline.seek(9_999_998)].length < 500, 'a second step back replays little');
    finish(timeline.seek(100_000));
    assert.deepEqual(stateOf(timeline), early);
  },
);

test('a folded tree still counts every try and solution', () => {
  const timeline = new Timeline(exampleNamed('queens-8')!.problem);
  finish(timeline.seek(Infinity));
  const { node, parent } = timeline.tree;
  assert.equal(parent, undefined);
  assert.deepEqual([node.solutions, node.tries - 1], [92, timeline.search.tries]);
  assert.ok(objectsIn(node) < 40);
});

test('picks are replayed, and a different pick forgets what followed', () => {
  const timeline = new Timeline(knuth);
  timeline.steer(6);
  timeline.steer(5);
  const steered = history(timeline);
  finish(timeline.seek(0));
  finish(timeline.seek(2));
  assert.deepEqual(timeline.step, { type: 'try', row: 5 });
  assert.deepEqual(history(timeline), steered);

  finish(timeline.seek(0));
  timeline.steer(0);
  assert.deepEqual([timeline.furthest, timeline.length], [1, undefined]);
  assert.deepEqual(history(timeline), history(new Timeline(knuth)).slice(1));
});

test('measuring an endless search gives up', () => {
  assert.equal(finish(measureSearch(exampleNamed('queens-20')!.problem, {})).complete, false);
});

test('a try is said to remove the rows that were live before it and are not after', () => {
  fc.assert(
    fc.property(problems, (problem) => {
      const timeline = new Timeline(problem);
      while (!timeline.ended && timeline.position < 60) {
        const { matrix } = timeline.search;
        const live = [...problem.rows.keys()].filter((row) => matrix.rowState(row) === 'live');
        timeline.forward();
        if (timeline.step?.type !== 'try') continue;
        assert.deepEqual(
          matrix.lastRemoved(),
          live.filter((row) => matrix.rowState(row) === 'removed'),
        );
      }
    }),
    RUNS,
  );
});

test('the links that are drawn are the links that the search holds', () => {
  fc.assert(
    fc.property(problems, fc.nat(30), (problem, position) => {
      const timeline = new Timeline(problem);
      finish(timeline.seek(position));
      const { matrix } = timeline.search;
      const { up, down, rowOf, columnOf } = matrix as unknown as Record<string, Int32Array>;
      const heads = problem.primary.length + problem.secondary.length;
      const row = (node: number) => (node < heads ? -1 : rowOf[node]);
      linksAfter(problem, matrix.chosen, timeline.step).rings.forEach((ring, column) => {
        const nodes = [...up.keys()].filter(
          (node) => (node < heads ? node : columnOf[node]) === column,
        );
        assert.deepEqual(
          ring.map(({ row, up, down }) => ({ row, up, down })),
          nodes.map((node) => ({ row: row(node), up: row(up[node]), down: row(down[node]) })),
        );
      });
    }),
    RUNS,
  );
});

test('going back to one solution leaves the later ones listed', () => {
  const timeline = new Timeline(exampleNamed('queens-6')!.problem);
  finish(timeline.seek(Infinity));
  const { found } = timeline;
  finish(timeline.seek(found[0].step));
  finish(timeline.seek(found[2].step));
  assert.deepEqual(timeline.found, found);
  assert.deepEqual(
    found.map(({ number }) => number),
    [1, 2, 3, 4],
  );
});

test('each pointer assignment of a step changes that pointer and no other', () => {
  const pointers = ({ rings }: ReturnType<typeof linksAfter>) =>
    rings.flatMap((ring, column) =>
      ring.flatMap(({ row, up, down }) => [
        `${column} ${row} up ${up}`,
        `${column} ${row} down ${down}`,
      ]),
    );
  const timeline = new Timeline(exampleNamed('colors')!.problem);
  for (let before = pointers(linksAfter(timeline.problem, [])); !timeline.ended;) {
    timeline.forward();
    const after = (limit?: number) =>
      linksAfter(timeline.problem, timeline.search.matrix.chosen, timeline.step, limit);
    assert.deepEqual(pointers(after(0)), before);
    after().writes.forEach(({ column, owner, pointer, target }, index) => {
      const now = pointers(after(index + 1));
      assert.deepEqual(
        now.filter((each) => !before.includes(each)),
        [`${column} ${owner} ${pointer} ${target}`],
      );
      before = now;
    });
  }
});
