import { fire } from './events.js';
import { isLoadFailure } from './lazy.js';

const CAUSE = 'The code of this puzzle could not be loaded.';

/**
 * Calls a tag's loader when the tag first appears in the document. This runs before Lit and the
 * languages have arrived, so it uses neither.
 */
export function defineOnDemand(loaders: Readonly<Record<string, () => Promise<unknown>>>): void {
  if (typeof document === 'undefined') return;
  const selector = `:is(${Object.keys(loaders).join()}):not(:defined)`;

  function loadTagsIn(root: Element): void {
    const inside = [...root.querySelectorAll(selector)];
    for (const element of root.matches(selector) ? [root, ...inside] : inside) {
      loaders[element.localName]().catch((error) => {
        if (!isLoadFailure(error)) throw error;
        showFailure(element);
      });
    }
  }

  new MutationObserver((records) => {
    for (const { addedNodes } of records)
      for (const node of addedNodes) if (node instanceof Element) loadTagsIn(node);
  }).observe(document, { childList: true, subtree: true });
  loadTagsIn(document.documentElement);
}

/** The message stands in a shadow root, above the author's text unless that could spoil the puzzle. */
function showFailure(element: Element): void {
  if (element.shadowRoot) return;
  const make = (tag: string, properties = {}): HTMLElement =>
    Object.assign(document.createElement(tag), properties);
  const message = make('p', { role: 'alert', part: 'error', lang: 'en' });
  const reload = { textContent: 'Reload the page', onclick: () => location.reload() };
  message.append(`${CAUSE} `, make('button', reload));
  const mayHoldAnswer = /answer|solu[tcç]|lösung|means\s*:/i.test(element.textContent);
  const isReadable = element.hasAttribute('puzzle') || !mayHoldAnswer;
  element.attachShadow({ mode: 'open' }).append(message, isReadable ? make('slot') : '');
  fire(element, 'puzzle-error', {
    message: CAUSE,
    problems: [{ place: 'the script', cause: CAUSE }],
  });
}
