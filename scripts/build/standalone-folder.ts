import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle, SCRIPTS, sizeLine } from '../standalone.js';
import { noticesFor } from './notices.js';
import { singleFile } from './single-file.js';

/** Writes the standalone scripts, their notices, and the one-file game as `gamePage`. */
export async function writeStandalone(folder: string, gamePage: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const modules: string[] = [];
  for (const name of Object.keys(SCRIPTS)) {
    const script = await bundle(name);
    writeFileSync(join(folder, `${name}.js`), script.code);
    if (name === 'zebra-puzzle') writeFileSync(join(folder, gamePage), singleFile(script));
    modules.push(...script.modules);
    console.log(sizeLine(name, script.code));
  }
  writeFileSync(join(folder, 'NOTICES.txt'), noticesFor(modules));
}
