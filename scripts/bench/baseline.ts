import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** An entry point of the built checkout that `BASELINE` names, such as an earlier release. */
export async function baseline<Entry>(entry: string): Promise<Entry | undefined> {
  const { BASELINE } = process.env;
  if (!BASELINE) return undefined;
  const require = createRequire(resolve(BASELINE, 'package.json'));
  return import(pathToFileURL(require.resolve(`stripes-and-suspects/${entry}`)).href);
}
