// Somebody else's site: pages of our own making around the built scripts, in a real browser.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import type { Browser, BrowserContext, ElementHandle, Page, Viewport } from 'puppeteer-core';
import { launch } from '../../scripts/browser.js';
import { serve, type Site } from '../../scripts/serve.js';

export const STANDALONE = process.env.STANDALONE ?? 'dist/standalone';
export const STRICT = { 'content-security-policy': "default-src 'self'" };
export const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };
export const ALL = '<script src="/all.js"></script>';

export interface Visit {
  page: Page;
  /** Console errors and warnings, exceptions and policy violations. */
  faults: string[];
  requests: string[];
}

interface Options {
  head?: string;
  headers?: Record<string, string>;
  viewport?: Viewport;
  path?: string;
  /** Shares storage with this visit, as another tab does. */
  beside?: Visit;
  prepare?: (page: Page) => Promise<unknown>;
}

export const host = {} as { site: Site; browser: Browser };
let contexts: BrowserContext[] = [];
let pages = 0;

before(async () => {
  host.site = await serve(STANDALONE);
  host.browser = await launch('chrome');
});

afterEach(async () => {
  await Promise.all(contexts.map((context) => context.close()));
  contexts = [];
});

after(async () => {
  await host.browser.close();
  host.site.close();
});

export function publish(
  body: string,
  { head = ALL, headers, path = `/${pages++}.html` }: Options = {},
) {
  const start =
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">';
  host.site.pages.set(path, { body: `${start}<title>A post</title>${head}<body>${body}`, headers });
  return host.site.url + path;
}

export async function visit(
  url: string,
  { viewport, beside, prepare }: Options = {},
): Promise<Visit> {
  if (!beside) contexts.push(await host.browser.createBrowserContext());
  const page = await (beside?.page.browserContext() ?? contexts.at(-1)!).newPage();
  const faults: string[] = [];
  const requests: string[] = [];
  page.setDefaultTimeout(60_000);
  page.on('console', (line) => {
    // Chromium on Linux has no share sheet, and says so of a frame that is allowed one.
    const isFault = /error|warn/.test(line.type()) && !line.text().includes("feature: 'web-share'");
    if (isFault) faults.push(line.text());
  });
  page.on('pageerror', (error) => faults.push(String(error)));
  page.on(
    'request',
    (request) => /^data:|favicon/.test(request.url()) || requests.push(request.url()),
  );
  await page.setViewport(viewport ?? { width: 800, height: 1000 });
  // The compiler wraps named functions in this, also those that are sent to the page.
  await page.evaluateOnNewDocument(`globalThis.__name = (it) => it;
    addEventListener('error', (event) => console.error(event.message));
    addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective));`);
  await prepare?.(page);
  await page.goto(url);
  return { page, faults, requests };
}

export const open = (body: string, options: Options = {}) => visit(publish(body, options), options);

export async function until<Found>(look: () => Promise<Found>, what = String(look)) {
  for (let tries = 0; tries < 400; tries++) {
    const found = await look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`This never came: ${what}`);
}

/** It polls, because the driver's own waiting does not notice changes inside shadow roots. */
export const find = (root: Page | ElementHandle, selector: string) =>
  until(() => root.$(`>>> ${selector}`), selector);

/**
 * Source for the page: every match under a root, through shadow roots. The driver's `>>>` finds the
 * same, but sends several messages for each match.
 */
const MATCHES = `function matches(root, selector) {
  const children = [...(root.shadowRoot?.children ?? []), ...root.children];
  return children.flatMap((child) => [...(child.matches(selector) ? [child] : []), ...matches(child, selector)]);
}`;

export function names(root: Page | ElementHandle, selector: string) {
  const look = new Function(
    'root = document',
    `return (${MATCHES})(root, ${JSON.stringify(selector)}).map((one) => one.ariaLabel ?? one.textContent)`,
  );
  return (root as Page).evaluate(look as () => string[]);
}

export const frames = (page: Page, count = 4) =>
  page.evaluate(async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  }, count);

export async function assertSound({ page, faults }: Visit) {
  assert.deepEqual(await names(page, '[part=error]'), []);
  assert.deepEqual(faults, []);
}

/** Presses the visible button, or switch, of each name in turn. */
export async function press(page: Page, ...wanted: string[]) {
  for (const name of wanted) {
    const button = await until(async () => {
      const found = await page.evaluateHandle(
        `(${MATCHES})(document, 'button, label').find((one) =>
          one.checkVisibility() && (one.ariaLabel ?? one.textContent).trim() === ${JSON.stringify(name)})`,
      );
      return found.asElement() as ElementHandle | null;
    }, `a button named ${name}`);
    await button.click();
    await frames(page, 2);
  }
}
