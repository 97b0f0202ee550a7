// Runs the engine tests in Node, then the element and embedding tests in one real browser.
import { spawnSync } from 'node:child_process';
import { ensureBrowser } from './browser.js';

const SUITES = ['test:core', 'test:elements', 'test:embedding'];

try {
  ensureBrowser();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

const failed = SUITES.filter(
  (suite) => spawnSync(`npm run ${suite}`, { stdio: 'inherit', shell: true }).status !== 0,
);
console.log(failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'All suites passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
