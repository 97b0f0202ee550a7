// Runs the tests under a folder in Node: tsx scripts/node-tests.ts FOLDER [NODE OPTION…]
// Node 20 has no patterns of its own, and neither has the Windows shell.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const [folder, ...options] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => join(folder, file));
if (files.length === 0) throw new Error(`There are no tests in ${folder}.`);

const command = ['--import', 'tsx', '--test', ...options, ...files];
process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1;
