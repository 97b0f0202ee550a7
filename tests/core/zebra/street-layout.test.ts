import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/core/shared/range.js';
import { fitLabel, fitOptions } from '../../../src/elements/zebra/layout/room-fit.js';
import { streetLayout } from '../../../src/elements/zebra/layout/street-layout.js';
import { ValueLabels } from '../../../src/core/zebra/value-labels.js';

const BOXES = [
  { width: 180, height: 160 },
  { width: 346, height: 140 },
  { width: 346, height: 440 },
  { width: 760, height: 180 },
  { width: 1200, height: 900 },
];

function labelsOf(size: number, rooms: number, ring: boolean): ValueLabels {
  const categories = range(rooms + 1).map((index) => ({
    name: `Kind ${index}`,
    values: range(size).map(String),
    ring: ring && index === 0,
  }));
  return new ValueLabels({ street: true, categories, clues: [] });
}

test('houses and seats of any number stay in their box, and never overlap', () => {
  for (const box of BOXES) {
    for (const [size, rooms, ring] of range(9).flatMap((i) =>
      [1, 2, 4, 7, 11].flatMap((rooms) =>
        [false, true].map((ring) => [i + 2, rooms, ring] as const),
      ),
    )) {
      const { corners, house, room } = streetLayout(labelsOf(size, rooms, ring), box);
      const name = JSON.stringify({ box, size, rooms, ring });
      assert.ok(room.width > 0 && room.height > 0, name);
      corners.forEach(({ x, y }, i) => {
        assert.ok(
          x >= 0 && y >= 0 && x + house.width <= box.width && y + house.height <= box.height,
          name,
        );
        for (const other of corners.slice(0, i)) {
          assert.ok(
            Math.abs(x - other.x) >= house.width || Math.abs(y - other.y) >= house.height,
            name,
          );
        }
      });
    }
  }
});

test('seats go clockwise from the top', () => {
  const [top, right, bottom, left] = streetLayout(labelsOf(4, 2, true), BOXES[2]).corners;
  assert.ok(top.y < right.y && right.y < bottom.y && left.x < top.x && top.x < right.x);
  assert.deepEqual([top.x, left.y], [bottom.x, right.y]);
});

const measure = (text: string): number => text.length * 7;

function shown(labels: string[], width: number, height: number, count = labels.length): unknown {
  const fitted = fitOptions(labels, false, count, { width, height }, measure);
  return fitted.as === 'words' ? fitted.texts : fitted.as;
}

test('a room shows as much of its options as fits and still tells them apart', () => {
  const names = ['Beatrice', 'Caroline', 'Dmitri', 'Eleanor'];
  assert.deepEqual(shown(names, 90, 70), names);
  assert.deepEqual(shown(names, 36, 50), ['Beat…', 'Caro…', 'Dmit…', 'Elea…']);
  assert.deepEqual(shown(names, 36, 28), ['Be', 'Ca', 'Dm', 'El']);
  assert.deepEqual(shown(names, 50, 28, 2), names);
  assert.equal(shown(['Marta', 'Mario', 'Maria', 'Marco'], 36, 28), 'dots');
});

test('a number is never cut to another number', () => {
  assert.deepEqual(shown(['$40 each', '$45 each', '$50 each'], 36, 28), ['40', '45', '50']);
  assert.equal(shown(['1500', '2500', '3500', '4500'], 36, 28), 'dots');
});

test('a placed value gets smaller type before it is cut', () => {
  const labels = ['Kool', 'Chesterfield'];
  const fitted = (index: number, width: number) =>
    fitLabel(labels, index, { width, height: 40 }, measure);
  assert.deepEqual(fitted(0, 70), { text: 'Kool', size: 15 });
  assert.deepEqual(fitted(1, 70), { text: 'Chesterfield', size: 9 });
  assert.deepEqual(fitted(1, 42), { text: 'Cheste…', size: 9 });
});
