import { fire } from './events.js';

const CAUSE = 'The code of this puzzle could not be loaded.';

/**
 * Calls a tag's loader when the tag first appears in the document. This runs before Lit and the
 * languages have arrived, so it uses neither.
 */
export function defineOnDemand(loaders: Readonly<Record<string, () => Promise<unknown>>>): void {
  if (typeof document === 'undefined') return;
  const states = new Map<string, 'loading' | 'failed'>();
  const undefinedTags = (): Element[] => [
    ...document.querySelectorAll(`:is(${Object.keys(loaders).join()}):not(:defined)`),
  ];

  function scan(): void {
    for (const element of undefinedTags()) {
      const tag = element.localName;
      if (states.get(tag) === 'failed') showFailure(element, retry);
      if (states.has(tag)) continue;
      states.set(tag, 'loading');
      loaders[tag]().catch(() => {
        states.set(tag, 'failed');
        scan();
      });
    }
  }

  function retry(): void {
    states.clear();
    for (const element of undefinedTags()) element.shadowRoot?.replaceChildren();
    scan();
  }

  new MutationObserver(scan).observe(document, { childList: true, subtree: true });
  scan();
}

/** The message stands in a shadow root, which Lit takes over later, above the author's text. */
function showFailure(element: Element, retry: () => void): void {
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  if (root.hasChildNodes()) return;
  const make = (tag: string, properties = {}): HTMLElement =>
    Object.assign(document.createElement(tag), properties);
  const message = make('p', { role: 'alert', part: 'error', lang: 'en' });
  message.append(`${CAUSE} `, make('button', { textContent: 'Try again', onclick: retry }));
  root.append(message, make('slot'));
  fire(element, 'puzzle-error', {
    message: CAUSE,
    problems: [{ place: 'the script', cause: CAUSE }],
  });
}
