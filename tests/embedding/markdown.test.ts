import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { describe, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { chapters } from '../../src/define/vitral.js';
import { parseProblem } from '../../src/define/exact-cover.js';
import { parsePuzzle } from '../../src/define/zebra.js';
import { assertSound, find, open } from './host.js';

const PUZZLE = `- Name: Ada, Ben, D'Arcy
- Pet: cat, fox, zebra

1. Ben lives in the *middle* house.
2. The fox's owner lives directly left of Ben.
3. Ada doesn't have the fox, and Ada doesn't have the "cat".`;

const MATRIX = `| a comment -- with dashes
A B C | x
A x:red
B x:red
C
A B`;

const LEVEL = JSON.stringify(chapters[0], null, 1);

const POST = `It's a "puzzle" -- try it.

<div markdown="block"><zebra-puzzle markdown="block"><div markdown="block">

${PUZZLE}

</div></zebra-puzzle></div>

<div><exact-cover-view><pre>
${MATRIX}
</pre></exact-cover-view></div>

<div><vitral-puzzle>
${LEVEL}
</vitral-puzzle></div>
`;

const hasKramdown = !spawnSync('kramdown', ['--version']).error;

const RENDERERS = {
  'markdown-it': () => new MarkdownIt({ html: true, typographer: true, breaks: true }).render(POST),
  kramdown: () => execFileSync('kramdown', { input: POST, encoding: 'utf8' }),
};

describe('a post with smart quotes on', () => {
  for (const [name, render] of Object.entries(RENDERERS)) {
    const skip =
      name === 'kramdown' && !hasKramdown && !process.env.CI && 'kramdown is not installed';
    it(`keeps its puzzle, matrix and level through ${name}`, { skip }, async () => {
      const html = render();
      assert.match(html, /fox(’|&rsquo;)s/);
      const visit = await open(html);
      for (const part of ['cell', 'matrix', 'tray']) await find(visit.page, `[part=${part}]`);
      const current = (tag: string) =>
        visit.page.evaluate(`document.querySelector('${tag}').current`);
      const facts = (puzzle) => puzzle.clues.map((clue) => clue.facts);
      assert.deepEqual(facts(await current('zebra-puzzle')), facts(parsePuzzle(PUZZLE)));
      assert.deepEqual(await current('exact-cover-view'), parseProblem(MATRIX));
      assert.deepEqual((await current('vitral-puzzle')).rules, chapters[0].rules);
      await assertSound(visit);
    });
  }
});

it('reads what a visual editor makes of typed lines', async () => {
  const visit = await open(`<zebra-puzzle><p><strong>Name:</strong>&nbsp;Ada, Ben, Cleo<br>
    Pet: cat,&nbsp;fox, zebra</p><p>&nbsp;</p><p>1. Ben lives in the <em>middle</em> house.<br />
    2. The fox&#8217;s owner lives directly left of Ben.<br>3. Ada has neither the fox nor the cat.</p></zebra-puzzle>
    <exact-cover-view><p>1&nbsp;0 1<br>\n0 1&nbsp;0</p></exact-cover-view>`);
  await find(visit.page, '[aria-label^="House 3, Pet zebra"]');
  await find(visit.page, '[part=matrix]');
  const problem = await visit.page.evaluate(`document.querySelector('exact-cover-view').current`);
  assert.deepEqual(problem, parseProblem('1 0 1\n0 1 0'));
  await assertSound(visit);
});
