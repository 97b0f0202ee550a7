import type { Preview } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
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
import ElementPage from './element-page.mdx';
import { ELEMENTS } from './elements.js';
import './preview.css';
import { snippetOf } from './snippet.js';

// Two games with one seed share a save, which is right in a blog and wrong here.
for (const Saver of [ZebraPuzzle, VitralPuzzle, ZebraEditor, ExactCoverView, ExactCoverEditor]) {
  Saver.addInitializer((element) => Object.assign(element, { storage: memoryStorage() }));
}

for (const name of new Set(ELEMENTS.flatMap(({ events }) => events.map((event) => event.name)))) {
  const log = action(name);
  document.addEventListener(name, (event) => log((event as CustomEvent).detail));
}

const preview: Preview = {
  argTypesEnhancers: [apiTable(ELEMENTS)],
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
      page: ElementPage,
      // A story that presses buttons would scroll the page to what it opens.
      stories: { filter: (story: { playFunction?: unknown }) => !story.playFunction },
      source: { type: 'dynamic', transform: snippetOf },
      extractArgTypes: null,
      extractComponentDescription: (tag: string) =>
        ELEMENTS.find(({ tagName }) => tagName === tag)?.description,
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Zebra',
          [
            'zebra-puzzle',
            'zebra-grid',
            'zebra-clues',
            'zebra-street',
            'zebra-controls',
            '*',
            'Kinds of clue',
          ],
          'Algorithm X',
          ['exact-cover-view'],
          'Vitral',
          ['vitral-puzzle'],
          'Recipes',
          ['Composing', 'A part of your own', 'On a server'],
        ],
      },
    },
  },
};

export default preview;
