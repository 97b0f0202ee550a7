// What the zebra tests share: a small puzzle whose answer is known, and ways to reach its cells.
import { fixture, waitUntil } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import type { Puzzle } from '../../../src/core/zebra/puzzle.js';
import { ZebraPuzzle } from '../../../src/define/zebra-puzzle.js';
import { findAll, named, nameOf } from '../../support/dom.js';
import { click, frame } from '../../support/input.js';

export const SMALL: Puzzle = {
  title: 'Three doors',
  street: true,
  categories: [
    { name: 'House', values: ['1', '2', '3'] },
    { name: 'Name', values: ['Ada', 'Ben', 'Cleo'] },
    { name: 'Pet', values: ['cat', 'fox', 'zebra'] },
  ],
  clues: [
    { text: 'Ben is in the middle.', facts: [{ kind: 'same', values: ['Ben', '2'] }] },
    {
      text: 'The fox is just left of Ben.',
      facts: [{ kind: 'just-before', values: ['fox', 'Ben'] }],
    },
    { text: 'Ada has the zebra.', facts: [{ kind: 'same', values: ['Ada', 'zebra'] }] },
  ],
};

export const ANSWER = [
  'House 1, Name Cleo',
  'House 2, Name Ben',
  'House 3, Name Ada',
  'House 1, Pet fox',
  'House 2, Pet cat',
  'House 3, Pet zebra',
];

beforeEach(async () => {
  await setViewport({ width: 760, height: 1100 });
  // The last test's game saves its clock as it leaves the page.
  localStorage.clear();
});

export async function settle(game: ZebraPuzzle) {
  await game.updateComplete;
  // The parts measure themselves and draw over several frames.
  for (let i = 0; i < 10; i++) await frame();
  return game;
}

export async function mount(markup: string, properties: Partial<ZebraPuzzle> = {}) {
  const page = await fixture<HTMLElement>('<div></div>');
  page.innerHTML = markup;
  const game = page.querySelector('zebra-puzzle');
  if (!(game instanceof ZebraPuzzle)) throw new Error('The markup has no game.');
  return settle(Object.assign(game, properties));
}

export const mountSmall = (attributes = '', properties: Partial<ZebraPuzzle> = {}) =>
  mount(`<zebra-puzzle ${attributes}></zebra-puzzle>`, { puzzle: SMALL, ...properties });

export const cells = (root: Element) => findAll(root, '[part=cell]');

export function cell(root: Element, name: string) {
  const found = cells(root).find((element) => nameOf(element).startsWith(`${name},`));
  if (!found) throw new Error(`No cell ${name} is in sight.`);
  return found;
}

export const markOf = (root: Element, name: string) =>
  nameOf(cell(root, name)).slice(name.length + 2);

export const marked = (root: Element) =>
  cells(root)
    .map(nameOf)
    .filter((name) => !/(blank|em branco)$/.test(name));

export async function tick(root: Element, ...names: string[]) {
  for (const name of names) {
    await click(cell(root, name));
    await click(cell(root, name));
  }
}

export async function push(root: Element, name: string | RegExp) {
  await click(named(root, name));
  await frame();
}

export async function fromMenu(root: Element, name: string) {
  await push(root, 'Menu');
  await push(root, name);
}

export async function switchOver(root: Element, name: RegExp) {
  await push(root, 'Menu');
  await click(named(root, name, 'label'));
  await push(root, 'Menu');
}

export const textOf = (root: Element, part: string) =>
  findAll(root, `[part=${part}]`).map(nameOf).join(' ');

export async function hint(game: ZebraPuzzle) {
  const before = textOf(game, 'advice');
  await push(game, 'Hint');
  await waitUntil(() => textOf(game, 'advice') !== before, 'no hint came', { timeout: 10_000 });
  return textOf(game, 'advice');
}

export function record<Name extends keyof HTMLElementEventMap>(target: Element, name: Name) {
  const details: unknown[] = [];
  target.addEventListener(name, (event) => details.push((event as CustomEvent).detail));
  return details as (HTMLElementEventMap[Name] & CustomEvent)['detail'][];
}
