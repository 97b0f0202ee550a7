import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import '../src/define/zebra-puzzle.js';
import { DINNER } from './support/demo-puzzles.js';
import { column, narrow } from './support/frames.js';
import { GAME_ARGS, GAME_CONTROLS, gameAround, type GameArgs } from './support/zebra.js';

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

/** Each room shows its value, or those that are still possible. A tap places or rules out one. */
export const MidGame: Story = { name: 'Mid-game', args: { progress: 50 } };

export const Won: Story = { args: { progress: 100 } };

/** A puzzle without houses has an answer table. */
export const AnswerTable: Story = { args: { topic: 'market', progress: 70 } };

/** A first category with `"ring": true` is a round table, clockwise from the top. */
export const RoundTable: Story = {
  render: ({ lang }) =>
    html`<zebra-puzzle lang=${lang ?? nothing}>
      <pre>${DINNER}</pre>
      <zebra-street></zebra-street>
    </zebra-puzzle>`,
  parameters: { controls: { include: ['lang'] } },
};

/** The street fills a height that the page gives it, and scrolls where that is too little. */
export const SmallBox: Story = {
  args: { progress: 30 },
  render: (args) =>
    gameAround(args, html`<zebra-street style="width: 240px; height: 200px"></zebra-street>`),
};

export const Narrow: Story = { args: { progress: 50 }, decorators: [narrow] };
