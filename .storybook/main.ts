import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/web-components-vite';
import { tsImport } from 'tsx/esm/api';
import { mergeConfig, type Plugin } from 'vite';
import type { Files } from '../scripts/build/files.js';

const MANIFEST = 'virtual:custom-elements';
const ENTRY_POINTS = fileURLToPath(new URL('../src/define', import.meta.url));

/** Reads the manifest from the source, so that Storybook needs no build before it. */
function manifest(): Plugin {
  return {
    name: 'custom-elements-manifest',
    resolveId: (id) => (id === MANIFEST ? `\0${MANIFEST}` : null),
    async load(id) {
      if (id !== `\0${MANIFEST}`) return null;
      const { manifestOf } = await tsImport('../scripts/reference/manifest.ts', import.meta.url);
      return `export default ${JSON.stringify(manifestOf())};`;
    },
  };
}

/** The code under each story loads its script from Storybook's own `v1/`, so it runs wherever that is. */
function scripts(): Plugin {
  const build = async (): Promise<Files> =>
    (await tsImport('../scripts/build/standalone-folder.ts', import.meta.url)).standaloneFiles();
  return {
    name: 'standalone-scripts',
    async generateBundle() {
      for (const [path, source] of await build()) {
        this.emitFile({ type: 'asset', fileName: `v1/${path}`, source });
      }
    },
    configureServer(server) {
      let files: Promise<Files> | undefined;
      server.middlewares.use('/v1', (request, response, next) => {
        const path = (request.url ?? '').slice(1).split('?')[0];
        const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
        (files ??= build()).then(
          (built) =>
            built.has(path)
              ? response.setHeader('content-type', type).end(built.get(path))
              : next(),
          next,
        );
      });
    },
  };
}

const config: StorybookConfig = {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.mdx', '../stories/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [{ from: '../demo/icon.svg', to: 'icon.svg' }],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, interactions: false, sidebarOnboardingChecklist: false },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [manifest(), scripts()],
      // The examples import the package by its name, as a site does.
      resolve: { alias: { 'stripes-and-suspects': ENTRY_POINTS } },
      build: { chunkSizeWarningLimit: Infinity },
    }),
};

export default config;
