import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isLocal } from '../../../src/authoring/editor/addresses.js';
import { reviewing, type Findings } from '../../../src/authoring/editor/findings.js';
import { unpublish } from '../../../src/authoring/editor/pasted.js';
import { embedCode, frameCode, shareLink } from '../../../src/authoring/editor/snippets.js';
import type { GameOptions } from '../../../src/authoring/editor/snippets.js';
import { finish } from '../../../src/core/shared/work.js';
import { judgedBy, readChecked } from '../../../src/core/zebra/checked-puzzle.js';
import { formatLink } from '../../../src/core/zebra/link.js';
import { parsePuzzle, toHtml } from '../../../src/define/zebra.js';

const LISTS = 'Name: Zoë (the captain), Ben\nPet: cat, fox\n\n';
const ANSWER = '\nAnswer:\nZoë, cat\nBen, fox\n';
const NOTE = 'Remember to thank Petunia.\n';
const TEXTS = {
  certain: `# Pets\n\n${LISTS}* The captain has the cat.\n`,
  meant: `${LISTS}1. Ben mag Füchse. (means: Ben has the fox.)\n`,
  confirmed: `${LISTS}1. Zoë cuddles the cat.\n${ANSWER}`,
  byAnswer: `${LISTS}1. Das Miauen kommt von nebenan.\n${ANSWER}`,
  onPaper: `${LISTS}1. Zoë cuddles the cat.\n`,
};
const OPTIONS: GameOptions = { hints: 'off', solver: 'off', lang: 'pt-BR', scheme: 'dark' };

function published(text: string, options = OPTIONS) {
  let findings!: Findings;
  finish(reviewing(text, (latest) => (findings = latest)));
  const publication = { text, checked: findings.checked!, options };
  return {
    embed: embedCode(publication, 'https://example.org/zebra-player.js', 'en'),
    link: shareLink(publication, 'https://example.org/game.html'),
  };
}

const checkedIn = (code: string) => readChecked(/zebra1\.[\w.-]+/.exec(code)![0]);

function takenBack(code: string) {
  const { text, options } = unpublish(code)!;
  return [finish(text), JSON.parse(JSON.stringify(options))];
}

describe('an address', () => {
  it('is local if only this computer or its network has it', () => {
    const hosts = 'localhost:8000 127.0.0.1 [::1] 192.168.1.4 10.0.0.2 172.20.0.2 laptop a.local';
    const local = [
      ...hosts.split(' ').map((host) => `http://${host}/a.js`),
      'file:///a.js',
      'a.js',
    ];
    assert.deepEqual(local.filter(isLocal), local);
    const open = ['https://example.org/a.js', 'https://10.example.org', 'http://172.32.0.1/'];
    assert.deepEqual(open.filter(isLocal), []);
  });
});

describe('what is published', () => {
  it('is judged by the clues, by the answer or by nothing', () => {
    for (const format of ['embed', 'link'] as const) {
      assert.deepEqual(
        Object.values(TEXTS).map((text) => judgedBy(checkedIn(published(text)[format]))),
        ['clues', 'clues', 'clues', 'answer', 'nothing'],
      );
    }
  });

  it('shows no answer or meaning, and holds no notes', () => {
    for (const text of [TEXTS.meant + ANSWER, TEXTS.confirmed, TEXTS.byAnswer]) {
      for (const code of Object.values(published(text + NOTE))) {
        assert.doesNotMatch(code, /Answer|means|Zoë, cat|Petunia/);
        assert.doesNotMatch(JSON.stringify(checkedIn(code)), /Petunia/);
      }
    }
  });

  it('has the answer in a link only where the game is judged by it', () => {
    for (const text of [TEXTS.certain + ANSWER, TEXTS.confirmed]) {
      assert.doesNotMatch(JSON.stringify(checkedIn(published(text).link)), /solution|answer/i);
    }
    assert.deepEqual(checkedIn(published(TEXTS.byAnswer).link).solution, [0, 1, 0, 1]);
  });

  it("loads the player's language, or else the editor's", () => {
    assert.match(published(TEXTS.certain).embed, /lang-pt\.js.*\n.*zebra-player\.js/);
    const publication = {
      text: '',
      checked: checkedIn(published(TEXTS.certain).link),
      options: {},
    };
    assert.match(embedCode(publication, 'a.js', 'de-AT'), /lang-de\.js/);
    assert.doesNotMatch(embedCode(publication, 'a.js', 'en'), /lang-/);
  });
});

describe('pasted text', () => {
  const curled = (html: string) => html.replace(/"(.*?)"/g, '”$1″').replaceAll('&amp;', '&#038;');
  const forms: Record<string, (code: { embed: string; link: string }) => string> = {
    'embed code': ({ embed }) => embed,
    'embed code with Windows line ends': ({ embed }) => embed.replaceAll('\n', '\r\n'),
    'minified embed code': ({ embed }) => embed.replaceAll('\n', '').replace(/"([\w.-]+)"/g, '$1'),
    'embed code that a blog has changed': ({ embed }) => curled(embed),
    'a link': ({ link }) => link,
    'a link with space around it': ({ link }) => `\n ${link}\r\n`,
    'a link in angle brackets': ({ link }) => `<${link}>`,
    'a link in a sentence': ({ link }) => `Try this (${link}).`,
    'a Markdown link': ({ link }) => `[My puzzle](${link})`,
    'an iframe': ({ link }) => frameCode(link, 'Pets'),
    'an iframe that a blog has changed': ({ link }) => `<p>${curled(frameCode(link, 'Pets'))}</p>`,
  };
  const codes = Object.values(TEXTS).map((text) => [text, published(text)] as const);
  for (const [name, form] of Object.entries(forms)) {
    it(`gives back the text and the options of ${name}`, () => {
      for (const [text, code] of codes) assert.deepEqual(takenBack(form(code)), [text, OPTIONS]);
    });
  }

  it('gives back the first releases’ embed code and link', () => {
    const text =
      '- Name: Ada, Ben\n- Pet: cat, fox\n\n1. Ben mag Füchse. (means: Ben has the fox.)\n';
    const embed = `<div>
<script src="zebra-puzzle.js" defer></script>
<zebra-puzzle check="off" style="display: block; --puzzle-color-scheme: light">
<ul>
  <li>Name: Ada, Ben</li>
  <li>Pet: cat, fox</li>
</ul>
<ol>
  <li>Ben mag Füchse. <span hidden>(means: Ben has the fox.)</span></li>
</ol>
</zebra-puzzle>
</div>`;
    for (const code of [embed, `game.html?check=off&scheme=light${formatLink({ text })}`]) {
      assert.deepEqual(takenBack(code), [text, { check: 'off', scheme: 'light' }]);
    }
  });

  it('writes out what toHtml published, with the answer that it needs', () => {
    const puzzle = parsePuzzle(TEXTS.byAnswer);
    const [text, options] = takenBack(toHtml(puzzle, { check: 'off' }));
    assert.match(text, /^Name: Zoë, Ben$/m);
    assert.deepEqual([parsePuzzle(text), options], [puzzle, { check: 'off' }]);
  });

  it('gives back JSON from the attribute whole', () => {
    const json = JSON.stringify(parsePuzzle(TEXTS.certain));
    assert.deepEqual(takenBack(`<zebra-puzzle puzzle='${json}'></zebra-puzzle>`), [json, {}]);
  });

  it('names embed code that was cut short', () => {
    assert.throws(() => takenBack(codes[0][1].embed.slice(0, 500)), /damaged/);
  });

  it('is left alone if it is a puzzle that only mentions a link', () => {
    assert.equal(unpublish(`After ${codes[0][1].link}\n\n${TEXTS.certain}`), undefined);
  });
});
