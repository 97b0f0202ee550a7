// Runs scripts of package.json, two at a time, in the order given: tsx scripts/test.ts SCRIPT…
// Each one's output is printed whole when it ends, and a failure does not stop the others.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureBrowser } from './browser.js';

/** One iterator for both loops, so that each script is taken by whichever is free. */
const waiting = process.argv.slice(2).values();
const results: string[] = [];

async function run(script: string): Promise<void> {
  console.log(`Started ${script}.`);
  const start = Date.now();
  const child = spawn(`npm run ${script}`, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const output: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => output.push(data));
  const [status] = await once(child, 'close');
  process.stdout.write(Buffer.concat(output));
  const seconds = Math.round((Date.now() - start) / 1000);
  results.push(`${status === 0 ? 'Passed' : 'FAILED'}: ${script} (${seconds} s)`);
  if (status !== 0) process.exitCode = 1;
}

async function runWaiting(): Promise<void> {
  for (const script of waiting) await run(script);
}

try {
  ensureBrowser();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

await Promise.all([runWaiting(), runWaiting()]);
console.log(`\n${results.join('\n')}`);
