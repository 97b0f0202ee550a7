// Fails when a standalone script is over its budget.
import { bundle, gzippedSize, SCRIPTS, sizeLine } from './standalone.js';

for (const [name, budget] of Object.entries(SCRIPTS)) {
  const { code } = await bundle(name);
  console.log(sizeLine(name, code));
  if (gzippedSize(code) > budget) process.exitCode = 1;
}
