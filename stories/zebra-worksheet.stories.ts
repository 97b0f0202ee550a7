import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import '../src/define/zebra-worksheet.js';
import { between, LANG } from './support/controls.js';
import { SIZE_CONTROLS, type GameArgs } from './support/zebra.js';

interface Args extends GameArgs {
  count?: number;
  content?: string;
}

const meta: Meta<Args> = {
  title: 'Zebra/zebra-worksheet',
  component: 'zebra-worksheet',
  tags: ['autodocs'],
  render: (args) =>
    html`<zebra-worksheet
      seed=${args.seed || nothing}
      count=${args.count ?? nothing}
      houses=${args.houses ?? nothing}
      categories=${args.categories ?? nothing}
      difficulty=${args.difficulty ?? nothing}
      topic=${args.topic ?? nothing}
      lang=${args.lang ?? nothing}
    >
      <pre>${args.content}</pre>
    </zebra-worksheet>`,
  args: { lang: undefined },
  argTypes: { ...SIZE_CONTROLS, count: between(1, 24), lang: LANG },
};
export default meta;

type Story = StoryObj<Args>;

const args: Args = { seed: 'monday', count: 3, houses: 3, categories: 3, difficulty: 'easy' };

export const Default: Story = { args: { ...args, topic: undefined } };

/** A blank line and `---`, or an `<hr>`, stands between an author's own puzzles. */
export const OwnPuzzles: Story = {
  args: {
    content: `# Pets

Name: Ada, Ben, Cleo
Pet: cat, fox, zebra

1. Ben has the fox.
2. Ada does not have the cat.

Who has the zebra?

---

# Drinks

Name: Dan, Eva
Drink: tea, milk

1. Dan does not drink tea.
`,
  },
};

export const BadCount: Story = { args: { count: 99 } };
