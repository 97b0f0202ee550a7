import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { Ajv } from 'ajv';
import { sourceProgram } from '../../scripts/build/program.js';
import { ENTRIES } from '../../scripts/reference/entries.js';
import { elementsOf, manifestOf } from '../../scripts/reference/manifest.js';
import { REFERENCE, referenceOf } from '../../scripts/reference/markdown.js';
import { ROOT } from '../../scripts/standalone.js';
import * as library from '../../src/define/index.js';
import { pinnedNames, publicNames } from './public-names.js';

const program = sourceProgram();
const manifest = manifestOf(program);
const elements = elementsOf(manifest);
const namesIn = (list: readonly { name: string }[]) => list.map(({ name }) => name).sort();

/** The code of every element, without its comments. A numbered series counts as its first. */
const code = readdirSync(join(ROOT, 'src/elements'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => readFileSync(join(ROOT, 'src/elements', file), 'utf8'))
  .join('\n')
  .replace(/\/\*\*.*?\*\//gs, '')
  .replaceAll('-${i + 1}', '-1');

function usedInCode(pattern: RegExp) {
  return new Set([...code.matchAll(pattern)].flatMap(([, names]) => names.split(' ')));
}

function documented(list: 'events' | 'cssParts' | 'cssProperties') {
  return new Set(elements.flatMap((element) => namesIn(element[list])));
}

describe('the public names', () => {
  it('all remain (npm run pin:names adds new ones)', () => {
    const [pinned, present] = [pinnedNames(), new Set(publicNames(program))];
    assert.ok(pinned.length > 0);
    assert.deepEqual(
      pinned.filter((name) => !present.has(name)),
      [],
    );
  });
});

describe('the manifest', () => {
  it('follows the standard schema', () => {
    const schema = createRequire(import.meta.url)('custom-elements-manifest/schema.json');
    const ajv = new Ajv({ strict: false });
    assert.ok(ajv.validate(schema, JSON.parse(JSON.stringify(manifest))), ajv.errorsText());
  });

  it('has the classes that the package exports, each with an entry of its own', () => {
    assert.deepEqual(namesIn(elements), Object.keys(library).sort());
    for (const { tagName } of elements) assert.ok(ENTRIES.has(`./${tagName}`), tagName);
  });

  for (const element of elements) {
    it(`has the attributes that <${element.tagName}> observes, inherited ones too`, () => {
      const { observedAttributes } = library[element.name as keyof typeof library];
      assert.deepEqual(namesIn(element.attributes), [...observedAttributes, 'lang'].sort());
    });

    it(`describes everything of <${element.tagName}>, and types its events`, () => {
      const { members, attributes, events, cssParts, cssProperties } = element;
      const all = [element, ...members, ...attributes, ...events, ...cssParts, ...cssProperties];
      assert.deepEqual(namesIn(all.filter(({ description }) => !description)), []);
      for (const { type } of events) assert.match(type.text, /^CustomEvent<\w+>$/);
    });
  }

  it('leaves out private and protected members', () => {
    const members = namesIn(elements[0].members);
    assert.ok(members.includes('storage'));
    for (const name of ['showsSolver', 'shelf', 'load', 'connectedCallback', 'renderRoot']) {
      assert.ok(!members.includes(name), name);
    }
  });

  it('lists the events, parts and CSS properties that the code has, and no others', () => {
    assert.deepEqual(documented('events'), usedInCode(/fire\(\s*[\w.]+,\s*'([\w-]+)'/g));
    assert.deepEqual(documented('cssParts'), usedInCode(/\bpart="([\w -]+)"/g));
    assert.deepEqual(
      documented('cssProperties'),
      usedInCode(/var\(\s*(--(?:puzzle|vitral|cover)-[\w-]+)/g),
    );
  });
});

describe('docs/reference.md', () => {
  it('is current (npm run docs:reference writes it)', () => {
    const written = readFileSync(REFERENCE, 'utf8').replaceAll('\r\n', '\n');
    assert.equal(written, referenceOf(program));
  });
});
