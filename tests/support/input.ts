// Real input, sent by the browser's driver.
import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';

export function centreOf(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
}

export const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));

// Firefox can lose a click on a page that an earlier test left scrolled past its new end.
beforeEach(() => scrollTo(0, 0));

async function reach(element: Element) {
  // Firefox scrolls to the caret a frame after a key, which would move the element away again.
  await frame();
  element.scrollIntoView({ block: 'center', inline: 'nearest' });
  return centreOf(element);
}

export async function click(element: Element) {
  await sendMouse({ type: 'click', position: await reach(element) });
}

export async function drag(from: Element, ...through: Element[]) {
  await sendMouse({ type: 'move', position: await reach(from) });
  await sendMouse({ type: 'down' });
  for (const element of through) await sendMouse({ type: 'move', position: centreOf(element) });
  await sendMouse({ type: 'up' });
}

/** A finger goes down on the first element, moves through the others, and lifts. */
export async function touch(from: Element, ...through: Element[]) {
  await executeServerCommand('touch', [await reach(from), ...through.map(centreOf)]);
  await frame();
  await frame();
}

/** Presses each key in turn. `Control+z` holds the first while it presses the second. */
export async function press(...keys: string[]) {
  for (const chord of keys) {
    const [key, ...held] = chord.split('+').reverse();
    for (const down of held) await sendKeys({ down });
    await sendKeys({ press: key });
    for (const up of held) await sendKeys({ up });
  }
}
