// Builds standalone scripts alone: tsx scripts/build-standalone.ts FOLDER [NAME…]
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundle, SCRIPTS } from './standalone.js';

const [folder, ...names] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const name of names.length > 0 ? names : Object.keys(SCRIPTS)) {
  const { code } = await bundle(name);
  writeFileSync(join(folder, `${name}.js`), code);
  console.log(`${name}.js ${(gzipSync(code, { level: 9 }).length / 1000).toFixed(1)} kB gzipped`);
}
