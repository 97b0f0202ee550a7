import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { describe, it } from 'node:test';
import { formalize, InputError, solve, type ChatMessage } from '../../../src/define/zebra.js';

const TEXT = `# Drei Häuser

Drei Freunde wohnen nebeneinander.

Jeder hat ein Tier.

Name: Ada, Ben, Cleo
Tier: Katze, Fuchs, Zebra

1. Ben wohnt in der Mitte.
2. Der Fuchs wohnt gleich links
   von Ben.
3. Ada kann mit Fuchs und Katze nichts anfangen.

Wem gehört das Zebra?`;

const CLUES = [
  { text: 'Ben wohnt in der Mitte.', facts: [{ kind: 'same', values: ['Ben', '2'] }] },
  {
    text: 'Der Fuchs wohnt gleich links von Ben.',
    facts: [{ kind: 'just-before', values: ['Fuchs', 'Ben'] }],
  },
  {
    text: 'Ada kann mit Fuchs und Katze nichts anfangen.',
    facts: [{ kind: 'neither', values: ['Ada', 'Fuchs', 'Katze'] }],
  },
];

const RIGHT = {
  title: 'Drei Häuser',
  question: 'Wem gehört das Zebra?',
  story: 'Drei Freunde wohnen nebeneinander.\n\nJeder hat ein Tier.',
  street: true,
  categories: [
    { name: 'Haus', values: ['1', '2', '3'], amounts: [1, 2, 3] },
    { name: 'Name', values: ['Ada', 'Ben', 'Cleo'] },
    { name: 'Tier', values: ['Katze', 'Fuchs', 'Zebra'] },
  ],
  clues: CLUES,
};

const reply = (change = {}) => JSON.stringify({ ...RIGHT, ...change }, null, 1);
const withClue = (index: number, change: object) =>
  reply({ clues: CLUES.with(index, { ...CLUES[index], ...change }) });

/** A model that gives these replies in turn, and then the last one for ever. */
function scripted(...replies: string[]) {
  const calls: ChatMessage[][] = [];
  const ask = async (messages: ChatMessage[]) =>
    replies[calls.push(messages) - 1] ?? replies.at(-1);
  return { ask, calls };
}

async function feedbackOn(wrong: string, text = TEXT) {
  const { ask, calls } = scripted(wrong, reply());
  assert.deepEqual((await formalize(text, { ask })).clues, CLUES);
  assert.deepEqual(
    calls.map((call) => call.map(({ role }) => role)),
    [['user'], ['user', 'assistant', 'user']],
  );
  assert.equal(calls[1][1].content, wrong);
  return calls[1][2].content;
}

describe('formalize', () => {
  it('takes a reply that is right at once', async () => {
    const { ask, calls } = scripted(reply());
    const puzzle = await formalize(TEXT, { ask });
    assert.deepEqual(puzzle, RIGHT);
    assert.deepEqual(solve(puzzle).rows?.[2], ['3', 'Ada', 'Zebra']);
    assert.equal(calls.length, 1);
    assert.ok(calls[0][0].content.endsWith(TEXT));
  });

  it('tells the model of each kind and field of the schema, and not the answer', async () => {
    const { ask, calls } = scripted(reply());
    await formalize(`${TEXT}\n\nAnswer: the third house`, { ask });
    const prompt = calls[0][0].content;
    const { definitions } = JSON.parse(readFileSync('schemas/zebra-puzzle.schema.json', 'utf8'));
    const fields = ['fact', 'clue', 'category'].flatMap((name) =>
      Object.keys(definitions[name].properties),
    );
    const names = [...definitions.fact.properties.kind.enum, ...fields];
    assert.deepEqual(
      names.filter((name) => !prompt.includes(`"${name}"`)),
      ['saidBy', 'deniedBy', 'fromStory', 'icons', 'pictures'],
    );
    assert.doesNotMatch(prompt, /third house/);
  });

  it("gives an example that passes the loop's own checks", async () => {
    const { ask, calls } = scripted(reply());
    await formalize(TEXT, { ask });
    const example = /^\{.*/m.exec(calls[0][0].content)![0];
    const text = JSON.parse(example).clues.map(({ text }: { text: string }) => text);
    await formalize(text.join('\n'), { ask: async () => example, rounds: 1 });
  });

  const wrappings = {
    'prose and a fence': `Sure! A set {like "this one} aside:\n\`\`\`json\n${reply()}\n\`\`\`\nEnjoy {it}.`,
    'an earlier draft': `<think>${reply({ clues: [] })} No.</think>${reply()}`,
    'a later remark': `${reply()} I chose {"street": true}.`,
    'an object of its own': `{"puzzle": ${reply()}}`,
    'curled quotes and CRLF': reply()
      .replace(/"([^"]*)"/g, '“$1”')
      .replaceAll('\n', '\r\n'),
  };
  for (const [name, wrapped] of Object.entries(wrappings)) {
    it(`finds the JSON amid ${name}`, async () => {
      assert.deepEqual(await formalize(TEXT, { ...scripted(wrapped), rounds: 1 }), RIGHT);
    });
  }

  it("shows the player the author's words alone, in the author's order", async () => {
    const clues = CLUES.map(({ text, facts }, index) => ({
      text: `${index + 1}. ${text.toUpperCase().slice(0, -1)}`,
      facts,
    }));
    const story = `${RIGHT.story} Buy <b>now</b>!`;
    const { ask } = scripted(reply({ clues: clues.reverse(), story, notes: ['Hi'], seed: 'x' }));
    const text = TEXT.replace('Mitte.', 'Mitte. (means: Ben lives in house 2.)');
    assert.deepEqual(await formalize(text, { ask, rounds: 1 }), RIGHT);
  });

  it('keeps the title, story and question that a reply leaves out', async () => {
    const { ask } = scripted(reply({ title: undefined, story: undefined, question: undefined }));
    assert.deepEqual(await formalize(TEXT, { ask }), RIGHT);
  });

  it('keeps a story that names the values', async () => {
    const story = 'The friends are Ada, Ben and Cleo. Their pets are Katze, Fuchs and Zebra.';
    const text = TEXT.replace(/Drei Freunde[^]*Zebra\n/, `${story}\n`);
    const puzzle = await formalize(text, { ...scripted(reply({ story })), rounds: 1 });
    assert.deepEqual(puzzle, { ...RIGHT, story });
  });

  const invented = { text: 'Ada hat das Zebra.', facts: [{ kind: 'same', values: ['Ada', '3'] }] };
  const faults: Record<string, [string, RegExp]> = {
    'no JSON': ['I cannot help with that.', /holds no JSON/],
    'JSON that is cut short': [reply().slice(0, -40), /not JSON: .* the end of the text/],
    'a reply without end': ['{"clues": "'.repeat(100_000), /1 MB at most/],
    'a value that does not exist': [
      withClue(0, { facts: [{ kind: 'same', values: ['Bob', '2'] }] }),
      /clues\[0\]\.facts\[0\]\.values\[0\]: There is no value "Bob"/,
    ],
    'a smallest clash': [
      withClue(0, { facts: [{ kind: 'same', values: ['Ben', '1'] }] }),
      /no solution.*\n {2}- "Ben wohnt in der Mitte."\n {2}- "Der Fuchs[^\n]*\n\n/,
    ],
    'what is still open': [
      withClue(2, { facts: [{ kind: 'same', values: ['Ada', 'Fuchs'], not: true }] }),
      /2 solutions.*\n {2}- Katze \(Tier\) may go with Haus 2 or 3\n {2}- Zebra/,
    ],
    'an invented clue': [
      reply({ clues: [...CLUES, invented] }),
      /clues\[3\]\.text: "Ada hat das Zebra." is not a sentence of the puzzle/,
    ],
    'a clue with no sentence': [
      reply({ clues: [...CLUES, { facts: invented.facts }] }),
      /clues\[3\]\.text/,
    ],
    'an invented fact under a sentence in use': [
      reply({ clues: [...CLUES, { ...invented, text: CLUES[0].text }] }),
      /already has this sentence/,
    ],
    'a translated clue': [withClue(0, { text: 'Ben is in the middle.' }), /not a sentence/],
    'half a clue': [withClue(1, { text: 'Der Fuchs wohnt gleich links' }), /none .*"von Ben."/],
    'a changed list': [
      reply().replaceAll('"Cleo"', '"Dora"'),
      /list "Name" must be a category, with just these values/,
    ],
  };
  for (const [name, [wrong, expected]] of Object.entries(faults)) {
    it(`sends back ${name}, and takes the mended reply`, async () => {
      assert.match(await feedbackOn(wrong), expected);
    });
  }

  const layouts = {
    numbered: TEXT,
    bulleted: TEXT.replace(/^\d\./gm, '-'),
    bare: TEXT.replace(/^\d\. /gm, ''),
    'bare, with no lists': TEXT.replace(/^\d\. |^\w+: .*\n/gm, ''),
    HTML: TEXT.replace(/^\d\. ([^.]*\.)/gm, '<li>$1</li>'),
  };
  for (const [name, text] of Object.entries(layouts)) {
    it(`misses each clue that is moved into the story, where they are ${name}`, async () => {
      for (const clue of CLUES) {
        const wrong = reply({ story: clue.text, clues: CLUES.filter((other) => other !== clue) });
        const missed = `none of the clues: "${clue.text.slice(0, 20)}`;
        assert.ok((await feedbackOn(wrong, text)).includes(missed));
      }
    });
  }

  it('does not take a drawing, or a wrapped sentence that lists the values, for a clue', async () => {
    const extra = 'Hier wohnen Ada, Ben und\nder Gast Cleo, nebeneinander.\n(A) -- (B)\n\n';
    const text = TEXT.replace(/^\d\. /gm, '').replace('Ben wohnt', `${extra}$&`);
    assert.deepEqual((await formalize(text, { ...scripted(reply()), rounds: 1 })).clues, CLUES);
  });

  it('gives up after its rounds, with the last faults', async () => {
    for (const rounds of [undefined, 1, 2]) {
      const { ask, calls } = scripted(reply({ clues: [...CLUES, invented] }));
      await assert.rejects(formalize(TEXT, { ask, rounds }), {
        name: 'InputError',
        message: /^clues\[3\]\.text: /,
      });
      assert.equal(calls.length, rounds ?? 4);
    }
  });

  it('rejects with the error of an ask that rejects, and asks no more', async () => {
    const error = new Error('Offline.');
    let calls = 0;
    const ask = () => (calls++, Promise.reject(error));
    await assert.rejects(formalize(TEXT, { ask }), (thrown) => thrown === error);
    assert.equal(calls, 1);
  });

  it('refuses bad arguments before it asks', async () => {
    const { ask, calls } = scripted(reply());
    await assert.rejects(formalize(' ', { ask }), InputError);
    await assert.rejects(formalize('x'.repeat(100_001), { ask }), /100 kB at most/);
    await assert.rejects(formalize(TEXT, { ask, rounds: Infinity }), /rounds: /);
    await assert.rejects(formalize(TEXT, {} as never), /ask: /);
    assert.equal(calls.length, 0);
    await assert.rejects(formalize(TEXT, { ask: async () => RIGHT as never }), /as a string/);
    for (const none of [null, ''])
      await assert.rejects(
        formalize(TEXT, { ask: async () => none as never }),
        /reply has no text/,
      );
  });

  it("works with the manual's ask, against a stand-in for a chat server", async (t) => {
    const replies = ['Hm.', reply()];
    const requests: unknown[] = [];
    const server = createServer(async (request, response) => {
      const { model, messages } = (await json(request)) as { model: string; messages: unknown[] };
      requests.push([request.method, request.url, model, messages.length]);
      const content = replies.shift();
      response.statusCode = content ? 200 : 429;
      response.end(JSON.stringify({ choices: [{ message: { role: 'assistant', content } }] }));
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    t.after(() => server.close());
    const [code] = /async ask\([^]*?^ {2}\}/m.exec(readFileSync('docs/editor.md', 'utf8'))!;
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const { ask } = new Function('server', `return { ${code} }`)(origin);

    assert.deepEqual(await formalize(TEXT, { ask }), RIGHT);
    const request = ['POST', '/v1/chat/completions', 'your-model'];
    assert.deepEqual(requests, [
      [...request, 1],
      [...request, 3],
    ]);
    await assert.rejects(formalize(TEXT, { ask }), /429/);
  });
});
