import { expect, fixture, oneEvent, waitUntil } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import type { Level } from '../../../src/define/vitral.js';
import '../../../src/define/vitral-puzzle.js';
import type { VitralPuzzle } from '../../../src/define/vitral-puzzle.js';
import { findAll, findNamed, named, nameOf } from '../../support/dom.js';
import { centreOf, click, frame } from '../../support/input.js';

/** Its one solution is R1 B3 G4 over R5 Y2 G4. */
export const PORCH: Level = {
  id: 'porch',
  title: 'The Porch',
  rows: 2,
  cols: 3,
  dice: ['R1', 'R5', 'Y2', 'G4', 'G4', 'B3'],
  rules: [
    { type: 'ascending', line: 'row', index: 0 },
    { type: 'color-count', line: 'col', index: 0, color: 'red', count: 2 },
    { type: 'sum', line: 'col', index: 2, value: 8 },
    { type: 'cell-color', row: 1, col: 1, color: 'yellow' },
  ],
};

export const PORCH_SOLUTION = ['Red 1', 'Blue 3', 'Green 4', 'Red 5', 'Yellow 2', 'Green 4'];

export async function mount(attributes = '', content = ''): Promise<VitralPuzzle> {
  const game = await fixture<VitralPuzzle>(
    `<vitral-puzzle ${attributes}>${content}</vitral-puzzle>`,
  );
  await game.updateComplete;
  return game;
}

/** The last test's game saves its time as it goes, so that is waited for. */
export async function forgetSaves() {
  await new Promise((resolve) => setTimeout(resolve));
  localStorage.clear();
}

export const mountPorch = (attributes = '') => mount(attributes, JSON.stringify(PORCH));

export const cells = (game: Element) => findAll(game, '.window [role=gridcell]');

export const inTray = (game: Element, name: string) => named(game, name, '[part=tray] button');

/** What each cell holds, as a screen reader hears it. */
export const board = (game: Element) => cells(game).map((cell) => nameOf(cell).split(/, |\. /)[2]);

export const text = (game: Element) => findAll(game, '.root')[0].innerText;

/** Waits until no die is on its way, so that the next pointer finds each where it belongs. */
export async function settled(game: VitralPuzzle) {
  await game.updateComplete;
  await Promise.allSettled(game.shadowRoot!.getAnimations().map(({ finished }) => finished));
}

export async function pressButton(game: VitralPuzzle, name: string | RegExp) {
  await waitUntil(() => findNamed(game, name), `No button is named ${name}`, { timeout: 20_000 });
  await settled(game);
  await click(named(game, name));
  await settled(game);
}

export async function fromMenu(game: VitralPuzzle, ...names: (string | RegExp)[]) {
  for (const name of ['Menu', ...names]) await pressButton(game, name);
}

/** Asks for a hint, and presses through its beats until the move is made. */
export async function takeHint(game: VitralPuzzle) {
  for (let name; name !== 'Do it';) {
    const button = named(game, /^(Hint|Why|Next step|Do it)$/);
    name = nameOf(button);
    button.click();
    await game.updateComplete;
  }
}

export async function place(game: VitralPuzzle, die: string, cell: number) {
  await click(inTray(game, die));
  await click(cells(game)[cell]);
  await settled(game);
}

export async function winByHints(game: VitralPuzzle) {
  const solved = oneEvent(game, 'puzzle-solved');
  while (!game.progress.solved) await takeHint(game);
  return (await solved).detail;
}

/** Fails unless all of an element is on the screen, with nothing over its middle or cut off. */
export function expectInSight(element: Element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const name = `${element.className}: ${nameOf(element)}`;
  expect(left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight, name).to.equal(
    true,
  );
  const onTop = (element.getRootNode() as ShadowRoot).elementFromPoint(...centreOf(element));
  expect(element.contains(onTop), `${name} is covered`).to.equal(true);
  if (element.matches('p'))
    expect(element.scrollHeight, name).to.be.at.most(element.clientHeight + 1);
}

/** Brings the game's frame to the screen, as a reader would, and then locks the page's scrolling. */
export async function mountLocked(attributes: string, columnStyle = '') {
  const column = await fixture(
    `<div style="${columnStyle}"><style>html { overflow: hidden }</style><vitral-puzzle ${attributes}></vitral-puzzle></div>`,
  );
  const game = column.querySelector('vitral-puzzle')!;
  await game.updateComplete;
  findAll(game, '[part=card]')[0].scrollIntoView({ block: 'end' });
  return game;
}

/** A finger's tap, which unlike `touch` never scrolls to its target. */
export async function tapInSight(game: VitralPuzzle, element: Element) {
  expectInSight(element);
  await executeServerCommand('touch', [centreOf(element)]);
  await frame();
  await frame();
  await settled(game);
}

/** Whether two boxes share more than `margin` pixels each way. */
export const overlap = (a: DOMRect, b: DOMRect, margin = 0) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > margin &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > margin;
