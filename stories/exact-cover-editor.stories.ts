import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import '../src/define/exact-cover-editor.js';
import { between, LANG, unset } from './support/controls.js';

interface Args {
  content?: string;
  mode?: string;
  expectedSolutions?: number;
  panels?: string;
  lang?: string;
}

const meta: Meta<Args> = {
  title: 'Algorithm X/exact-cover-editor',
  component: 'exact-cover-editor',
  tags: ['autodocs'],
  render: (args) =>
    html`<exact-cover-editor
      mode=${args.mode ?? nothing}
      expected-solutions=${args.expectedSolutions ?? nothing}
      panels=${args.panels ?? nothing}
      lang=${args.lang ?? nothing}
    >
      <pre>${args.content}</pre>
    </exact-cover-editor>`,
  args: unset('lang'),
  argTypes: { expectedSolutions: between(0, 9), lang: LANG },
};
export default meta;

type Story = StoryObj<Args>;

/** Dominoes on a 2×2 board. */
const DOMINOES = 'a1 b1 a2 b2\ntop: a1 b1\nbottom: a2 b2\nleft: a1 a2';

export const Bare: Story = { args: unset('content', 'mode', 'expectedSolutions', 'panels') };
export const Sudoku: Story = { args: { content: '.2..\n4..1\n..4.\n3...' } };
/** A press on a fault selects its line. */
export const Faults: Story = { args: { content: 'A B C\nA B\nB Z\nC C' } };
/** The teacher expects two tilings. Add `right: b1 b2`. */
export const SolutionsMissing: Story = { args: { content: DOMINOES, expectedSolutions: 2 } };
export const ASolutionTooMany: Story = {
  args: {
    content: `${DOMINOES}\nright: b1 b2\nrising: a2 b1\nfalling: a1 b2`,
    expectedSolutions: 2,
  },
};
/** A finished exercise gives a transcript, and a link that replays it. */
export const Exercise: Story = { args: { mode: 'exercise' } };
export const TwoRules: Story = { args: { content: '1...\n....\n..2.\n....', mode: 'compare' } };
