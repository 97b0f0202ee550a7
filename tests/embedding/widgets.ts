// Every element that stands on its own, with one thing to do in it and a way to see that it was done.
import type { ElementHandle, Page } from 'puppeteer-core';
import { find, frames, names, until } from './host.js';

export const PUZZLE = `Name: Ada, Ben, Cleo
Pet: cat, fox, zebra
1. Ben lives in the middle house.
2. The fox's owner lives directly left of Ben.
3. Ada has neither the fox nor the cat.`;

type Root = Page | ElementHandle;

export interface Widget {
  tag: string;
  markup: string;
  /** Appears once it is ready. */
  ready: string;
  act(root: Root): Promise<unknown>;
  /** A move that is none of those that `act` begins with. */
  actElsewhere?(root: Root): Promise<unknown>;
  state(root: Root): Promise<unknown>;
  saves: boolean;
}

const click = async (root: Root, selector: string) => (await find(root, selector)).click();

const zebra = {
  tag: 'zebra-puzzle',
  ready: '[part=cell]',
  act: (root: Root) => click(root, '[part=cell][aria-label$=blank]'),
  actElsewhere: (root: Root) => click(root, '[role=row]:last-child [part=cell]'),
  state: (root: Root) => names(root, '[part=cell]:not([aria-label$=blank])'),
  saves: true,
};

export const WIDGETS: Record<string, Widget> = {
  zebra: { ...zebra, markup: '<zebra-puzzle seed="1"></zebra-puzzle>' },
  'zebra in parts': {
    ...zebra,
    markup: `<zebra-puzzle seed="2"><zebra-clues></zebra-clues><zebra-grid></zebra-grid><zebra-street></zebra-street><zebra-controls></zebra-controls></zebra-puzzle>`,
  },
  view: {
    tag: 'exact-cover-view',
    markup:
      '<exact-cover-view panels="code solutions tree links trace settings"></exact-cover-view>',
    ready: '[part=matrix]',
    act: (root) => click(root, '[aria-label="Step forward"]'),
    state: (root) => names(root, '[part=sentence]'),
    saves: false,
  },
  vitral: {
    tag: 'vitral-puzzle',
    markup: '<vitral-puzzle seed="1"></vitral-puzzle>',
    ready: '[part=tray]',
    async act(root) {
      await click(root, '[data-slot]:has([data-piece])');
      await click(root, '[data-cell]:not(:has([data-piece]))');
    },
    async actElsewhere(root) {
      await click(root, '[data-slot]:has([data-piece="11"])');
      await click(root, '[data-cell="11"]');
    },
    state: (root) => names(root, '[data-cell]'),
    saves: true,
  },
  editor: {
    tag: 'zebra-editor',
    markup: `<zebra-editor><pre>${PUZZLE}</pre></zebra-editor>`,
    ready: '[part=cell]',
    act: async (root) => (await find(root, 'textarea')).type('A title\n'),
    state: async (root) =>
      (await find(root, 'textarea')).evaluate((box) => (box as HTMLTextAreaElement).value),
    saves: true,
  },
};

export const EVERY_WIDGET = Object.values(WIDGETS)
  .map(({ markup }) => markup)
  .join('');

export async function ready(page: Page, widget: Widget) {
  await find(page, widget.ready);
  await frames(page);
}

/** Does the widget's one thing, and returns the new state. It fails if nothing changes. */
export async function use(page: Page, widget: Widget, root: Root = page) {
  await ready(page, widget);
  const before = JSON.stringify(await widget.state(root));
  await widget.act(root);
  await until(async () => JSON.stringify(await widget.state(root)) !== before);
  await frames(page);
  return widget.state(root);
}
