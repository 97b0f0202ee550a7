import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { SAVE_FORMAT } from '../../../src/play/shared/save.js';
import { PREFIX, SavedRecord } from '../../../src/play/shared/saved-record.js';

it('loses no move and no foreign text, whatever two tabs and a failing storage do', async () => {
  const event = fc.record({
    tab: fc.integer({ min: 0, max: 1 }),
    kind: fc.constantFrom('move', 'move', 'look', 'foreign'),
    fails: fc.constantFrom('', '', 'read', 'write'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(event, { maxLength: 18 }), async (events) => {
      const items = new Map<string, string>();
      let failing = '';
      const storage = {
        getItem: async (key: string) => (failing === 'read' ? assert.fail() : items.get(key)),
        setItem: async (key: string, text: string) =>
          failing === 'write' ? assert.fail() : items.set(key, text),
      };
      const host = { storage: () => storage, onWritten() {}, onFailed() {} };
      const tabs = [0, 1].map(() => new SavedRecord({ key: 'game' }, SAVE_FORMAT, host));
      const written: string[] = [];
      for (const [i, { tab, kind, fails }] of events.entries()) {
        failing = fails;
        const isOurs = !items.get(`${PREFIX}game`)?.includes('foreign');
        // A later version keeps a copy of what it finds, as we do.
        if (kind === 'foreign' && isOurs) {
          items.set(`copy ${i}`, items.get(`${PREFIX}game`) ?? '');
          items.set(`${PREFIX}game`, `{"version":2,"foreign":"<${i}>"}`);
        } else if (kind === 'move') {
          const moves = [...(tabs[tab].value?.moves ?? []), `<${i}>`];
          tabs[tab].write({
            version: 1,
            game: 'zebra',
            moves,
            played: moves.length,
            time: 0,
            hints: 0,
          });
        }
        if (kind === 'move' || (kind === 'foreign' && isOurs)) written.push(`<${i}>`);
        await tabs[tab].sync();
      }
      failing = '';
      for (const tab of tabs) await tab.sync();
      const kept = [...items.values()].join();
      assert.deepEqual(
        written.filter((text) => !kept.includes(text)),
        [],
      );
    }),
    { seed: 11, numRuns: 400 },
  );
});
