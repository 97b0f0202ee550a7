// The package as others get it: packed or cloned, and installed in an app outside the checkout.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import type { Browser, Page } from 'puppeteer-core';
import { launch } from '../../scripts/browser.js';
import { writeFiles } from '../../scripts/build/files.js';
import { ENTRIES } from '../../scripts/reference/entries.js';
import { serve, type Site } from '../../scripts/serve.js';
import { ROOT, SCRIPTS } from '../../scripts/standalone.js';
import { solve } from '../../src/define/zebra.js';
import { complaintsOf } from './schema-check.js';
import { run, scratchFolder } from './shell.js';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
/** This also makes Puppeteer look on each frame: its usual watch misses changes in a shadow root. */
const SEEN = { visible: true };

const folder = scratchFolder();
const [copy, app] = [join(folder, 'copy'), join(folder, 'app')];
const installed = join(app, 'node_modules/stripes-and-suspects');
const readInstalled = (file: string) => readFileSync(join(installed, file), 'utf8');
const installedFiles = () => readdirSync(installed, { recursive: true, encoding: 'utf8' }).sort();

const manualPages = () =>
  installedFiles().filter((file) => /^(README|docs.[\w-]+)\.md$/.test(file));

let browser: Browser;
let site: Site;
let tarball: string;
let packedFiles: string[];

/** A repository of the working tree as it stands, so that the test builds nothing in the checkout. */
function copyProject() {
  const files = run(ROOT, 'git ls-files --cached --others --exclude-standard').split('\n');
  for (const file of files.filter((name) => existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(copy, file));
  }
  run(copy, 'git init --quiet && git add . && git commit --quiet -m Copy');
}

/** Packs the checkout's last build. Only the install from git, which has to, builds again. */
function pack() {
  for (const built of ['dist', 'custom-elements.json']) {
    cpSync(join(ROOT, built), join(copy, built), { recursive: true });
  }
  // npm 10 runs this script even with --ignore-scripts.
  run(copy, 'npm pkg delete scripts.prepare');
  return join(copy, run(copy, 'npm pack --silent').split('\n').at(-1)!);
}

/** Uses a page with a storage of its own, and fails on any error or outside request. */
async function visit(address: string, use: (page: Page) => Promise<void>) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    const isOwn = [address, site.url, 'data:'].some((start) => request.url().startsWith(start));
    if (!isOwn) faults.push(request.url());
  });
  await page.setViewport({ width: 1280, height: 1000 });
  await page.goto(address);
  await use(page);
  await context.close();
  assert.deepEqual(faults, []);
}

async function win(page: Page) {
  await page.waitForSelector('zebra-puzzle >>> [role=gridcell]', SEEN);
  const puzzle = (await page.$eval('zebra-puzzle', (game) => JSON.stringify(game.current)))!;
  const { categories } = JSON.parse(puzzle);
  for (const [house, ...values] of solve(JSON.parse(puzzle)).rows!) {
    for (const [index, value] of values.entries()) {
      const name = `House ${house}, ${categories[index + 1].name} ${value},`;
      const cell = `zebra-puzzle >>> [role=gridcell][aria-label^="${name}"]`;
      await page.click(cell);
      await page.click(cell);
    }
  }
  await page.waitForSelector('zebra-puzzle >>> [part~=banner]', SEEN);
}

function expectWin(name: string, then?: (page: Page) => Promise<void>) {
  return visit(`${site.url}/${name}.html`, async (page) => {
    await win(page);
    await page.waitForSelector('output:not(:empty)');
    assert.equal(await page.$eval('output', ({ value }) => value), 'package solved, 0 hints');
    await page.waitForSelector('exact-cover-view >>> [part~=matrix]', SEEN);
    await then?.(page);
  });
}

describe('the package', () => {
  before(async () => {
    copyProject();
    tarball = pack();
    cpSync(join(ROOT, 'tests/package/app'), app, { recursive: true });
    run(app, `${INSTALL} "${tarball}"`);
    packedFiles = installedFiles();
    run(app, 'npx vite build');
    [browser, site] = await Promise.all([launch(), serve(join(app, 'dist'))]);
  });

  after(async () => {
    site?.close();
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  it('passes publint', () => void run(ROOT, `npx publint run --strict "${tarball}"`));

  it('passes attw', () => void run(ROOT, `npx attw "${tarball}" --no-definitely-typed`));

  it('imports in Node, with no DOM, by every entry', () => {
    const entries = [...ENTRIES.keys()].map((path) => path.replace('.', 'stripes-and-suspects'));
    writeFileSync(
      join(app, 'server.js'),
      `for (const entry of ${JSON.stringify(entries)}) await import(entry);
       const { generate, solve } = await import('stripes-and-suspects/zebra');
       console.log(typeof document, solve(generate({ seed: 'a' })).status);`,
    );
    assert.equal(run(app, 'node server.js'), 'undefined unique');
  });

  it('ships the manifest, the schemas and the scripts, and no tests or sources', () => {
    const scripts = [...Object.keys(SCRIPTS), 'auto'].map((name) => `dist/standalone/${name}.js`);
    const schemas = readdirSync(join(ROOT, 'schemas')).map((name) => `schemas/${name}`);
    const files = ['custom-elements.json', ...schemas, ...scripts];
    const lines = files.map((file) => `require.resolve('stripes-and-suspects/${file}');`);
    writeFileSync(join(app, 'files.cjs'), lines.join('\n'));
    run(app, 'node files.cjs');
    for (const { path } of JSON.parse(readInstalled('custom-elements.json')).modules) {
      assert.ok(existsSync(join(installed, path)), path);
    }
    assert.deepEqual(
      packedFiles.filter((file) => /^(src|tests|demo|stories)\b/.test(file)),
      [],
    );
  });

  it('depends on what its code imports, and passes on those licences', () => {
    const code = packedFiles.filter((file) => /^dist.lib.*\.js$/.test(file)).map(readInstalled);
    const imports = code.join('\n').matchAll(/^import .*'((?:@[\w-]+\/)?\w[\w-]*)[^']*';$/gm);
    const names = Object.keys(JSON.parse(readInstalled('package.json')).dependencies);
    assert.deepEqual(new Set([...imports].map(([, name]) => name)), new Set(names));
    const notices = readInstalled('dist/standalone/NOTICES.txt');
    // `lit` itself only gathers the exports of lit-html and its kin.
    for (const name of names) assert.match(notices, new RegExp(`^${name}(-html)? \\d`, 'm'));
  });

  it('plays in a Vite app, and writes saves that follow their schema', () =>
    expectWin('plain', async (page) => {
      await page.click('vitral-puzzle >>> [part~=tray] [data-slot]');
      await page.click('vitral-puzzle >>> [data-cell]');
      const saves = (await page.evaluate(() => Object.values({ ...localStorage })))
        .map((text) => JSON.parse(text))
        .filter((data) => data.moves?.length > 0);
      assert.deepEqual(saves.map(({ game }) => game).sort(), ['vitral', 'zebra']);
      assert.deepEqual(saves.map(complaintsOf('save')), ['', '']);
    }));

  it('gives a Vite app chunks that load on demand', () =>
    visit(`${site.url}/auto.html`, async (page) => {
      const fetched = () => page.evaluate(() => performance.getEntriesByType('resource').length);
      await win(page);
      assert.equal(await page.evaluate(() => customElements.get('vitral-puzzle')), undefined);
      const before = await fetched();
      await page.evaluate(() => document.body.append(document.createElement('vitral-puzzle')));
      await page.waitForSelector('vitral-puzzle >>> [part~=tray]', SEEN);
      assert.ok((await fetched()) > before);
    }));

  it('names a script for the npm CDNs', () => {
    const { unpkg, jsdelivr } = JSON.parse(readInstalled('package.json'));
    for (const file of [unpkg, jsdelivr]) assert.match(readInstalled(file), /^\/\*! Stripes/);
  });

  it('takes properties from React, and is heard by it', () => expectWin('react'));

  it('takes properties from Vue, and is heard by it', () => expectWin('vue'));

  it('has types that pass good code and refuse mistakes, in TypeScript, React and Vue', () => {
    run(app, 'npx vue-tsc');
  });

  /** Checks these files alone, so that no other file's imports give them their types. */
  function typeCheck(name: string, files: Map<string, string>) {
    const config = {
      extends: '../tsconfig.json',
      compilerOptions: { allowJs: true, checkJs: true, moduleDetection: 'force' },
      include: ['*'],
    };
    writeFiles(join(app, name), new Map([...files, ['tsconfig.json', JSON.stringify(config)]]));
    run(app, `npx vue-tsc --project ${name}`);
  }

  it("passes the manual's examples under strict", () => {
    const examples = new Map<string, string>();
    for (const page of manualPages()) {
      for (const { info, content, map } of new MarkdownIt().parse(readInstalled(page), {})) {
        const [type] = /^([jt]sx?|vue)\b/.exec(info) ?? [];
        if (type) examples.set(`${basename(page, '.md')}-line-${map![0] + 1}.${type}`, content);
      }
    }
    assert.ok(examples.size > 10);
    typeCheck('examples', examples);
  });

  it('types the tags when only /auto is imported', () => {
    const code = `import 'stripes-and-suspects/auto';
      document.querySelector('zebra-puzzle')?.game?.undo();
      document.querySelector('vitral-puzzle')?.progress?.usedSolver;
      // @ts-expect-error Only the view steps.
      document.querySelector('zebra-puzzle')?.step();`;
    typeCheck('only-auto', new Map([['page.ts', code]]));
  });

  it('carries the manual and the changelog, whose links work there', () => {
    for (const page of [...manualPages(), 'CHANGELOG.md']) {
      const links = readInstalled(page).matchAll(/\]\((?!\w+:|#)([^)#]+)/g);
      const lost = [...links]
        .map(([, link]) => link)
        // A page of the manual may also point into the source, which only a clone has.
        .filter((link) => !/^\.\.\/(src|demo)\//.test(link))
        .filter((link) => !existsSync(join(installed, dirname(page), link)));
      assert.deepEqual(lost, [], page);
    }
  });

  it('plays on when a second copy of it arrives', () =>
    visit(`${site.url}/plain.html`, async (page) => {
      await page.waitForSelector('zebra-puzzle >>> [role=gridcell]', SEEN);
      await page.addScriptTag({ content: readInstalled('dist/standalone/all.js') });
      await win(page);
    }));

  it('has the whole game in one file, which plays from disk and asks for nothing', async () => {
    const alone = join(folder, 'alone.html');
    cpSync(join(installed, 'dist/standalone/index.html'), alone);
    await visit(pathToFileURL(alone).href, async (page) => {
      assert.match(await page.$eval('link[rel=icon]', ({ href }) => href), /^data:image\/svg/);
      await win(page);
      const [save] = (await page.evaluate(() => Object.values({ ...localStorage })))
        .map((text) => JSON.parse(text))
        .filter((data) => data.puzzle);
      assert.equal(complaintsOf('save')(save), '');
    });
  });

  it('is the same from a git URL, and plays', async () => {
    run(app, 'npm uninstall --no-audit --no-fund stripes-and-suspects');
    run(app, `${INSTALL} "git+${pathToFileURL(copy).href}"`);
    assert.deepEqual(installedFiles(), packedFiles);
    run(app, 'npx vite build');
    await expectWin('plain');
  });
});
