import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { makeChapter } from '../../../scripts/levels/make-chapter.js';
import { chapters, deduce, parseLevel } from '../../../src/define/vitral.js';
import { bruteForce } from './brute-force.js';

const run = (script: string, ...args: string[]) =>
  spawnSync(process.execPath, ['--import', 'tsx', `scripts/levels/${script}.ts`, ...args], {
    encoding: 'utf8',
  });

test('each chapter is a valid level with one solution, which deduction finds', () => {
  for (const chapter of chapters) {
    assert.deepEqual(parseLevel(JSON.stringify(chapter)), chapter);
    assert.deepEqual(bruteForce(chapter, 2), [chapter.solution], chapter.title);
    assert.ok(deduce(chapter).solved, chapter.title);
  }
});

test('each chapter needs what it introduces, and uses nothing that has not been taught', () => {
  const taught = new Set<string>();
  for (const chapter of chapters) {
    for (const type of chapter.intro!) {
      assert.ok(!taught.has(type));
      taught.add(type);
      const rules = chapter.rules.filter((rule) => rule.type !== type);
      assert.ok(!deduce({ ...chapter, rules }).solved, `${chapter.title} does without ${type}`);
    }
    assert.ok(
      chapter.rules.every(({ type }) => taught.has(type)),
      chapter.title,
    );
  }
  assert.equal(taught.size, 16);
});

test('thirteen chapters grow from 2×3 to 4×5', () => {
  const cells = chapters.map(({ rows, cols }) => rows * cols);
  assert.deepEqual([cells.length, cells[0], cells[12]], [13, 6, 20]);
  assert.deepEqual(
    cells,
    cells.toSorted((a, b) => a - b),
  );
});

test('the teaching plan makes a chapter again', () => {
  const { rules, solution } = makeChapter(4);
  assert.deepEqual([rules, solution], [chapters[3].rules, chapters[3].solution]);
});

test('the levels command prints each difficulty, and the rules in words', () => {
  const { status, stdout } = run('validate', '--rules');
  assert.equal(status, 0);
  assert.equal(stdout.match(/(easy|medium|hard|expert) +reach on/g)?.length, 13);
  assert.match(stdout, /Row \d: the numbers add up to \d+/);
});

test('the commands fail with a message on bad arguments', () => {
  const missing = run('validate', 'no-such-level.json');
  assert.deepEqual([missing.status, missing.stderr.startsWith('no-such-level.json: ')], [1, true]);
  const beyond = run('generate', '14', '--dry');
  assert.deepEqual([beyond.status, beyond.stderr.startsWith('Expected a chapter')], [1, true]);
});
