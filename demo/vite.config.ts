import { defineConfig, type Plugin } from 'vite';
import { bundle, SCRIPTS } from '../scripts/standalone.js';

/** The demo loads the standalone scripts as any site would, so they are built when it asks. */
function standaloneScripts(): Plugin {
  return {
    name: 'standalone-scripts',
    configureServer(server): void {
      server.middlewares.use((request, response, next) => {
        const name = /^\/([\w-]+)\.js$/.exec(request.url ?? '')?.[1] ?? '';
        if (!Object.hasOwn(SCRIPTS, name)) return next();
        bundle(name).then(
          ({ code }) => response.setHeader('content-type', 'text/javascript').end(code),
          next,
        );
      });
    },
  };
}

export default defineConfig({ appType: 'mpa', plugins: [standaloneScripts()] });
