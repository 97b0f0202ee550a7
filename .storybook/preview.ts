import type { Preview } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import manifest from 'virtual:custom-elements';
import type { ElementApi } from '../scripts/reference/read-class.js';
import {
  ExactCoverEditor,
  ExactCoverView,
  VitralPuzzle,
  ZebraEditor,
  ZebraPuzzle,
} from '../src/define/index.js';
import '../src/define/lang-de.js';
import '../src/define/lang-es.js';
import { memoryStorage } from '../stories/support/storage.js';
import { apiTable } from './api-table.js';
import './preview.css';
import { snippetOf } from './snippet.js';

const elements = manifest.modules.flatMap(({ declarations = [] }) => declarations as ElementApi[]);

// Two games with one seed share a save, which is right in a blog and wrong here.
for (const Saver of [ZebraPuzzle, VitralPuzzle, ZebraEditor, ExactCoverView, ExactCoverEditor]) {
  Saver.addInitializer((element) => Object.assign(element, { storage: memoryStorage() }));
}

for (const name of new Set(elements.flatMap(({ events }) => events.map((event) => event.name)))) {
  const log = action(name);
  document.addEventListener(name, (event) => log((event as CustomEvent).detail));
}

const preview: Preview = {
  argTypesEnhancers: [apiTable(elements)],
  globalTypes: {
    scheme: {
      description: 'Colour scheme',
      toolbar: { icon: 'contrast', items: ['light', 'dark'], dynamicTitle: true },
    },
  },
  initialGlobals: { scheme: 'light' },
  decorators: [
    (story, { globals, viewMode, canvasElement }) => {
      const ground = viewMode === 'docs' ? canvasElement.closest('.docs-story') : document.body;
      ground?.setAttribute('data-scheme', globals.scheme);
      return story();
    },
  ],
  parameters: {
    docs: {
      codePanel: true,
      // Some stories reach their state by playing.
      story: { autoplay: true },
      source: { type: 'dynamic', transform: snippetOf },
      extractArgTypes: null,
      extractComponentDescription: (tag: string) =>
        elements.find(({ tagName }) => tagName === tag)?.description,
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Zebra',
          ['zebra-puzzle', 'zebra-grid', 'zebra-clues', 'zebra-street', 'zebra-controls', '*'],
          'Algorithm X',
          'Vitral',
          ['vitral-puzzle'],
          'Recipes',
        ],
      },
    },
  },
};

export default preview;
