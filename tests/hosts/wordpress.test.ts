// The plugin's zip on a real WordPress. An administrator uploads it, and an Author does the rest.
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import type { Frame, KeyInput, Page } from 'puppeteer-core';
import { readFiles } from '../../scripts/build/files.js';
import { PLUGIN_ZIP, pluginZip } from '../../scripts/build/wordpress-plugin.js';
import { parseProblem } from '../../src/define/exact-cover.js';
import { chapters } from '../../src/define/vitral.js';
import { generate, parsePuzzle, toHtml } from '../../src/define/zebra.js';
import { assertSound, find, names, press, STANDALONE, until, visit } from '../embedding/host.js';
import { PUZZLE, use, WIDGETS } from '../embedding/widgets.js';
import { scratchFolder } from '../package/shell.js';
import { IS_FRAMED, PASSWORD, startWordPress, type WordPress } from './wordpress.js';

const OURS = 'zebra-puzzle, vitral-puzzle, exact-cover-view';
/** In a narrower window, opening the inserter closes the sidebar. */
const DESKTOP = { width: 1500, height: 1000 };
/** Text that WordPress would filter, run or curl, if it took it for anything but text. */
const ODD = `Tom & Jerry's "<b>1 < 2</b>" [caption] 100%25 -- &amp; C:\\`;
const CHECKED = /puzzle="(.*?)"/.exec(toHtml(parsePuzzle(PUZZLE)))![1];

/** What does not depend on the editor is tested on one release. */
const once = IS_FRAMED ? () => undefined : it;

let site: WordPress;

/** Where the blocks are. */
const canvas = (page: Page) =>
  until(async () => page.frames().find((frame) => !IS_FRAMED || frame.name() === 'editor-canvas'));
const inBlock = (page: Page, selector: string) =>
  until(async () => (await canvas(page)).$(selector), selector);

async function logIn(user: string, path: string) {
  const { page } = await visit(
    `${site.url}/wp-login.php?redirect_to=${encodeURIComponent(`/wp-admin/${path}`)}`,
    { viewport: DESKTOP },
  );
  // The form moves the focus on a timer, so typing into it would be a race.
  await page.$eval(
    '#loginform',
    (form, ...values) => {
      form.querySelectorAll('input').forEach((input, i) => i < 2 && (input.value = values[i]));
    },
    user,
    PASSWORD,
  );
  await follow(page, '#wp-submit');
  return page;
}

const follow = (page: Page, selector: string) =>
  Promise.all([page.waitForNavigation(), page.click(selector)]);

async function newPost() {
  const page = await logIn('author', 'post-new.php');
  await (await inBlock(page, '.editor-post-title__input')).click();
  await page.keyboard.type('A puzzle');
  return page;
}

async function insert(page: Page, title: string) {
  await page.locator('button[class*=__inserter-toggle]').click();
  // A search would redraw the list on a timer, and could take the option away under the click.
  await page.locator(`::-p-xpath(//button[@role="option"][.="${title}"])`).click();
  await page.locator('button[class*=__inserter-toggle]').click();
}

const setting = (page: Page, label: string) =>
  page.locator(`::-p-xpath(//*[@id=//label[.="${label}"]/@for])`);

async function withControl(page: Page, ...keys: KeyInput[]) {
  await page.keyboard.down('Control');
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

async function publish(page: Page) {
  await page.locator('.editor-post-publish-button').click();
  await page.waitForSelector('.components-snackbar a');
  return page.$eval('.components-snackbar a', ({ href }) => href);
}

/** Saves a post as the Author, through the filters that an Author's posts go through. */
function post(content: string, user = 'author') {
  return site.run<string>(
    `wp_set_current_user(get_user_by('login', $input[1])->ID);
    return get_permalink(wp_insert_post(wp_slash(['post_title' => 'A post', 'post_status' => 'publish', 'post_content' => $input[0]])));`,
    [content, user],
  );
}

const blockOf = (tag: string, attributes: object) =>
  `<!-- wp:stripes-and-suspects/${tag} ${JSON.stringify(attributes).replaceAll('<', '\\u003c').replaceAll('>', '\\u003e')} /-->`;

const currentOf = (page: Page | Frame, selector: string) =>
  until(
    () =>
      page
        .$eval(selector, (widget) => (widget as Element & { current?: object }).current)
        .catch(() => undefined),
    selector,
  );

async function inFeed(url: string) {
  const feed = await (await fetch(`${url}&feed=rss2&withoutcomments=1`)).text();
  return /<content:encoded><!\[CDATA\[(.*?)\]\]><\/content:encoded>/s.exec(feed)![1];
}

describe(`the WordPress plugin, ${IS_FRAMED ? 'with' : 'without'} a framed editor`, () => {
  before(async () => {
    site = await startWordPress();
    site.run(`update_user_meta(get_user_by('login', 'author')->ID, 'wp_persisted_preferences',
      ['core/edit-post' => ['welcomeGuide' => false, 'isPublishSidebarEnabled' => false], 'core' => ['isPublishSidebarEnabled' => false]]);`);
  });
  afterEach(() => assert.deepEqual(site.complaints(), []));
  after(() => site?.stop());

  it('installs by upload', async (test) => {
    const folder = scratchFolder();
    test.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, PLUGIN_ZIP), await pluginZip(readFiles(STANDALONE)));
    const page = await logIn('admin', 'plugin-install.php?tab=upload');
    await (await page.$('input#pluginzip'))!.uploadFile(join(folder, PLUGIN_ZIP));
    await follow(page, '#install-plugin-submit');
    await follow(page, 'a[href*="action=activate"]');
    assert.ok(await page.$('tr.active[data-plugin^=stripes-and-suspects]'));
    const [readme, header] = site.run<string[]>(
      `return array_map(fn($file) => file_get_contents(WP_PLUGIN_DIR . "/stripes-and-suspects/$file"), $input);`,
      ['readme.txt', 'stripes-and-suspects.php'],
    );
    assert.equal(/Stable tag: (.*)/.exec(readme)![1], /Version: ([\d.]+)/.exec(header)![1]);
    assert.doesNotMatch(header, /Update URI/);
  });

  it('lets an Author write a puzzle in the block, publish it and edit it again', async () => {
    const text = `A title\n\n${ODD}\n\n${PUZZLE}`;
    const page = await newPost();
    await insert(page, 'Zebra puzzle');
    await inBlock(page, '::-p-text(ready to publish)');
    const write = async (words: string) => {
      await (await inBlock(page, 'zebra-editor >>> textarea')).click();
      await withControl(page, 'a');
      await page.keyboard.press('Backspace');
      await page.keyboard.sendCharacter(words);
    };
    await write(text.replace('cat, fox', 'cat, cat'));
    await inBlock(page, '::-p-text(does not play yet)');
    await write(text);
    // The block editor would cut the whole block.
    await withControl(page, 'a', 'x', 'v');
    await inBlock(page, '::-p-text(ready to publish)');
    await setting(page, 'Check button').fill('off');
    const url = await publish(page);

    const read = await visit(url);
    assert.deepEqual(await currentOf(read.page, 'zebra-puzzle[check=off]'), parsePuzzle(text));
    await use(read.page, WIDGETS.zebra);
    await assertSound(read);
    assert.deepEqual(
      // WordPress's emoji script starts a worker from a blob.
      read.requests.filter((address) => !address.replace(/^blob:/, '').startsWith(site.url)),
      [],
    );
    assert.match(
      String(read.requests.filter((address) => address.includes('/scripts/'))),
      /^[^,]*zebra-player\.js[^,]*$/,
    );
    const feed = await inFeed(url);
    assert.match(feed, /<li>Pet: cat, fox, zebra<\/li><\/ul><ol><li>Ben lives in the middle house/);
    assert.doesNotMatch(feed, /<(zebra-puzzle|script|style)/);

    await page.reload();
    const box = await inBlock(page, 'zebra-editor >>> textarea');
    assert.equal((await box.evaluate((it) => (it as HTMLTextAreaElement).value)).trim(), text);
    await inBlock(page, '::-p-text(ready to publish)');
  });

  it('shows the diagnosis and the defaults while an Author types, and saves on Ctrl+S', async () => {
    const page = await newPost();
    await insert(page, 'Zebra puzzle');
    await page.setViewport({ width: 1280, height: 720 });
    await (await inBlock(page, 'zebra-editor >>> [part=sheet]')).click();
    await withControl(page, 'a');
    await page.keyboard.sendCharacter(`${'A long story.\n\n'.repeat(20)}${PUZZLE}`);
    await page.keyboard.type(' ');
    await until(async () => {
      const headline = await inBlock(page, 'zebra-editor >>> [part=diagnosis].good strong');
      // The next verdict may replace it meanwhile.
      return headline.isIntersectingViewport({ threshold: 1 }).catch(() => false);
    });
    const hints = await setting(page, 'Hints').waitHandle();
    assert.match(await hints.evaluate((it) => it.textContent), /^Default: on/);
    await withControl(page, 's');
    await page.waitForSelector('.editor-post-saved-state.is-saved');
    assert.match(
      site.run(`return get_posts(['post_status' => 'draft'])[0]->post_content;`),
      /A long story/,
    );
  });

  it('keeps a bare <, cells, emoji and the post after an open shortcode, beside an asset host', async () => {
    const text = `Ages <3 and 1 < 2\n\n${PUZZLE}\n4. Ben does not have the zebra. <3`;
    const url = post(
      `[zebra-puzzle seed="7" houses="3"]\n\nBetween them.\n\n[zebra-puzzle hints="off"]\n${text}\n[/zebra-puzzle]

[exact-cover-view start-at="1"]<table><tr><td>1</td><td>0</td></tr><tr><td>0</td><td>1</td></tr></table>[/exact-cover-view]

[exact-cover-view start-at="2"]\n🦉 B\n🦉\nB\n[/exact-cover-view]`,
      'admin',
    );
    // The emoji script steps in where the browser cannot draw emoji.
    const cannotDraw =
      'delete window.OffscreenCanvas; CanvasRenderingContext2D.prototype.fillText = () => {}';
    const read = await visit(`${url}&asset-host`, {
      prepare: (page) => page.evaluateOnNewDocument(cannotDraw),
    });
    const { page } = read;
    await page.waitForSelector('exact-cover-view img.emoji');
    assert.deepEqual(await currentOf(page, '[seed="7"]'), generate({ seed: '7', houses: 3 }));
    assert.match(await page.evaluate(() => document.body.innerText), /Between them/);
    assert.equal(
      await page.$eval('[hints=off]', (it) => it.getAttribute('puzzle')),
      text.replaceAll('<', '&lt;'),
    );
    assert.deepEqual(await currentOf(page, '[start-at="1"]'), parseProblem('1 0\n0 1'));
    assert.deepEqual(await currentOf(page, '[start-at="2"]'), parseProblem('🦉 B\n🦉\nB'));
    await assertSound(read);
  });

  it('warns before it publishes a block that cannot be judged', async () => {
    const page = await newPost();
    await insert(page, 'Zebra puzzle');
    await (await inBlock(page, 'zebra-editor >>> textarea')).click();
    await withControl(page, 'a');
    await page.keyboard.sendCharacter('Name: Ada, Ben\nPet: cat, fox\n\n1. Ada walks the cat.');
    await inBlock(page, '.stripes-and-suspects-caption::-p-text(cannot be judged)');
    await (await inBlock(page, '.editor-post-title__input')).click();
    await page.waitForSelector('.components-notice-list ::-p-text(cannot be judged)');
    await page.evaluate(`wp.data.dispatch('core/edit-post').openPublishSidebar()`);
    await page.waitForSelector('.editor-post-publish-panel ::-p-text(cannot be judged)');
    await press(page, 'Cancel');
    await (await inBlock(page, 'zebra-editor >>> ::-p-text(Yes, that is my answer)')).click();
    await inBlock(page, '::-p-text(ready to publish)');
    assert.equal(await page.$('.components-notice-list ::-p-text(cannot be judged)'), null);
  });

  once("plays a checked block in the block's language, and beside a seed", async () => {
    const checked = blockOf('zebra-puzzle', { puzzle: CHECKED, lang: 'pt-BR' });
    for (const content of [checked, `${checked}\n\n[zebra-puzzle seed="7" houses="3" /]`]) {
      const read = await visit(post(content));
      for (const game of await read.page.$$('zebra-puzzle')) await find(game, '[part=cell]');
      assert.match(String(await names(read.page, '.hint-button')), /^\s*Dica/);
      await assertSound(read);
    }
  });

  once('gives no answer, note or meaning to a feed or a visitor without scripts', async () => {
    const clue =
      'Name: Ada, Ben\nPet: cat, fox\n\nBen mag Füchse. (means: Ben has the (SECRET) fox.)';
    const endings = [
      '(Answer: SECRET)',
      'Answer:\nSECRET',
      '## Answer key\n\nSECRET',
      '**Solution**\nSECRET',
      'Answers: SECRET',
      'Wer hat die Katze? Lösung: SECRET',
      '[The answer is SECRET]',
    ];
    const texts = [...endings.map((ending) => `${clue}\n${ending}`), '{ "answer": [["SECRET"]], }'];
    const url = post(
      texts
        .flatMap((text) => [
          blockOf('zebra-puzzle', { text }),
          `[zebra-puzzle]\n${text}\n[/zebra-puzzle]`,
        ])
        .join('\n\n'),
    );
    const { page } = await visit(url, { prepare: (page) => page.setJavaScriptEnabled(false) });
    for (const shown of [
      await page.$eval('.entry-content', (it) => it.textContent),
      await inFeed(url),
    ]) {
      assert.equal(shown.split('Ben mag Füchse.').length - 1, 2 * endings.length);
      assert.doesNotMatch(shown, /SECRET|means|answer|solution/i);
    }
  });

  it('lets an Author publish a generated and a daily puzzle, Vitral and the view', async () => {
    const page = await newPost();
    await insert(page, 'Generated zebra puzzle');
    await setting(page, 'Houses').fill('3');
    const seed = await (
      await inBlock(page, 'zebra-puzzle[houses]')
    ).evaluate((game) => game.getAttribute('seed')!);
    const generated = generate({ seed, houses: 3 });
    assert.deepEqual(await currentOf(await canvas(page), 'zebra-puzzle[houses="3"]'), generated);
    await insert(page, 'Daily zebra puzzle');
    await insert(page, 'Vitral');
    await setting(page, 'Chapter').fill('2');
    await insert(page, 'Algorithm X');
    await setting(page, 'Your own').fill('1 0 1\n0 1 0');
    const url = await publish(page);

    const read = await visit(url);
    assert.deepEqual(await currentOf(read.page, `zebra-puzzle[seed="${seed}"]`), generated);
    await currentOf(read.page, 'zebra-puzzle[seed=daily]');
    assert.equal((await currentOf(read.page, 'vitral-puzzle'))['id'], chapters[1].id);
    assert.deepEqual(await currentOf(read.page, 'exact-cover-view'), parseProblem('1 0 1\n0 1 0'));
    await assertSound(read);
    const feed = await inFeed(url);
    assert.equal(
      feed.split('<li>').length - 1,
      generated.categories.length + generated.clues.length,
    );
    assert.equal(feed.split(`<a href="${url}">`).length - 1, 4);
  });

  for (const theme of ['classic', 'twentytwentythree']) {
    once(
      `plays each shortcode, and loads its script only there, in the theme ${theme}`,
      async () => {
        site.run('switch_theme($input);', theme);
        const matrix = `| a comment -- with "quotes"\nA B | x\nA x:red\nB x:red`;
        const url = post(`[zebra-puzzle seed="7" houses="3" /]

[zebra-puzzle hints="off"]
${PUZZLE}
[/zebra-puzzle]

[vitral-puzzle]${JSON.stringify(chapters[0], null, 1)}[/vitral-puzzle]

[exact-cover-view start-at="2"]
${matrix}
[/exact-cover-view]`);
        const read = await visit(url);
        assert.deepEqual(
          await currentOf(read.page, '[seed="7"]'),
          generate({ seed: '7', houses: 3 }),
        );
        assert.deepEqual(await currentOf(read.page, '[hints=off]'), parsePuzzle(PUZZLE));
        assert.deepEqual((await currentOf(read.page, 'vitral-puzzle'))['rules'], chapters[0].rules);
        assert.deepEqual(await currentOf(read.page, '[start-at="2"]'), parseProblem(matrix));
        await assertSound(read);
        assert.match(await inFeed(url), /Pet: cat, fox, zebra<br \/>\n1\. Ben lives/);
        assert.doesNotMatch(
          await (await fetch(post('No puzzle here.'))).text(),
          /stripes-and-suspects/,
        );
      },
    );
  }

  once(
    'shows the readable puzzle where no script runs, in a new block and an old one',
    async () => {
      for (const puzzle of [CHECKED, JSON.stringify(parsePuzzle(PUZZLE))]) {
        const url = post(blockOf('zebra-puzzle', { puzzle }));
        const { page } = await visit(url, { prepare: (page) => page.setJavaScriptEnabled(false) });
        const shown = await page.$eval('zebra-puzzle', (game) => game.innerText);
        assert.match(shown, /Pet: cat, fox, zebra\nBen lives in the middle house/);
        assert.doesNotMatch(shown, /"clues"/);
        assert.deepEqual(
          await currentOf((await visit(url)).page, 'zebra-puzzle'),
          parsePuzzle(PUZZLE),
        );
      }
    },
  );

  // An administrator's posts are not filtered, so there the plugin's own escaping stands alone.
  for (const user of ['author', 'admin']) {
    once(`lets no markup through an attribute or the text of an ${user}`, async () => {
      const markup = `"'><img src=x onerror=alert(1)></pre></noscript><script>alert(1)</script>[embed]`;
      const stored = markup.replace(/[<>[]/g, encodeURIComponent);
      const inEntities = markup.replace(/["'<>[\]]/g, (sign) => `&#${sign.charCodeAt(0)};`);
      const data = {
        title: stored,
        story: stored,
        question: [],
        categories: [7, { name: stored, values: [stored, {}] }],
        clues: [{ text: stored }],
      };
      const unknown = { onclick: 'alert(1)', src: '/x', style: 'color: red' };
      const url = post(
        OURS.split(', ')
          .flatMap((tag) => [
            blockOf(tag, { ...unknown, lang: markup, text: markup }),
            blockOf(tag, { lang: stored, text: stored, hints: ['on'] }),
            blockOf(tag, { text: JSON.stringify(data) }),
            `[${tag} onclick="alert(1)" src="/x" lang="${inEntities}"]${inEntities}[/${tag}]`,
          ])
          .join('\n\n'),
        user,
      );
      const { page } = await visit(url);
      const found = (html: string) =>
        page.evaluate((html) => {
          const parsed = new DOMParser().parseFromString(html, 'text/html');
          const all = [
            ...(parsed.querySelector('.entry-content') ?? parsed.body).querySelectorAll('*'),
          ];
          return [...new Set(all.flatMap((one) => [one.localName, ...one.getAttributeNames()]))];
        }, html);
      const expected =
        `div class style pre puzzle noscript p br h3 ul ol li a href lang ${OURS}`.split(/,? /);
      for (const html of [await (await fetch(url)).text(), await inFeed(url)]) {
        assert.deepEqual(
          (await found(html)).filter((name) => !expected.includes(name)),
          [],
        );
      }
      const widgets = await page.$$eval(OURS, (all) =>
        all.map((one) => [one.getAttribute('lang'), one.textContent.trim()]),
      );
      assert.equal(widgets.length, 12);
      assert.equal(await page.$('[style*=red]'), null);
      for (const i of [1, 3, 5, 7, 9, 11]) assert.deepEqual(widgets[i], [markup, markup]);
    });
  }
});
