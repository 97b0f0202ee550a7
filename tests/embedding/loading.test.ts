import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { serve } from '../../scripts/serve.js';
import { ALL, assertSound, find, frames, host, names, open, STANDALONE, STRICT } from './host.js';
import { PUZZLE, ready, use, WIDGETS } from './widgets.js';

for (const [name, widget] of Object.entries(WIDGETS)) {
  describe(`${name} works with the script`, () => {
    const { markup } = widget;
    for (const [when, head, body] of [
      ['before it', ALL, markup],
      ['after it', '', markup + ALL],
      ['deferred', '<script defer src="/all.js"></script>', markup],
      ['twice', ALL, markup + ALL],
    ]) {
      it(`${when}, under default-src 'self'`, async () => {
        const visit = await open(body, { head, headers: STRICT });
        await use(visit.page, widget);
        await assertSound(visit);
      });
    }

    it('added late, from another origin, to a page that is not UTF-8', async (test) => {
      const other = await serve(STANDALONE);
      test.after(() => other.close());
      const headers = { 'content-type': 'text/html; charset=windows-1252' };
      const visit = await open(markup, { head: '', headers });
      await visit.page.addScriptTag({ url: `${other.url}/all.js` });
      await use(visit.page, widget);
      assert.doesNotMatch(String(await names(visit.page, '.root')), /Ã|â€/);
      await assertSound(visit);
    });

    it('twice under Trusted Types, where the page allows Lit', async () => {
      const policy =
        "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
      const visit = await open(markup + ALL, { headers: { 'content-security-policy': policy } });
      await use(visit.page, widget);
      await assertSound(visit);
    });
  });
}

describe('different standalone scripts on one page', () => {
  const scripts = ['zebra-puzzle', 'vitral-puzzle', 'exact-cover-view'];
  for (const order of [scripts, scripts.toReversed()]) {
    it(`share a page and a view, in the order ${order}`, async () => {
      const head = order.map((name) => `<script src="/${name}.js"></script>`).join('');
      const { zebra, vitral, view } = WIDGETS;
      const joined = '<exact-cover-view for="game" panels="tree"></exact-cover-view>';
      const body =
        view.markup + vitral.markup + zebra.markup.replace('seed', 'id="game" seed') + joined;
      const visit = await open(body, { head, headers: STRICT });
      for (const widget of [view, vitral, zebra])
        await use(visit.page, widget, (await visit.page.$(widget.tag))!);
      const follower = (await visit.page.$('[for]'))!;
      await find(follower, '[part=panel]');
      assert.match(
        String(await names(follower, '[part=matrix]')) +
          (await follower.evaluate((it) => it.shadowRoot!.textContent)),
        /House 1/,
      );
      await assertSound(visit);
    });
  }
});

it('waits for content that is still on its way to the parser', async () => {
  host.site.pages.set('/pause.js', { body: 'document.currentScript.remove()' });
  const [lists, clues] = PUZZLE.split('1. ');
  const listen =
    '<script>seen = []; for (const name of ["puzzle-ready", "puzzle-error"]) addEventListener(name, () => seen.push(name))</script>';
  const visit = await open(
    `<zebra-puzzle>${lists}<script src="/pause.js"></script>1. ${clues}</zebra-puzzle>`,
    { head: listen + ALL },
  );
  await ready(visit.page, WIDGETS.zebra);
  assert.deepEqual(await visit.page.evaluate('seen'), ['puzzle-ready']);
});

it('leaves the puzzle readable where scripts do not run', async () => {
  const { page } = await open(`<div><zebra-puzzle><pre>${PUZZLE}</pre></zebra-puzzle></div>`, {
    prepare: (page) => page.setJavaScriptEnabled(false),
  });
  assert.equal(await page.$eval('body', (body) => body.innerText.trim()), PUZZLE);
});

it('takes a property that was set before the upgrade, and "false" for off', async () => {
  const set = `<script>document.querySelector('zebra-puzzle').puzzle = ${JSON.stringify(PUZZLE)}</script>`;
  const visit = await open(`<zebra-puzzle solver="false"></zebra-puzzle>${set}${ALL}`, {
    head: '',
  });
  await find(visit.page, '[aria-label^="House 1, Name Ada"]');
  assert.doesNotMatch(String(await names(visit.page, 'button')), /solver/);
});

for (const [tag, property] of [
  ['zebra-puzzle', 'puzzle'],
  ['vitral-puzzle', 'puzzle'],
  ['exact-cover-view', 'problem'],
]) {
  it(`<${tag}> explains an object that was written as text, and its neighbour plays on`, async () => {
    const { page, faults } = await open(
      `<${tag} ${property}="[object Object]"></${tag}>${WIDGETS.zebra.markup}`,
    );
    await use(page, WIDGETS.zebra);
    await frames(page);
    assert.match(String(await names(page, '[part=error]')), /Load the library before/);
    assert.deepEqual(faults, []);
  });
}
