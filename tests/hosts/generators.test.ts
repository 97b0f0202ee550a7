// The manual's recipes for site generators, built by the real ones. The files come from the manual.
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { it, type TestContext } from 'node:test';
import MarkdownIt from 'markdown-it';
import type { Page } from 'puppeteer-core';
import { readFiles, under, writeFiles } from '../../scripts/build/files.js';
import { serve } from '../../scripts/serve.js';
import { parsePuzzle, toHtml, type Puzzle } from '../../src/define/zebra.js';
import { assertSound, find, STANDALONE, until, visit } from '../embedding/host.js';
import { PUZZLE, use, WIDGETS } from '../embedding/widgets.js';
import { run, scratchFolder } from '../package/shell.js';

const LISTINGS = new MarkdownIt()
  .parse(readFileSync('docs/publishing.md', 'utf8'), {})
  .filter(({ type }) => type === 'fence');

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
    'post.md': `# A post\n\n${LISTINGS.find(({ info }) => info === 'markdown')!.content}`,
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
