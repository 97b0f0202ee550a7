import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import '../src/define/zebra-puzzle.js';
import { DINNER } from './support/demo-puzzles.js';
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

/** Each room shows its value, or those that are still possible. A tap places or rules out one. */
export const MidGame: Story = { name: 'Mid-game', args: { progress: 50 } };

export const Start: Story = {};

export const Won: Story = { args: { progress: 100 } };

/** A puzzle without houses has an answer table. */
export const AnswerTable: Story = { args: { topic: 'market', progress: 70 } };

/** A first category with `"ring": true` is a round table, clockwise from the top. */
export const RoundTable: Story = {
  render: ({ lang }) =>
    html`<zebra-puzzle save="off" lang=${lang ?? nothing}>
      <pre>${DINNER}</pre>
      <zebra-street></zebra-street>
    </zebra-puzzle>`,
};

/** The street fills a height that the page gives it, and scrolls where that is too little. */
export const SmallBox: Story = {
  args: { progress: 30 },
  render: (args) =>
    gameAround(args, html`<zebra-street style="width: 240px; height: 200px"></zebra-street>`),
};

/** A part that stands in no game, and names none with `for`, says so. It waits for one. */
export const WithoutAGame: Story = {
  name: 'Error: no game',
  render: () => html`<zebra-street></zebra-street>`,
  parameters: { controls: { disable: true } },
};

export const Narrow: Story = { args: { progress: 50 }, decorators: [narrow] };

export const Dark: Story = { args: { progress: 50 }, decorators: [dark] };
