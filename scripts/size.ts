// Fails when a standalone script is over its ceiling.
import { bundle, gzippedSize, SCRIPTS, sizeLine } from './standalone.js';

for (const [name, { ceiling }] of Object.entries(SCRIPTS)) {
  const { code } = await bundle(name);
  console.log(sizeLine(name, code));
  if (gzippedSize(code) <= ceiling) continue;
  console.error(`${name}.js is over its ceiling.`);
  process.exitCode = 1;
}
