import { bundle } from './standalone.js';
import { writeFileSync } from 'node:fs';
for (const n of process.argv.slice(2))
  writeFileSync('/tmp/weight-' + n + '.js', (await bundle(n)).code);
