import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import type { Files } from '../scripts/build/files.js';
import { builtFiles } from '../scripts/build/site-folder.js';
import { standaloneFiles } from '../scripts/build/standalone-folder.js';
import { contentTypeOf } from '../scripts/serve.js';
import { ROOT } from '../scripts/standalone.js';

/** The demo loads the built scripts as any site would. They are built again after a change. */
function builtSite(): Plugin {
  let files: Promise<Files> | undefined;
  return {
    name: 'built-site',
    configureServer(server): void {
      server.watcher.add(['src', 'docs', 'integrations'].map((folder) => join(ROOT, folder)));
      server.watcher.on('change', () => (files = undefined));
      server.middlewares.use((request, response, next) => {
        const path = new URL(request.url ?? '/', 'http://localhost').pathname.slice(1);
        (files ??= standaloneFiles().then(builtFiles)).then((built) => {
          if (!built.has(path)) return next();
          response.setHeader('content-type', contentTypeOf(path)).end(built.get(path));
        }, next);
      });
    },
  };
}

export default defineConfig({ appType: 'mpa', plugins: [builtSite()] });
