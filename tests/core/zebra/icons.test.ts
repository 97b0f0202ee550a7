import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import '../../../src/define/zebra.js';
import { generate, TOPIC_NAMES } from '../../../src/language/zebra/generate.js';
import { DRAWINGS, THINGS } from '../../../src/elements/zebra/drawings.js';
import { THING_DRAWINGS } from '../../../src/elements/zebra/thing-drawings.js';
import { loadIcons, valueIcon } from '../../../src/elements/zebra/value-icons.js';
import { valuePaint } from '../../../src/elements/zebra/value-paints.js';

const isPictured = (key: string): boolean => Boolean(valueIcon(key) ?? valuePaint(key));

describe('the pictures of values', () => {
  before(() => loadIcons(THINGS));

  it('cover the default categories, and any other wholly or not at all', () => {
    for (const topic of TOPIC_NAMES) {
      const options = { topic, houses: 8, categories: 8, difficulty: 'easy', seed: 1 } as const;
      generate({ ...options, lang: 'pt' }).categories.forEach(({ name, icons = [] }, index) => {
        const isDefault = topic === 'street' && index >= 1 && index <= 4;
        const count = icons.filter(isPictured).length;
        assert.ok(count === 8 || (count === 0 && !isDefault), name);
      });
    }
  });

  it('are found for plurals and by the last word, and never among inherited names', () => {
    const keys = ['snails', 'foxes', 'orange juice', 'ivory', 'constructor', ''];
    assert.deepEqual(keys.map(isPictured), [true, true, true, true, false, false]);
  });

  it('use only the shapes that can be drawn', () => {
    const shapes = Object.values({ ...DRAWINGS, ...THING_DRAWINGS }).flatMap((drawing) =>
      typeof drawing === 'string' ? [] : drawing.map(([tag]) => tag),
    );
    assert.deepEqual([...new Set(shapes)].sort(), ['circle', 'path']);
  });
});
