import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../src/define/zebra-puzzle.js';
import { column } from './support/frames.js';
import { GAME_ARGS, GAME_CONTROLS, gameAround, type GameArgs } from './support/zebra.js';

const meta: Meta<GameArgs> = {
  title: 'Zebra/zebra-controls',
  component: 'zebra-controls',
  tags: ['autodocs'],
  render: (args) => gameAround(args, html`<zebra-controls></zebra-controls>`),
  decorators: [column],
  args: GAME_ARGS,
  // The buttons look the same for any puzzle.
  parameters: { controls: { include: ['progress', 'lang'] } },
  argTypes: GAME_CONTROLS,
};
export default meta;

type Story = StoryObj<GameArgs>;

/** The clock starts on the first move. */
export const Start: Story = {};

/** Press Hint: it says where to look before it says why. */
export const MidGame: Story = { name: 'Mid-game', args: { progress: 50 } };

export const Won: Story = { args: { progress: 100 } };
