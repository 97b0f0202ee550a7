import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { it } from 'node:test';
import { find, names, open } from './host.js';

const MOST = 80e6;

for (const [tag, limit] of [
  ['zebra-puzzle', '100 kB'],
  ['vitral-puzzle', '100 kB'],
  ['zebra-editor', '100 kB'],
  ['exact-cover-view', '10 MB'],
]) {
  it(`<${tag}> stops downloading an endless src at its limit`, async (test) => {
    let sent = 0;
    function* letters() {
      for (; sent < MOST; sent += 100_000) yield 'a'.repeat(100_000);
    }
    const server = createServer((_, response) => {
      response.writeHead(200, { 'access-control-allow-origin': '*' });
      pipeline(letters(), response, () => server.emit('finished'));
    }).listen(0, '127.0.0.1');
    test.after(() => server.close().closeAllConnections());
    await once(server, 'listening');
    const finished = once(server, 'finished');
    const { page } = await open(
      `<${tag} src="http://127.0.0.1:${(server.address() as AddressInfo).port}/"></${tag}>`,
    );
    await find(page, '[part=error]');
    assert.match(
      String(await names(page, '[part=error]')),
      new RegExp(`the src attribute.*limit of ${limit}`),
    );
    await finished;
    assert.ok(sent < MOST, `${sent} bytes were sent`);
  });
}
