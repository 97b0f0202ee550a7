// Plays each widget a little in WebKit, through its WebDriver. It needs the built scripts.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { serve } from '../../scripts/serve.js';
import { generate, solve } from '../../src/define/zebra.js';
import { generate as generateLevel } from '../../src/define/vitral.js';

const PAGE = `<!doctype html><html lang="en"><script>
  faults = [];
  addEventListener('error', (event) => faults.push(event.message));
  addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)));
  addEventListener('puzzle-error', (event) => faults.push(event.detail.message));
  deep = (root, selector) => [...root.querySelectorAll('*'), ...(root.shadowRoot?.querySelectorAll('*') ?? [])]
    .flatMap((one) => one.matches(selector) ? [one] : one.shadowRoot ? deep(one.shadowRoot, selector) : []);
</script><script src="/all.js"></script>
<zebra-puzzle id="zebra" seed="1" categories="2" save="off"></zebra-puzzle>
<vitral-puzzle id="vitral" seed="1" save="off"></vitral-puzzle>
<exact-cover-view id="view" panels="code tree links"></exact-cover-view>
<zebra-editor id="editor" save="off"></zebra-editor>`;

async function freePort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function eventually<Result>(attempt: () => Promise<Result>, what: string) {
  for (let tries = 0; tries < 200; tries++) {
    const result = await attempt().catch(() => undefined);
    if (result) return result;
    await pause(200);
  }
  throw new Error(`WebKit never had ${what}.`);
}

const site = await serve(process.env.STANDALONE ?? 'dist/standalone');
site.pages.set('/smoke.html', { body: PAGE });
const port = await freePort();
const driver = spawn(
  'xvfb-run',
  ['-a', '-s', '-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`],
  { detached: true, stdio: 'ignore' },
);

async function send(method: string, path: string, body?: object) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method,
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

try {
  await eventually(
    () => send('GET', '/status'),
    'a driver (on Debian: webkit2gtk-driver, xvfb, xauth)',
  );
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  const post = (path: string, body = {}) => send('POST', `/session/${sessionId}${path}`, body);
  const run = (script: string) => post('/execute/sync', { script: `return ${script}`, args: [] });
  const find = (id: string, selector: string) =>
    eventually(() => run(`deep(${id}, ${JSON.stringify(selector)})[0]`), selector);
  const click = async (id: string, selector: string) => {
    const element = await find(id, selector);
    const script = `arguments[0].scrollIntoView({ block: 'center' }); const box = arguments[0].getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)`;
    const [x, y] = await post('/execute/sync', { script, args: [element] });
    const actions = [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  };
  await post('/url', { url: `${site.url}/smoke.html` });
  await find('editor', 'textarea');
  await find('vitral', '[part=tray]');
  await find('zebra', '[part=cell]');
  // Until a widget has measured its box, its cells are not where they will be painted.
  await run('Promise.all([zebra, vitral, view, editor].map((one) => one.updateComplete))');

  const puzzle = generate({ seed: 1, categories: 2 });
  assert.deepEqual(
    JSON.parse(await run('JSON.stringify(zebra.current)')),
    JSON.parse(JSON.stringify(puzzle)),
  );
  assert.deepEqual(
    JSON.parse(await run('JSON.stringify(vitral.current.rules)')),
    generateLevel({ seed: 1 }).rules,
  );
  console.log('ok: a seed names the same puzzles as in Node');

  for (const [house, ...values] of solve(puzzle).rows!) {
    for (const [i, value] of values.entries()) {
      const name = `House ${house}, ${puzzle.categories[i + 1].name} ${value}`;
      await click('zebra', `[aria-label="${name}, blank"]`);
      await click('zebra', `[aria-label="${name}, ruled out"]`);
    }
  }
  await find('zebra', '[part=banner]');
  console.log('ok: the zebra game is won');

  await click('vitral', '[data-slot="0"]');
  await click('vitral', '[data-cell="0"]');
  await find('vitral', '[data-cell="0"] [data-piece]');
  console.log('ok: a die is placed');

  await click('view', '[aria-label="Step forward"]');
  await eventually(
    () => run(`/fewest rows/.test(deep(view, '[part=sentence]')[0].textContent)`),
    'a step',
  );
  console.log('ok: the view takes a step');

  await run('scrollTo(0, 0)');
  await pause(500);
  await run('scrollTo(0, 1e5)');
  await pause(500);
  assert.equal(await run('document.documentElement.scrollHeight - innerHeight - scrollY'), 0);
  console.log('ok: the page stays at its end when the games go out of sight');

  assert.deepEqual(await run('faults'), []);
  console.log('ok: no error');
  await send('DELETE', `/session/${sessionId}`);
} finally {
  if (driver.pid) process.kill(-driver.pid);
  site.close();
}
