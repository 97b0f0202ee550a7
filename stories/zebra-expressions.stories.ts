import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import RecipePage from '../.storybook/recipe-page.mdx';
import type { FactInput, PuzzleInput } from '../src/define/zebra.js';
import '../src/define/zebra-puzzle.js';
import { LANG } from './support/controls.js';
import { DINNER, WHODUNNIT } from './support/demo-puzzles.js';
import { column } from './support/frames.js';

interface Args {
  content: string;
  lang?: string;
}

/** A puzzle in JSON can use conditions, counts, groups, sums, bounds and rings, nested as needed. */
const meta: Meta<Args> = {
  title: 'Zebra/Kinds of clue',
  tags: ['autodocs'],
  render: ({ content, lang }) =>
    html`<zebra-puzzle lang=${lang ?? nothing}><pre>${content}</pre></zebra-puzzle>`,
  decorators: [column],
  parameters: { docs: { page: RecipePage } },
  args: { lang: undefined },
  argTypes: { content: { control: 'text' }, lang: LANG },
};
export default meta;

type Story = StoryObj<Args>;

/** A `ring` of seats with `opposite`, and `groups` of guests and drinks with `among`. */
export const RoundTable: Story = { args: { content: DINNER } };

/** Each statement is a `count` of exactly one: it is true, or its speaker is the thief. */
export const OneSuspectLies: Story = { args: { content: WHODUNNIT } };

function stallWith(...facts: FactInput[]): string {
  const puzzle: PuzzleInput = {
    title: 'The Jumble Sale',
    categories: [
      { name: 'Buyer', values: ['Ada', 'Ben', 'Cleo', 'Dev'], groups: { girl: ['Ada', 'Cleo'] } },
      { name: 'Item', values: ['clock', 'globe', 'lamp', 'radio'] },
      { name: 'Price', values: ['$2', '$4', '$5', '$8'], amounts: [2, 4, 5, 8] },
    ],
    clues: facts.map((fact) => ({ facts: [fact] })),
  };
  return JSON.stringify(puzzle, null, 2);
}

/** These clues have no `text`, so they are worded in the element's language. Try `lang`. */
export const CluesWithoutText: Story = {
  args: {
    content: stallWith(
      { kind: 'sum', values: ['Ada', 'lamp'], by: 'Price', amount: 13 },
      { kind: 'ratio', values: ['Ada', 'globe'], by: 'Price', factor: 2 },
      { kind: 'among', values: ['clock', 'girl'] },
      { kind: 'after', values: ['Ben', 'clock'], by: 'Price', minGap: 3 },
      {
        kind: 'if',
        of: [
          { kind: 'same', values: ['Ben', 'lamp'] },
          { kind: 'same', values: ['Dev', 'globe'] },
        ],
      },
    ),
  },
};

/** Each fault is named by its field. */
export const BadExpression: Story = {
  name: 'Error: bad expressions',
  args: {
    content: stallWith(
      { kind: 'any', of: [] },
      { kind: 'among', values: ['clock', 'boy'] },
      { kind: 'sum', values: ['Ada', 'Ben'], by: 'Item', amount: 6 },
    ),
  },
};
