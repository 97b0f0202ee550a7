import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { unpublishing } from '../../../src/authoring/editor/pasted.js';
import { frameCode, isLocal, shareLink } from '../../../src/authoring/editor/snippets.js';
import { finish } from '../../../src/core/shared/work.js';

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

describe('pasted text', () => {
  const text = 'Name: Zoë, Ben\nPet: cat, fox\n\nZoë has the cat.';
  const link = shareLink(text, 'https://example.org/game.html', { hints: 'off', lang: 'pt-BR' });
  const forms = {
    'a link': link,
    'a link with space around it': `\n ${link}\r\n`,
    'a link in angle brackets': `<${link}>`,
    'a link in a sentence': `Try this (${link}).`,
    'a Markdown link': `[My puzzle](${link})`,
    'an iframe': frameCode(link, 'Pets'),
    'an iframe that a blog has changed': `<p>${frameCode(link, 'Pets')
      .replace(/"(.*?)"/g, '”$1″')
      .replaceAll('&amp;', '&#038;')}</p>`,
  };
  for (const [name, pasted] of Object.entries(forms)) {
    it(`gives back the puzzle of ${name}`, () => assert.equal(finish(unpublishing(pasted)!), text));
  }

  it('is left alone if it is a puzzle that only mentions a link', () => {
    assert.equal(unpublishing(`After ${link}\n\n${text}`), undefined);
  });
});
