import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../src/define/zebra-puzzle.js';
import { FIXED } from './support/controls.js';
import { column } from './support/frames.js';
import { GAME_ARGS, GAME_CONTROLS, gameAround, type GameArgs } from './support/zebra.js';

const meta: Meta<GameArgs> = {
  title: 'Zebra/zebra-clues',
  component: 'zebra-clues',
  tags: ['autodocs'],
  render: (args) => gameAround(args, html`<zebra-clues></zebra-clues>`),
  decorators: [column],
  args: GAME_ARGS,
  argTypes: { ...GAME_CONTROLS, progress: FIXED },
};
export default meta;

type Story = StoryObj<GameArgs>;

/** A click strikes a clue through, and another brings it back. */
export const Start: Story = {};

/** A part that stands in no game, and names none with `for`, says so. It waits for one. */
export const WithoutAGame: Story = {
  name: 'Error: no game',
  render: () => html`<zebra-clues></zebra-clues>`,
  parameters: { controls: { disable: true } },
};
