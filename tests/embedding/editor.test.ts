import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  assertSound,
  find,
  host,
  names,
  open,
  press,
  STANDALONE,
  STRICT,
  until,
  visit,
} from './host.js';

const PUZZLE = `# Tea &amp; &lt;/script&gt; Lane

Name: Ada, Ben
Pet: cat, fox

1. Ada kann Katzen nicht leiden. (means: Ada does not have the cat.)`;

const EDITOR = `<pre>${PUZZLE}</pre></zebra-editor>`;

describe('the built editor', () => {
  it('saves, from disk, one file that plays from disk and from a host', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'saved-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const scripts = pathToFileURL(resolve(STANDALONE)).href;
    writeFileSync(
      join(folder, 'editor.html'),
      `<script src="${scripts}/all.js"></script><zebra-editor script-url="${scripts}/zebra-player.js">${EDITOR}`,
    );
    const { page } = await visit(pathToFileURL(join(folder, 'editor.html')).href);
    const session = await host.browser.target().createCDPSession();
    await session.send('Browser.setDownloadBehavior', {
      behavior: 'allow',
      browserContextId: page.browserContext().id,
      downloadPath: folder,
    });
    await find(page, '.verdict.good');
    await (await find(page, '[part=publish] summary')).click();
    await (await find(page, '[part=publish] [type=checkbox]')).click();
    await (await find(page, '[part=publish] select')).select('Deutsch');
    await press(page, 'Save as HTML');
    const file = join(folder, 'tea-script-lane.html');
    await until(async () => existsSync(file));
    const written = await page.evaluate(`document.querySelector('zebra-editor').current`);

    host.site.pages.set('/saved.html', { body: readFileSync(file, 'utf8') });
    for (const url of [pathToFileURL(file).href, `${host.site.url}/saved.html`]) {
      const saved = await visit(url);
      await find(saved.page, '[part=cell]');
      const game = `document.querySelector('zebra-puzzle')`;
      assert.deepEqual(await saved.page.evaluate(`${game}.current`), written);
      assert.equal(await saved.page.evaluate(`${game}.hints`), 'off');
      assert.match(String(await names(saved.page, '.check')), /Prüfen/);
      assert.equal(await saved.page.title(), 'Tea & </script> Lane');
      assert.deepEqual(saved.requests, [url]);
      await assertSound(saved);
    }
  });

  it('prints the worksheet and its key alone, and then gives the page back', async () => {
    const seen = await open(`<h1>My blog</h1><zebra-editor>${EDITOR}`, { headers: STRICT });
    const { page } = seen;
    await page.evaluate('print = () => (window.isPrinted = true)');
    await find(page, '.verdict.good');
    await press(page, 'Print worksheet');
    await page.waitForFunction('window.isPrinted');
    const printed = async () =>
      String(execFileSync('pdftotext', ['-', '-'], { input: await page.pdf() }));
    const sheet = await printed();
    assert.match(sheet, /Ada kann Katzen nicht leiden\.[^]*\f[^]*Answer key[^]*fox/);
    assert.doesNotMatch(sheet, /My blog|means/);
    await page.click('h1');
    assert.match(await printed(), /My blog/);
    await assertSound(seen);
  });

  it("keeps its keys, and the page's dialog open, under a strict policy", async () => {
    const seen = await open(`<dialog><zebra-editor>${EDITOR}</dialog>`, { headers: STRICT });
    const { page } = seen;
    await page.evaluate(`keys = [];
      document.addEventListener('keydown', ({ key }) => keys.push(key));
      document.querySelector('dialog').showModal()`);
    await (await find(page, '.understood .button')).click();
    await find(page, '.preview .meaning');
    await page.keyboard.press('Escape');
    await (await find(page, '[part=sheet] textarea')).type('s ');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Tab');
    assert.deepEqual(await page.evaluate(`[keys, document.querySelector('dialog').open]`), [
      ['Tab'],
      true,
    ]);
    await assertSound(seen);
  });
});
