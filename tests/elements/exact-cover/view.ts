import { fixture, waitUntil } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import type { ExactCoverView } from '../../../src/elements/exact-cover/exact-cover-view.js';
import { findAll, named, nameOf } from '../../support/dom.js';
import { click, frame } from '../../support/input.js';

/** Runs the tests around it in a window of this size. Later test files get the same window. */
export function onScreenOf(width: number, height: number) {
  const usual = { width: innerWidth, height: innerHeight };
  before(() => setViewport({ width, height }));
  after(() => setViewport(usual));
}

export async function settled(view: ExactCoverView) {
  await view.updateComplete;
  await frame();
  await frame();
  await view.updateComplete;
  return view;
}

export async function show(attributes = '', content = '') {
  scrollTo(0, 0);
  return settled(
    await fixture<ExactCoverView>(`<exact-cover-view ${attributes}>${content}</exact-cover-view>`),
  );
}

export async function push(view: ExactCoverView, ...names: (string | RegExp)[]) {
  for (const name of names) {
    await click(named(view, name));
    await settled(view);
  }
}

export const texts = (view: Element, selector: string) => findAll(view, selector).map(nameOf);
export const sentence = (view: Element) => texts(view, '[part=sentence]')[0];
export const position = (view: Element) =>
  Number(findAll<HTMLInputElement>(view, '.scrubber input')[0].value);
export const until = (holds: () => unknown) => waitUntil(holds, String(holds), { timeout: 30_000 });

export function record<Name extends 'cover-step' | 'cover-done' | 'puzzle-error' | 'puzzle-ready'>(
  target: HTMLElement,
  name: Name,
) {
  const details: HTMLElementEventMap[Name]['detail'][] = [];
  target.addEventListener(name, (event) => details.push(event.detail));
  return details;
}

/** How many frames anything on the page asks for in a fifth of a second. */
export async function framesAsked() {
  const { requestAnimationFrame: ask } = window;
  let count = 0;
  window.requestAnimationFrame = (callback) => (count++, ask(callback));
  await new Promise((resolve) => setTimeout(resolve, 200));
  window.requestAnimationFrame = ask;
  return count;
}

export function isInside(element: Element, box: Element) {
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  const margins = [
    inner.left - outer.left,
    inner.top - outer.top,
    outer.right - inner.right,
    outer.bottom - inner.bottom,
  ];
  return inner.width > 0 && margins.every((margin) => margin > -1);
}

/** Where each of the view's own controls is. */
export const places = (view: Element) =>
  findAll(view, '[part=controls] button, .scrubber input').map((control) =>
    JSON.stringify(control.getBoundingClientRect()),
  );

/** What the view hands to the clipboard from now on. */
export function clipboard(accepts = true) {
  const copies: string[] = [];
  navigator.clipboard.writeText = async (text) => {
    if (!accepts) throw new Error('Not allowed.');
    copies.push(text);
  };
  return copies;
}

/** Changes the address as a followed link does, without loading the page again. */
export function goTo(address: string) {
  history.replaceState(null, '', address);
  dispatchEvent(new HashChangeEvent('hashchange'));
}
