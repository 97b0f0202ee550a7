/// <reference types="vite/client" />
// The JSON of two puzzles, taken from the demo's pages so that each is written once.
import dinner from '../../demo/dinner.html?raw';
import whodunnit from '../../demo/whodunnit.html?raw';

export const DINNER = jsonIn(dinner);
export const WHODUNNIT = jsonIn(whodunnit);

function jsonIn(page: string): string {
  const script = new DOMParser()
    .parseFromString(page, 'text/html')
    .querySelector('zebra-puzzle > script');
  return script?.textContent.replace(/^ {12}/gm, '').trim() ?? '';
}
