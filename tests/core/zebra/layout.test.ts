import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { range } from '../../../src/core/shared/range.js';
import { frameLayout, type Rect } from '../../../src/elements/zebra/layout/frame-layout.js';
import { shortened } from '../../../src/elements/zebra/layout/text-fit.js';
import { ValueLabels } from '../../../src/core/zebra/value-labels.js';

const overlap = (a: Rect, b: Rect) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe("a zebra game's frame", () => {
  it('holds its parts apart, with cells that can be pressed, at any size', () => {
    const between = (min: number, max: number) => fc.integer({ min, max });
    const anyGame = fc.record({
      size: between(2, 10),
      count: between(2, 9),
      letters: between(1, 30),
      clues: between(1, 40),
      width: between(290, 1800),
      height: between(352, 1000),
      isTouch: fc.boolean(),
    });
    fc.assert(
      fc.property(anyGame, ({ size, count, letters, clues, width, height, isTouch }) => {
        const categories = range(count).map((c) => ({
          name: `List ${c}`,
          values: range(size).map((i) => `${i}${'mmmmm '.repeat(6).slice(0, letters - 1)}`),
        }));
        const labels = new ValueLabels({ categories, clues: [] });
        const needs = {
          labels,
          isTouch,
          hasPicture: (c: number) => c % 2 === 1,
          measure: (text: string) => text.length * 7,
        };
        const layout = frameLayout(
          needs,
          Array(clues).fill('The cat is next to the tea drinker.'),
          { width, height },
        );

        const { bar, controls, clues: list, street, grid, sizes } = layout;
        const parts = [bar, controls, list, street].filter((rect) => rect !== undefined);
        for (const rect of [...parts, grid]) {
          assert.ok(
            rect.x >= 0 &&
              rect.y >= 0 &&
              rect.x + rect.width <= width &&
              rect.y + rect.height <= height,
          );
        }
        const block = size * sizes.cell;
        const bands = sizes.map
          ? [grid]
          : range(count - 1).map((band) => ({
              ...grid,
              width: sizes.side + (count - 1 - band) * block,
              height: sizes.top + (band + 1) * block,
            }));
        for (const part of parts)
          assert.ok(![...parts, ...bands].some((other) => other !== part && overlap(part, other)));
        const least = sizes.map ? (size > 5 ? 32 : 44) : isTouch ? 44 : 20;
        assert.ok(sizes.cell >= least);
      }),
      { seed: 12, numRuns: 300 },
    );
  });

  it('cuts a long label where the cut leaves it unlike the others', () => {
    const fits = (label: string) => label.length <= 9;
    assert.deepEqual(shortened(['Chesterfield', 'Kool'], fits), ['Chesterf…', 'Kool']);
    assert.deepEqual(shortened(['Tales, Volume One', 'Tales, Volume Two'], fits), [
      '…lume One',
      '…lume Two',
    ]);
  });
});
