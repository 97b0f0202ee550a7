import type { StorybookConfig } from '@storybook/web-components-vite';
import { tsImport } from 'tsx/esm/api';
import { mergeConfig, type Plugin } from 'vite';

const MANIFEST = 'virtual:custom-elements';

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

const config: StorybookConfig = {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.mdx', '../stories/*.stories.ts'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [{ from: '../demo/icon.svg', to: 'icon.svg' }],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, interactions: false, sidebarOnboardingChecklist: false },
  viteFinal: (vite) =>
    mergeConfig(vite, { plugins: [manifest()], build: { chunkSizeWarningLimit: Infinity } }),
};

export default config;
