import { expect } from '@open-wc/testing';

/** Every match, through shadow roots. */
export function findAll<Found extends Element = HTMLElement>(root: Element, selector: string) {
  const found: Found[] = [];
  const visit = (element: Element) => {
    if (element.matches(selector)) found.push(element as Found);
    for (const child of [...(element.shadowRoot?.children ?? []), ...element.children])
      visit(child);
  };
  visit(root);
  return found;
}

export function nameOf(element: Element) {
  return (element.getAttribute('aria-label') ?? element.textContent).replace(/\s+/g, ' ').trim();
}

/** The visible control whose name is, or matches, `name`. */
export function findNamed(root: Element, name: string | RegExp, selector = 'button') {
  return findAll(root, selector).find(
    (element) =>
      element.checkVisibility() &&
      (typeof name === 'string' ? nameOf(element) === name : name.test(nameOf(element))),
  );
}

export function named(root: Element, name: string | RegExp, selector = 'button') {
  const found = findNamed(root, name, selector);
  if (!found) throw new Error(`No ${selector} is named ${name}.`);
  return found;
}

/** What the live regions last said. */
export function heard(root: Element) {
  return findAll(root, '[role=status]').map(nameOf).join(' ').trim();
}

export function focused() {
  let element = document.activeElement!;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Wrapped once, because without its `await` the assertion passes on anything. */
export async function expectAccessible(element: Element) {
  await expect(element).to.be.accessible();
}
