import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import RecipePage from '../.storybook/recipe-page.mdx';
import '../src/define/index.js';
import { afresh, PROGRESS, storageFor } from './support/zebra.js';

type Args = Record<`--${string}`, string> & { progress?: number };

function game({ progress }: Args): TemplateResult {
  const puzzle = { seed: 'theme', houses: 3, categories: 3, progress };
  return afresh(
    puzzle,
    html`<zebra-puzzle
      seed="theme"
      houses="3"
      categories="3"
      .storage=${storageFor(puzzle)}
    ></zebra-puzzle>`,
  );
}

const declared = (args: Args): string =>
  Object.entries(args)
    .flatMap(([name, value]) => (name.startsWith('--') && value ? `${name}: ${value}` : []))
    .join('; ');

const colours = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, { control: 'color' }] as const));

/**
 * Custom properties set on any ancestor dress every element under it. Lines, panels and tints are
 * mixed from them. For more than that, each element lists its parts.
 */
const meta: Meta<Args> = {
  title: 'Recipes/Theming',
  tags: ['autodocs'],
  argTypes: { progress: PROGRESS },
  parameters: { docs: { page: RecipePage } },
};
export default meta;

type Story = StoryObj<Args>;

/** Change the values, and copy the result from the code. */
export const CustomProperties: Story = {
  args: {
    '--puzzle-surface': '#f1faf7',
    '--puzzle-text': '#12332e',
    '--puzzle-accent': '#0a6b75',
    '--puzzle-good': '#1d6b2f',
    '--puzzle-bad': '#b0301c',
    '--puzzle-notice': '#f0a020',
    '--puzzle-radius': '22px',
    '--puzzle-font': 'Georgia, serif',
    '--puzzle-color-scheme': 'light',
    progress: 50,
  },
  argTypes: {
    ...colours(
      ...'surface text accent good bad notice'.split(' ').map((name) => `--puzzle-${name}`),
    ),
    '--puzzle-color-scheme': { control: 'inline-radio', options: ['light', 'dark'] },
  },
  render: (args) => html`<div style=${declared(args)}>${game(args)}</div>`,
};

/** Set `--puzzle-color-scheme` with your colours, so that the tints are mixed for the right ground. */
export const Casebook: Story = {
  ...CustomProperties,
  args: {
    '--puzzle-surface': '#11150f',
    '--puzzle-text': '#e9e2c6',
    '--puzzle-accent': '#f2b544',
    '--puzzle-good': '#a6e36b',
    '--puzzle-bad': '#ff9478',
    '--puzzle-notice': '#7fc8e8',
    '--puzzle-radius': '0px',
    '--puzzle-font': 'ui-monospace, monospace',
    '--puzzle-color-scheme': 'dark',
    progress: 50,
  },
};

/** `::part()` reaches the boxes that are named in each element's table. */
export const Parts: Story = {
  args: { progress: 50 },
  render: (args) => html`
    <style>
      .newspaper {
        --puzzle-color-scheme: light;
        --puzzle-surface: #fff;
        --puzzle-accent: #111;
        --puzzle-radius: 0px;
        --puzzle-font: 'Times New Roman', serif;
      }
      .newspaper ::part(card) {
        border: solid #111;
        border-width: 6px 0 1px;
      }
      .newspaper ::part(clue) {
        border-bottom: 1px dotted #888;
      }
      .newspaper ::part(button) {
        font-variant: small-caps;
      }
    </style>
    <div class="newspaper">${game(args)}</div>
  `,
};

/** Vitral adds a property for each colour of glass, and one for the leading. */
export const Glass: Story = {
  args: {
    '--vitral-red': '#f2809b',
    '--vitral-yellow': '#f7dc8f',
    '--vitral-green': '#8fd9b6',
    '--vitral-blue': '#8fc1f7',
    '--vitral-purple': '#c3a3f0',
    '--vitral-lead': '#4a3524',
  },
  argTypes: colours(
    ...'red yellow green blue purple lead'.split(' ').map((name) => `--vitral-${name}`),
  ),
  render: (args) => html`<vitral-puzzle chapter="3" style=${declared(args)}></vitral-puzzle>`,
};
