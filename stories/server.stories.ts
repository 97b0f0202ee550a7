import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import '../src/define/zebra-puzzle.js';
import { markup } from './examples/server.js';
import { CODE_FIRST } from './support/controls.js';

const meta: Meta = {
  title: 'Recipes/On a server',
  parameters: { ...CODE_FIRST, docs: { source: { excludeDecorators: true } } },
};
export default meta;

export const RenderedPage: StoryObj = {
  render: () => html`${unsafeHTML(markup)}`,
  decorators: [
    (story) =>
      html`<p>Without the script, as in a feed:</p>
        <iframe
          title="The same markup without the script"
          srcdoc=${markup}
          style="width: 100%; height: 200px; border: 0; background: #f4f4f4"
        ></iframe>
        <p>With it:</p>
        ${story()}`,
  ],
};
