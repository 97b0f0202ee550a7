// Builds standalone scripts alone: tsx scripts/build-standalone.ts FOLDER [NAME…]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, SCRIPTS, sizeLine } from './standalone.js';

const [folder, ...names] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const name of names.length > 0 ? names : Object.keys(SCRIPTS)) {
  const { code } = await bundle(name);
  writeFileSync(join(folder, `${name}.js`), code);
  console.log(sizeLine(name, code));
}
