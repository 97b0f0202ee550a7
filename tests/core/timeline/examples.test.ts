import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkProblem } from '../../../src/core/exact-cover/check-problem.js';
import { exampleNamed } from '../../../src/core/exact-cover/boards/examples.js';
import { firstSolutions } from '../../../src/core/exact-cover/first-solutions.js';
import { finish } from '../../../src/core/shared/work.js';

function solve(name: string, limit = Infinity) {
  const { problem, conditions, board } = exampleNamed(name)!;
  const { solutions } = finish(firstSolutions(checkProblem(problem), { conditions, limit }));
  // Each square in reading order, with what the first solution puts on it.
  const squares = (board?.tiles ?? [])
    .map((tile, index) => {
      const row = solutions[0]?.find((each) => board!.tilesOfRow(each).includes(index));
      return { ...tile, put: row === undefined ? '' : board!.symbolOf(row).text };
    })
    .filter(({ kind }) => kind === 'square')
    .sort((a, b) => a.y - b.y || a.x - b.x);
  return { solutions, squares };
}

// The published counts, with mirror images counted apart.
const COUNTS = {
  knuth: 1,
  colors: 1,
  'queens-1': 1,
  'queens-3': 0,
  'queens-6': 4,
  queens: 92,
  'langford-3': 2,
  langford: 2,
  'langford-5': 0,
  'langford-7': 52,
  'pentominoes-3x20': 8,
  'sudoku-4': 1,
  sudoku: 1,
};

for (const [name, count] of Object.entries(COUNTS)) {
  test(`${name} has ${count} solutions`, () => assert.equal(solve(name).solutions.length, count));
}

test('the large matrices have their well-known sizes', () => {
  for (const [name, size] of Object.entries({ pentominoes: [2056, 72], sudoku: [729, 324] })) {
    const { rows, primary } = exampleNamed(name)!.problem;
    assert.deepEqual([rows.length, primary.length], size);
  }
});

test('a name that is not an example gives none', () => {
  for (const name of [
    '',
    'queens-0',
    'queens-21',
    'queens-',
    'sudoku-5',
    'knuth-2',
    'pentominoes-2x30',
  ]) {
    assert.equal(exampleNamed(name), undefined, name);
  }
  assert.equal(exampleNamed('Sudoku-4×4')?.problem.rows.length, 64);
});

test('no queen in the picture attacks another', () => {
  const queens = solve('queens', 1).squares.flatMap(({ put }, i) => (put ? [[i % 8, i >> 3]] : []));
  for (const line of [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ]) {
    assert.equal(new Set(queens.map(([x, y]) => x * line[0] + y * line[1])).size, 8);
  }
});

test('the Langford picture has k numbers between the two ks', () => {
  const line = solve('langford-7', 1).squares.map(({ put }) => Number(put));
  for (let k = 1; k <= 7; k++) assert.equal(line.lastIndexOf(k) - line.indexOf(k), k + 1);
});

test('the pentomino picture has five joined squares of each piece', () => {
  const [tiles, width] = [solve('pentominoes', 1).squares, 10];
  for (const piece of 'FILNPTUVWXYZ') {
    const squares = [...tiles.keys()].filter((i) => tiles[i].put === piece);
    const joined = new Set([squares[0]]);
    for (const i of joined) {
      const sides = [i % width ? i - 1 : i, (i + 1) % width ? i + 1 : i, i - width, i + width];
      for (const side of sides) if (squares.includes(side)) joined.add(side);
    }
    assert.equal(joined.size, 5);
  }
});

test('the sudoku picture keeps its givens and the rules, and so does the pure form', () => {
  const { pure, problem } = exampleNamed('sudoku')!;
  const { solutions, squares: tiles } = solve('sudoku');
  for (const { text, put } of tiles) if (text) assert.equal(put, text);
  const units = [
    (i: number) => i % 9,
    (i: number) => Math.floor(i / 9),
    (i: number) => tiles[i].region,
  ];
  for (const unit of units)
    assert.equal(new Set(tiles.map(({ put }, i) => `${unit(i)} ${put}`)).size, 81);
  assert.deepEqual(
    finish(firstSolutions(pure!)).solutions.map((rows) => rows.map((row) => pure!.rows[row].name)),
    [solutions[0].map((row) => problem.rows[row].name)],
  );
});
