// The site's site.js. It puts the site's own address into the code samples, so that they work as
// they are copied. This file runs in the browser.
import { isLocal } from '../../src/authoring/editor/addresses.js';

const STAND_IN = 'https://your-site.example/';

const home = new URL('.', (document.currentScript as HTMLScriptElement).src).href;

if (isLocal(home)) {
  for (const warning of document.querySelectorAll<HTMLElement>('.if-local')) warning.hidden = false;
} else {
  for (const code of document.querySelectorAll('pre code')) {
    code.textContent = code.textContent.replaceAll(STAND_IN, home);
  }
}
