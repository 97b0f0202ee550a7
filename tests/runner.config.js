import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromeLauncher } from '@web/test-runner-chrome';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';

const { launchOptions } = await tsImport('../scripts/browser.ts', import.meta.url);
const options = launchOptions();
const root = fileURLToPath(new URL('..', import.meta.url));

/** Real touches, which the runner's own commands lack. */
const touchPlugin = {
  name: 'touch',
  async executeCommand({ command, payload, session }) {
    if (command !== 'touch') return undefined;
    const { touchscreen } = session.browser.getPage(session.id);
    const [first, ...rest] = payload;
    await touchscreen.touchStart(...first);
    for (const point of rest) await touchscreen.touchMove(...point);
    await touchscreen.touchEnd();
    return true;
  },
};

/** Serves a test file with all that it imports, which would otherwise be some 700 requests. */
const bundlePlugin = {
  name: 'bundle',
  async serve({ path }) {
    if (!path.endsWith('.test.ts')) return undefined;
    const { outputFiles } = await build({
      entryPoints: [root + path],
      outdir: dirname(root + path),
      tsconfig: `${root}tsconfig.json`,
      bundle: true,
      format: 'esm',
      conditions: ['production'],
      // package.json's `sideEffects` would drop a helper that only registers hooks.
      ignoreAnnotations: true,
      external: ['/__web-dev-server__*'],
      sourcemap: 'inline',
      sourcesContent: false,
      write: false,
    });
    return { body: outputFiles[0].text, type: 'js' };
  },
};

/** A window with a storage of its own. As a tab in the background, a page would draw no frames. */
async function createPage({ browser }) {
  return (await browser.createBrowserContext()).newPage();
}

export default {
  rootDir: root,
  files: 'tests/elements/**/*.test.ts',
  // A test mostly waits for frames. Firefox has one focus for all its windows, so it takes turns.
  concurrency: options.browser === 'firefox' ? 1 : 3,
  browsers: [chromeLauncher({ launchOptions: options, createPage })],
  // A window is used for one file after another, in no fixed order.
  testRunnerHtml: (framework) =>
    `<!doctype html><body ${process.env.THOROUGH ? 'data-thorough' : ''}><script>localStorage.clear()</script><script type="module" src="${framework}"></script>`,
  plugins: [bundlePlugin, touchPlugin],
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
