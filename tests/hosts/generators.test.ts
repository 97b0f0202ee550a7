// The manual's recipes for site generators, built by the real ones. The files come from the manual.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { it, type TestContext } from 'node:test';
import { buildSync } from 'esbuild';
import MarkdownIt from 'markdown-it';
import type { Page } from 'puppeteer-core';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import * as runtime from 'react/jsx-runtime';
import { readFiles, under, writeFiles } from '../../scripts/build/files.js';
import { serve } from '../../scripts/serve.js';
import { embedCode, frameCode } from '../../src/authoring/editor/snippets.js';
import { readChecked } from '../../src/core/zebra/checked-puzzle.js';
import { parsePuzzle, toHtml, type Puzzle } from '../../src/define/zebra.js';
import { assertSound, find, names, open, STANDALONE, until, visit } from '../embedding/host.js';
import { PUZZLE, use, WIDGETS } from '../embedding/widgets.js';
import { run, scratchFolder } from '../package/shell.js';

const LISTINGS = new MarkdownIt()
  .parse(['publishing', 'embedding'].map((page) => readFileSync(`docs/${page}.md`)).join('\n'), {})
  .filter(({ type }) => type === 'fence');
const listing = (name: string) => LISTINGS.find(({ info }) => info === name)!.content;

/** A project with the listings whose fence names a file in `name/`, and the scripts in `scripts`. */
function project(test: TestContext, name: string, scripts: string, rest: Record<string, string>) {
  const scratch = scratchFolder();
  test.after(() => rmSync(scratch, { recursive: true }));
  const named = LISTINGS.filter(({ info }) => info.includes(` ${name}/`));
  writeFiles(scratch, new Map(named.map(({ info, content }) => [info.split(' ')[1], content])));
  const folder = join(scratch, name);
  writeFiles(folder, under(scripts, readFiles(STANDALONE)));
  writeFiles(folder, new Map(Object.entries(rest)));
  return folder;
}

async function served(test: TestContext, folder: string) {
  const site = await serve(folder);
  test.after(() => site.close());
  return site.url;
}

async function assertPlaysThePuzzle(page: Page, selector: string) {
  const game = await find(page, selector);
  const current = await until(() =>
    game.evaluate((it) => (it as HTMLElementTagNameMap['zebra-puzzle']).current),
  );
  const facts = ({ clues }: Puzzle) => clues.map((clue) => clue.facts);
  assert.deepEqual(facts(current), facts(parsePuzzle(PUZZLE)));
  await use(page, WIDGETS.zebra, game);
}

it('plays in Hugo, minified and under a base path, and is readable in its feed', async (test) => {
  const folder = project(test, 'hugo', 'static/puzzles', {
    'config.toml': `baseURL = 'https://blog.example/notes/'\ntitle = 'Notes'`,
    'layouts/_default/single.html': '<!doctype html><meta charset="utf-8">{{ .Content }}',
    'layouts/index.xml': '<rss>{{ range .RegularPages }}{{ .Content | html }}{{ end }}</rss>',
    'content/checked.html': `---\ntitle: Checked\n---\n<script src="../puzzles/zebra-player.js"></script>${toHtml(parsePuzzle(PUZZLE))}`,
  });
  run(folder, 'hugo --minify --destination public/notes');
  const read = await visit(`${await served(test, join(folder, 'public'))}/notes/post/`);
  await find(read.page, '[seed=daily][houses="3"] >>> [part=cell]');
  await assertPlaysThePuzzle(read.page, '[hints=off]');
  await assertSound(read);
  await read.page.goto(new URL('../checked/', read.page.url()).href);
  await assertPlaysThePuzzle(read.page, 'zebra-puzzle');
  assert.match(
    readFileSync(join(folder, 'public/notes/index.xml'), 'utf8'),
    /hints="off".*&lt;li>Pet: cat, fox/s,
  );
});

it('plays in VitePress, reached by a link or directly, and keeps the game', async (test) => {
  const folder = project(test, 'vitepress', 'public/puzzles', {
    'package.json': '{ "private": true }',
    'index.md': '[The puzzle](./post.md)',
    'post.md': `# A post\n\n${listing('markdown')}`,
  });
  run(folder, 'npm install --no-audit --no-fund --prefer-offline vitepress@1.6.4');
  run(folder, 'npx vitepress build');
  const read = await visit(await served(test, join(folder, '.vitepress/dist')));
  await read.page.waitForFunction(`document.querySelector('#app').__vue_app__`);
  assert.deepEqual(
    read.requests.filter((url) => url.includes('/puzzles/chunks/')),
    [],
  );
  await read.page.evaluate('window.isSameDocument = true');
  await read.page.click('a[href*=post]');
  await assertPlaysThePuzzle(read.page, 'zebra-puzzle');
  assert.ok(await read.page.evaluate('window.isSameDocument'));
  await read.page.reload();
  await find(read.page, '[part=cell]:not([aria-label$=blank])');
  await assertSound(read);
});

it('plays in Pandoc, and says so if Pandoc has left the lists outside the tag', async () => {
  const pandoc = (input: string) => execFileSync('pandoc', { input, encoding: 'utf8' });
  const read = await open(pandoc(listing('markdown')));
  await assertPlaysThePuzzle(read.page, 'zebra-puzzle');
  await assertSound(read);
  const { page } = await open(pandoc(listing('markdown').replace(/(?<=>)<div>|^<\/div>/gm, '')));
  await find(page, '[part=error]');
  assert.match(String(await names(page, '[role=alert]')), /Markdown has left it outside the tag/);
});

it('plays the embed code and the Markdown recipe in MDX, and keeps a frame', async (test) => {
  const folder = project(test, 'mdx', 'unused', {
    'package.json': '{ "private": true }',
    'mdx.mjs': `export * from '@mdx-js/mdx';`,
  });
  run(folder, 'npm install --no-audit --no-fund --prefer-offline @mdx-js/mdx@3.1.1');
  const { evaluate } = await import(pathToFileURL(join(folder, 'mdx.mjs')).href);
  const render = async (post: string) =>
    renderToString(createElement((await evaluate(post, runtime)).default));
  const text = `# It's {odd} & 1 < 2 * 3\n\n${PUZZLE}`;
  const checked = readChecked(/puzzle="(.*?)"/.exec(toHtml(parsePuzzle(text)))![1]);
  const code = embedCode({ text, checked, options: {} }, '/zebra-player.js', 'en');
  for (const read of [
    () => render(code).then((html) => open(html, { head: '' })),
    () => render(listing('markdown')).then(open),
  ]) {
    const visit = await read();
    await assertPlaysThePuzzle(visit.page, 'zebra-puzzle');
    await assertSound(visit);
  }
  const { page } = await open(await render(frameCode('/game.html?seed=7&houses=3', 'A {game}')));
  assert.equal(await page.$eval('iframe', ({ style }) => style.maxHeight), '100svh');
});

it('keeps its puzzle, switches and listener when React hydrates it', async () => {
  const bundle = (platform: 'node' | 'browser', ending: string) =>
    buildSync({
      stdin: {
        contents: `${listing('tsx server-rendered')}
          const app = <Game puzzle={${JSON.stringify(parsePuzzle(PUZZLE))}} onSolved={() => (document.title = 'Won')} />;
          ${ending}`,
        loader: 'tsx',
        resolveDir: '.',
      },
      platform,
      bundle: true,
      jsx: 'automatic',
      write: false,
    }).outputFiles[0].text;
  const input = bundle('node', `console.log(require('react-dom/server').renderToString(app))`);
  const html = execFileSync(process.execPath, { input, encoding: 'utf8' });
  const read = await open(`<main>${html.trim()}</main>`);
  await read.page.addScriptTag({
    content: bundle(
      'browser',
      `require('react-dom/client').hydrateRoot(document.querySelector('main'), app)`,
    ),
  });
  await assertPlaysThePuzzle(read.page, 'zebra-puzzle');
  assert.deepEqual(await names(read.page, '.hint-button'), []);
  await read.page.$eval('zebra-puzzle', ({ game }) => {
    game!.restart();
    [
      ['Cleo', 'fox'],
      ['Ben', 'cat'],
      ['Ada', 'zebra'],
    ].forEach((values, house) =>
      values.forEach((value) => game!.mark(['House', `${house + 1}`], value, 'yes')),
    );
  });
  await until(async () => (await read.page.title()) === 'Won');
  await assertSound(read);
});
