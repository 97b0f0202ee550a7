// Pressing and reading as a player does: only what is on the screen, with nothing over it.
import assert from 'node:assert/strict';
import type { ElementHandle, Page } from 'puppeteer-core';
import { find, frames } from './host.js';

/** Scrolls the widget's foot to the foot of the screen, and then takes scrolling away. */
export async function lockScrolling(page: Page, tag: string) {
  await page.$eval(tag, (game) => {
    game.scrollIntoView({ block: 'end' });
    document.documentElement.style.overflow = 'hidden';
  });
  await frames(page);
}

/** The middle of an element. It fails unless that and its edges are on the screen and uncovered. */
export async function inSight(element: ElementHandle) {
  const { x, y, fault } = await element.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const root = element.getRootNode() as ShadowRoot;
    const points = [
      [x, y],
      [left + 3, y],
      [right - 3, y],
      [x, top + 3],
      [x, bottom - 3],
    ];
    const isHidden = points.some(([x, y]) => !element.contains(root.elementFromPoint(x, y)));
    const isCut = element.scrollHeight > element.clientHeight + 2 && element.clientHeight > 0;
    const name = element.ariaLabel ?? element.textContent;
    return {
      x,
      y,
      fault: isHidden ? `"${name}" is out of sight` : isCut ? `"${name}" is cut off` : '',
    };
  });
  assert.equal(fault, '');
  return { x, y };
}

export async function pressInSight(page: Page, selector: string) {
  const { x, y } = await inSight(await find(page, selector));
  await (page.viewport()?.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await frames(page, 1);
}
