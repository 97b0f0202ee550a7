import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../src/define/zebra-puzzle.js';
import './examples/zebra-owner.js';
import script from './examples/zebra-owner.js?raw';
import { CODE_FIRST } from './support/controls.js';

const meta: Meta = { title: 'Recipes/A part of your own', parameters: { ...CODE_FIRST, script } };
export default meta;

const PUZZLE = `Name: Ada, Ben, Cleo
Pet: cat, fox, zebra

1. Ben has the fox.
2. Ada does not have the cat.`;

export const ZebraOwner: StoryObj = {
  name: 'Who has the zebra?',
  render: () => html`
    <zebra-puzzle style="max-width: 420px">
      <pre>${PUZZLE}</pre>
      <zebra-owner></zebra-owner>
      <zebra-clues></zebra-clues>
      <zebra-grid></zebra-grid>
    </zebra-puzzle>
  `,
};
