import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import '../src/define/zebra-puzzle.js';
import { FIXED } from './support/controls.js';
import { column, narrow } from './support/frames.js';
import { GAME_ARGS, GAME_CONTROLS, gameAround, type GameArgs } from './support/zebra.js';

interface Args extends GameArgs {
  startAt?: string;
  marks?: string;
}

const meta: Meta<Args> = {
  title: 'Zebra/zebra-grid',
  component: 'zebra-grid',
  tags: ['autodocs'],
  render: (args) =>
    gameAround(
      args,
      html`<zebra-grid
        start-at=${args.startAt || nothing}
        marks=${args.marks || nothing}
      ></zebra-grid>`,
    ),
  decorators: [column],
  args: GAME_ARGS,
  argTypes: GAME_CONTROLS,
};
export default meta;

type Story = StoryObj<Args>;

/** A click, a tap or the space bar takes a cell from blank to ✗ to ✓. */
export const Start: Story = {};

/** A ✓ crosses out the rest of its row and column. */
export const MidGame: Story = { name: 'Mid-game', args: { progress: 50 } };

/** A still figure after some steps of the reasoning, with the last of them as its caption. */
export const Figure: Story = { args: { startAt: '3' }, argTypes: { progress: FIXED } };

/** A still figure with the author's own marks. */
export const OwnMarks: Story = {
  args: { marks: 'House 1 = fox; House 2 != cat' },
  parameters: { controls: { include: ['marks'] } },
};

export const Fault: Story = {
  name: 'Error',
  args: { marks: 'House 1 = unicorn' },
  parameters: OwnMarks.parameters,
};

/** Where the staircase does not fit, one block is enlarged, with a map of the rest. */
export const Narrow: Story = { args: { progress: 50 }, decorators: [narrow] };
