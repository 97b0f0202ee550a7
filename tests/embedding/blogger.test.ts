// The README's steps, as taken by someone who has the built site and only a browser.
import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import { readFiles, writeFiles } from '../../scripts/build/files.js';
import { siteFiles } from '../../scripts/build/site-folder.js';
import { contentTypeOf } from '../../scripts/serve.js';
import { PLACEHOLDER_STYLE } from '../../src/authoring/editor/placeholder.js';
import { scratchFolder } from '../package/shell.js';
import { assertSound, find, names, open, press, STANDALONE, until, visit } from './host.js';

const HOME = 'https://puzzles.example/mine/';

const files = await siteFiles(readFiles(STANDALONE));
const folder = scratchFolder();
writeFiles(folder, files);
after(() => rmSync(folder, { recursive: true }));

/** Stands in for a host of static files at HOME, which sends no special header. */
async function prepare(page: Page) {
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    if (!request.url().startsWith(new URL(HOME).origin)) return request.continue();
    const path = request.url().slice(HOME.length).split(/[?#]/)[0];
    const body = files.get(path);
    return request.respond({ status: body ? 200 : 404, contentType: contentTypeOf(path), body });
  });
}

const follow = (page: Page, text: string) =>
  Promise.all([page.waitForNavigation(), page.locator(`a::-p-text(${text})`).click()]);

async function copied(page: Page, button: string, start: string) {
  await press(page, button);
  const output = async () =>
    (await find(page, '[part=output]')).evaluate((box) => (box as HTMLTextAreaElement).value);
  await until(async () => (await output()).startsWith(start));
  return output();
}

/** Pastes code into a post, and gives the puzzle that then plays there. */
async function pasted(code: string) {
  const post = await open(code, { head: '', prepare });
  const frame = await until(async () => post.page.frames()[code.includes('<iframe') ? 1 : 0]);
  const puzzle = await until(() =>
    frame
      .evaluate(`document.querySelector('zebra-puzzle, vitral-puzzle')?.current`)
      .catch(() => undefined),
  );
  await assertSound(post);
  return puzzle;
}

it('finds the plugin from disk, and is warned that the site is not public', async () => {
  const shown = await visit(pathToFileURL(join(folder, 'index.html')).href);
  const { page } = shown;
  await find(page, '[part=cell]');
  await follow(page, 'Publish');
  assert.ok(existsSync(fileURLToPath(await page.$eval('a[download]', ({ href }) => href))));
  assert.ok(await page.$eval('.if-local', (warning) => warning.checkVisibility()));
  await follow(page, 'the editor');
  await find(page, '[part=cell]');
  await copied(page, 'Copy embed code', '<div>');
  assert.match(String(await names(page, '[part=publish] .warning')), /file:.*v1\/zebra-player\.js/);
  await assertSound(shown);
});

it("copies code that plays in a post from the uploaded site's Publish page", async () => {
  const { page } = await visit(`${HOME}publish.html`, { prepare });
  assert.ok(await page.$eval('.if-local', (warning) => !warning.checkVisibility()));
  const snippets = await page.$$eval('.snippet', (all) => all.map((one) => one.textContent));
  assert.equal(snippets.length, 3);
  for (const code of snippets) {
    assert.ok(code.includes('<iframe') || code.includes(PLACEHOLDER_STYLE), code);
    await pasted(code);
  }
});

it("copies their own puzzle from the uploaded site's editor, as a tag or a frame", async () => {
  const { page } = await visit(`${HOME}editor.html`, { prepare });
  const written = await until(() =>
    page.evaluate(`document.querySelector('zebra-editor').current`),
  );
  const embed = await copied(page, 'Copy embed code', '<div>');
  assert.equal(await page.$('>>> [part=publish] .warning'), null);
  const frame = await copied(page, 'Copy iframe', '<iframe');
  for (const code of [embed, frame]) {
    assert.ok(code.includes(`src="${HOME}v1/`), code);
    assert.deepEqual(await pasted(code), written);
  }
});

it('copies a game in Spanish, which brings its language with it', async () => {
  const { page } = await visit(`${HOME}editor.html`, { prepare });
  await find(page, '[part=cell]');
  await (await find(page, '[part=publish] summary')).click();
  await (await find(page, '[part=publish] select')).select('Español');
  const post = await open(await copied(page, 'Copy embed code', '<div>'), { head: '', prepare });
  await find(post.page, '[part=cell]');
  assert.match(String(await names(post.page, '.hint-button')), /Consejo/);
  await assertSound(post);
});
