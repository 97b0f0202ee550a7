// A course on Algorithm X: slides in reveal.js, and homework from its setting to its replay.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import type { Page } from 'puppeteer-core';
import { pinned } from '../support/pinned.js';
import {
  ALL,
  assertSound,
  find,
  frames,
  host,
  names,
  open,
  press,
  publish,
  STANDALONE,
  until,
  visit,
} from './host.js';

const PROJECTOR = { width: 1280, height: 720 };
const sentence = async (page: Page) => (await names(page, '[part=sentence]'))[0];

describe('a course by exact-cover-view.js', () => {
  const head = '<script src="/exact-cover-view.js"></script>';
  const view = (attributes: string) => `<exact-cover-view ${attributes}></exact-cover-view>`;
  const shows = (page: Page, selector: string, text: RegExp) =>
    until(async () => text.test(`${await names(page, selector)}`));

  for (const [attributes, selector, text] of [
    ['rule="both" example="queens-5" start-at="9"', '[part=sentence]', /Fewest[^]*Leftmost/i],
    ['mode="build" start-at="1"', '[part=sentence]', /^Row 1/],
    ['example="pentominoes" solutions="all" panels="settings"', '.setting *', /an estimate/],
  ] as const) {
    it(`fetches classroom.js from beside the script, for ${attributes}`, async () => {
      const shown = await open(view(attributes), { head, path: '/course/week-1.html' });
      await shows(shown.page, selector, text);
      assert.deepEqual(shown.requests.slice(2), [`${host.site.url}/classroom.js`]);
      await assertSound(shown);
    });
  }

  it('hands an exercise in', async () => {
    const { page } = await open(view('mode="exercise" example="queens-1"'), { head });
    await until(async () => {
      await (await page.$('>>> .choices button'))?.click();
      return /transcript/i.test(`${await names(page, '.hand-in button')}`);
    });
  });

  it('names the script where it is missing, and runs one rule meanwhile', async () => {
    host.site.pages.set('/alone/view.js', {
      body: readFileSync(`${STANDALONE}/exact-cover-view.js`),
    });
    const { page } = await open(view('rule="both" start-at="1"'), {
      head: '<script src="/alone/view.js"></script>',
    });
    await shows(page, '[role=alert]', /needs the script classroom\.js/);
    assert.match((await sentence(page))!, /^Column A has the fewest/);
  });
});

describe('in the hall', () => {
  /** A deck whose one view fills its slide, which is as high as the screen. */
  async function deck(slideWidth: number) {
    for (const file of ['reveal.js', 'reveal.css'])
      host.site.pages.set(`/${file}`, {
        body: readFileSync(`node_modules/reveal.js/dist/${file}`),
      });
    const { page } = await open(
      `<div class="reveal"><div class="slides"><section id="slide"></section><section>End</section></div></div>
      <script>Reveal.initialize({ width: ${slideWidth}, height: 720, margin: 0, center: false, transition: 'none' })</script>`,
      {
        head: `<link rel="stylesheet" href="/reveal.css"><script src="/reveal.js"></script>${ALL}`,
        viewport: PROJECTOR,
      },
    );
    await until(() => page.evaluate('Reveal.isReady() && Reveal.getScale() === 1'));
    return page;
  }

  async function put(page: Page, attributes: string) {
    await page.$eval(
      '#slide',
      async (slide, attributes) => {
        slide.innerHTML = `<exact-cover-view save="off" style="height: 720px" ${attributes}></exact-cover-view>`;
        await slide.querySelector('exact-cover-view')!.updateComplete;
      },
      attributes,
    );
    await frames(page);
  }

  /** What is too small, cut off or out of sight in the first thirty steps. */
  const faultsOfType = (page: Page) =>
    page.$eval('exact-cover-view', async (view) => {
      const all = (selector: string) => [
        ...view.shadowRoot!.querySelectorAll<HTMLElement>(selector),
      ];
      const sizeOf = (text: Element) =>
        parseFloat(getComputedStyle(text).fontSize) *
        ((text as SVGTextElement).getScreenCTM?.()?.a ?? 1);
      const faults = new Set<string>();
      for (let step = 0; step < 30; step++) {
        view.step();
        await view.updateComplete;
        const [said] = all('[part=sentence]');
        if (sizeOf(said) < 26 || said.scrollHeight > said.clientHeight)
          faults.add(said.textContent);
        for (const { dataset, textContent } of all('[part=sentence] b')) {
          const label = dataset.row
            ? `[data-row="${dataset.row}"] b`
            : `[data-column="${dataset.column}"] span`;
          const [inMatrix] = all(`[part=matrix] ${label}`);
          if (!inMatrix) faults.add(`${textContent} is not in the matrix`);
          const others = all('.board text, .links .end text, .links .across text, .tree button');
          for (const name of [
            inMatrix ?? said,
            ...others.filter((one) => one.textContent === textContent),
          ])
            if (sizeOf(name) < 18)
              faults.add(
                `${name.parentElement!.getAttribute('class')}: ${sizeOf(name).toFixed(1)} px`,
              );
        }
      }
      return [...faults];
    });

  it('the sentence has 26 px type, and each name that it cites 18', async () => {
    const page = await deck(1280);
    const examples =
      'knuth colors queens langford-7 pentominoes pentominoes-3x20 sudoku-4 sudoku-9';
    const faults: Record<string, string[]> = {};
    for (const attributes of [
      '',
      'panels="links"',
      'panels="tree code"',
      'example="queens-6" panels="picture tree"',
      ...examples.split(' ').map((example) => `example="${example}"`),
    ]) {
      await put(page, attributes);
      const found = await faultsOfType(page);
      if (found.length > 0) faults[attributes] = found;
    }
    assert.deepEqual(faults, {});
  });

  it("so it has on a slide of reveal.js's usual width", async () => {
    const page = await deck(960);
    for (const attributes of ['', 'example="queens-6" panels="picture tree"']) {
      await put(page, attributes);
      assert.deepEqual(await faultsOfType(page), []);
    }
  });

  it('a key that steps stays in the view, though the control that was clicked goes away', async () => {
    const page = await deck(1280);
    for (const [attributes, control, key] of [
      ['editable="on"', '[aria-label="row 1, column A"]', 'PageDown'],
      ['editable="on"', '.editor .toolbar button', 'PageDown'],
      ['panels="tree" start-at="10"', '.tree [aria-label^="3,"]', 'PageDown'],
      ['panels="tree" start-at="10"', '.tree [aria-current]', 'PageUp'],
    ] as const) {
      await put(page, attributes);
      await (await find(page, control)).click();
      for (let presses = 0; presses < 3; presses++) {
        const before = await sentence(page);
        await page.keyboard.press(key);
        assert.notEqual(await sentence(page), before, control);
        assert.equal(await page.evaluate('Reveal.getIndices().h'), 0, control);
      }
    }
  });
});

describe('homework', () => {
  const PAGE = '/homework.html';
  const DOMINOES = 'a1 b1 a2 b2\ntop: a1 b1\nbottom: a2 b2\nleft: a1 a2';
  const reports = (page: Page, text: RegExp) =>
    until(async () => text.test((await names(page, '[part=report]'))[0]!), String(text));
  const textOf = async (page: Page) =>
    (await find(page, 'textarea')).evaluate((box) => (box as HTMLTextAreaElement).value);

  /** Each person has a browser of their own. What they copy is in `copied`. */
  const person = (fragment = '', stored: Record<string, string> = {}) =>
    visit(
      publish(
        '<exact-cover-editor></exact-cover-editor><exact-cover-view editable="on"></exact-cover-view>',
        { path: PAGE },
      ) + fragment,
      {
        viewport: PROJECTOR,
        prepare: (page) =>
          page.evaluateOnNewDocument(`Object.assign(localStorage, ${JSON.stringify(stored)});
          navigator.clipboard.writeText = async (text) => void (window.copied = text)`),
      },
    );

  async function copy(page: Page, button: string) {
    await page.evaluate('copied = undefined');
    await press(page, button);
    return ((await until(() => page.evaluate('copied'))) as string).replaceAll(
      host.site.url + PAGE,
      '',
    );
  }

  async function type(page: Page, text: string) {
    const box = await find(page, 'textarea');
    await box.evaluate((box) => (box as HTMLTextAreaElement).select());
    await box.type(text);
  }

  async function assertReplays(fragment: string) {
    const teacher = await person(fragment);
    const { page } = teacher;
    await until(async () => /fewer rows/.test(`${await names(page, '.hand-in > p')}`));
    assert.deepEqual(await names(page, '.hand-in > p'), [
      'Replay of a finished exercise. At step 1, a column with fewer rows could have been chosen.',
    ]);
    assert.match(await textOf(page), /right: b1 b2/);
    assert.match((await sentence(page))!, /^Solution 1: .* rows left and right/);
    await press(page, 'Restart', 'Step forward', 'Step forward');
    assert.match((await sentence(page))!, /^Try row left/);
    await assertSound(teacher);
  }

  it("goes from the teacher's link, by the student's encoding and search, to the teacher's replay", async () => {
    const { page: teacher } = await person();
    await type(teacher, 'a1 b1 a2 b2');
    await (await find(teacher, '[type=number]')).type('2');
    await (await teacher.$$('>>> select'))[1].select('Exercise: first solution');
    const task = await copy(teacher, 'Copy a link to this');

    const { page: student } = await person(task);
    await type(student, DOMINOES);
    await reports(student, /missing: this has 1 solution, and should have 2/);
    await type(student, `${DOMINOES}\nright: b1 b2\nbent: b1 b2 a2`);
    await reports(student, /2 solutions, as expected/);
    await press(student, 'a2', 'left', 'b1', 'right');
    const transcript = await copy(student, 'Copy the transcript');
    assert.match(
      transcript,
      /\n1\. You chose column a2, with 3 rows\. Column a1 has only 2 rows\.\n/,
    );
    await assertReplays(await copy(student, 'Copy the link'));

    // Transcripts are read by people, so only their first line and their link are promised.
    const [heading, link] = (await pinned('homework', 'transcript', () => transcript)).split('\n');
    assert.equal(transcript.split('\n')[0], heading);
    await assertReplays(link);
    const { page: later } = await person(await pinned('homework', 'link to a draft', () => task));
    assert.equal(await textOf(later), 'a1 b1 a2 b2');
    await reports(later, /should have 2/);
  });

  it('opens a draft and edits as they were stored', async () => {
    const stored = await pinned('homework', 'stored', async () => {
      const { page } = await person();
      await type(page, DOMINOES);
      await (await find(page, '[type=number]')).type('1');
      await press(page, 'Add row', 'row 7, column B');
      return page.evaluate(() => ({ ...localStorage }) as Record<string, string>);
    });
    const { page } = await person('', stored);
    assert.equal(await textOf(page), DOMINOES);
    await reports(page, /1 solution, as expected/);
    await find(page, '[aria-label="row 7, column B"][aria-pressed=true]');
  });
});

it("on a phone, a game's solver shows its names whole", async () => {
  const games = [
    ...['en', 'de', 'pt-BR'].map(
      (lang) => `<zebra-puzzle id="game" lang="${lang}" seed="1" houses="5" categories="5">`,
    ),
    '<zebra-puzzle id="game" seed="3" topic="market">',
    '<vitral-puzzle id="game" chapter="5">',
  ];
  const { page } = await open('<div id="post" style="padding: 0 6px"></div>', {
    viewport: { width: 390, height: 664 },
  });
  const cut = new Set<string>();
  for (const game of games) {
    for (const encoding of game.includes('zebra') ? ['compact', 'pure'] : ['compact']) {
      const view = `<exact-cover-view for="game" class="inner" style="height: 330px" encoding="${encoding}"></exact-cover-view>`;
      await page.$eval('#post', (post, html) => (post.innerHTML = html), view + game);
      await find(page, '.measured .row');
      await frames(page);
      const found = await page.$eval('exact-cover-view', async (view) => {
        const found: string[] = [];
        for (let step = 0; step < 60; step++) {
          view.step();
          await view.updateComplete;
          for (const name of view.shadowRoot!.querySelectorAll('.row b, .head span'))
            if (
              name.scrollWidth > name.clientWidth + 1 ||
              name.scrollHeight > name.clientHeight + 2
            )
              found.push(name.textContent);
        }
        return found;
      });
      for (const name of found) cut.add(name);
    }
  }
  assert.deepEqual([...cut], []);
});
