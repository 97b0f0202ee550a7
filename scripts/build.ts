// Writes the package: dist/lib, dist/standalone and custom-elements.json.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from './build/files.js';
import { compile, sourceProgram } from './build/program.js';
import { standaloneFiles } from './build/standalone-folder.js';
import { manifestOf } from './reference/manifest.js';
import { gzippedSize, ROOT, SCRIPTS, sizeLine } from './standalone.js';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
const standalone = await standaloneFiles();
writeFiles(join(ROOT, 'dist/standalone'), standalone);
for (const [name, ceiling] of Object.entries(SCRIPTS)) {
  console.log(sizeLine(`${name}.js`, gzippedSize(standalone.get(`${name}.js`) ?? ''), ceiling));
}

const program = sourceProgram();
const faults = compile(program);
const manifest = JSON.stringify(manifestOf(program), null, 2);
writeFileSync(join(ROOT, 'custom-elements.json'), `${manifest}\n`);

if (faults) {
  console.error(faults);
  process.exitCode = 1;
}
