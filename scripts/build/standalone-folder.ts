import { bundle, SCRIPTS } from '../standalone.js';
import { bundleAuto } from './auto.js';
import type { Files } from './files.js';
import { FRAME_PAGES, framePage, inlineScript, markupAsScript } from './frame-pages.js';
import { noticesFor } from './notices.js';

/** All of dist/standalone: the scripts, `auto.js` with its chunks, the frame pages and the notices. */
export async function standaloneFiles(): Promise<Files<string>> {
  const files = new Map([...(await bundleAuto())].map(([path, { code }]) => [path, code]));
  const modules: string[] = [];
  for (const name of Object.keys(SCRIPTS)) {
    const script = await bundle(name);
    files.set(`${name}.js`, script.code);
    modules.push(...script.modules);
    if (name.startsWith('lang-'))
      files.set(`${name}-markup.js`, markupAsScript(inlineScript(script.code)));
    if (!Object.hasOwn(FRAME_PAGES, name)) continue;
    const tag = name as keyof typeof FRAME_PAGES;
    const page = await framePage(tag, script);
    files.set(FRAME_PAGES[tag].file, page);
    if (tag === 'zebra-puzzle')
      files.set('index.html', page).set('game-markup.js', markupAsScript(page));
  }
  return files.set('NOTICES.txt', noticesFor(modules));
}
