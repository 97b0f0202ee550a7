import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../src/define/zebra-puzzle.js';
import { column, dark, GAME_ARGS, GAME_CONTROLS, gameAround, narrow } from './support/zebra.js';
import type { GameArgs } from './support/zebra.js';

const meta: Meta<GameArgs> = {
  title: 'Zebra/zebra-street',
  component: 'zebra-street',
  tags: ['autodocs'],
  render: (args) => gameAround(args, html`<zebra-street></zebra-street>`),
  decorators: [column],
  args: GAME_ARGS,
  argTypes: GAME_CONTROLS,
};
export default meta;

type Story = StoryObj<GameArgs>;

/** The houses fill in as the player goes. A tap on a room places a value there. */
export const MidGame: Story = { name: 'Mid-game', args: { progress: 50 } };

export const Start: Story = {};

export const Won: Story = { args: { progress: 100 } };

/** A puzzle without houses has an answer table. */
export const AnswerTable: Story = { args: { topic: 'market', progress: 70 } };

/** A part that stands in no game, and names none with `for`, says so. It waits for one. */
export const WithoutAGame: Story = {
  name: 'Error: no game',
  render: () => html`<zebra-street></zebra-street>`,
  parameters: { controls: { disable: true } },
};

export const Narrow: Story = { args: { progress: 50 }, decorators: [narrow] };

export const Dark: Story = { args: { progress: 50 }, decorators: [dark] };
