// Writes the package: dist/lib, dist/standalone and custom-elements.json.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, sourceProgram } from './build/program.js';
import { writeStandalone } from './build/standalone-folder.js';
import { manifestOf } from './reference/manifest.js';
import { ROOT } from './standalone.js';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
await writeStandalone(join(ROOT, 'dist/standalone'), 'index.html');

const program = sourceProgram();
const faults = compile(program);
const manifest = JSON.stringify(manifestOf(program), null, 2);
writeFileSync(join(ROOT, 'custom-elements.json'), `${manifest}\n`);

if (faults) {
  console.error(faults);
  process.exitCode = 1;
}
