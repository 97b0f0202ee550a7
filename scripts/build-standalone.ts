// Builds dist/standalone alone, or only the named scripts: tsx scripts/build-standalone.ts FOLDER [NAME…]
import { writeFiles } from './build/files.js';
import { standaloneFiles } from './build/standalone-folder.js';
import { bundle, gzippedSize, sizeLine } from './standalone.js';

const [folder, ...names] = process.argv.slice(2);
if (names.length === 0) writeFiles(folder, await standaloneFiles());
for (const name of names) {
  const { code } = await bundle(name);
  writeFiles(folder, new Map([[`${name}.js`, code]]));
  console.log(sizeLine(`${name}.js`, gzippedSize(code)));
}
