import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import type { Color, Level, Rule } from '../src/define/vitral.js';
import '../src/define/vitral-puzzle.js';
import { between, FIXED, LANG } from './support/controls.js';

interface Args {
  type: Rule['type'];
  line: 'row' | 'col';
  color: Color;
  count: number;
  value: number;
  lang?: string;
}

/** These dice can keep any one rule that the controls can make. */
const DICE = ['R1', 'R4', 'Y2', 'Y6', 'G3', 'G5', 'G1', 'B6', 'B2', 'P5', 'P3', 'P4'];

/** A window with one rule, its card, and dice to try it with. */
function windowWith({ type, lang, ...terms }: Args) {
  const rule = { type, row: 1, col: 1, index: 1, ...terms } as Rule;
  const level: Level = {
    id: type,
    title: type,
    intro: [type],
    rows: 4,
    cols: 3,
    dice: DICE,
    rules: [rule],
  };
  return html`<vitral-puzzle lang=${lang ?? nothing} solver="off">
    <pre>${JSON.stringify(level, null, 2)}</pre>
  </vitral-puzzle>`;
}

const meta: Meta<Args> = {
  title: 'Vitral/Glyphs',
  render: windowWith,
  args: { lang: undefined },
  argTypes: {
    type: FIXED,
    line: { control: 'inline-radio', options: ['row', 'col'] },
    color: { control: 'inline-radio', options: ['red', 'yellow', 'green', 'blue', 'purple'] },
    count: between(1, 3),
    value: between(1, 6),
    lang: LANG,
  },
};

export default meta;

type Story = StoryObj<Args>;

const oneOf = (...options: Rule['type'][]) =>
  ({ control: 'radio', options, table: { disable: false } }) as const;

export const CellColor: Story = { args: { type: 'cell-color', color: 'green' } };

export const CellValue: Story = { args: { type: 'cell-value', value: 4 } };

export const ColorCount: Story = {
  args: { type: 'color-count', line: 'row', color: 'green', count: 2 },
};

export const Sum: Story = {
  args: { type: 'sum', line: 'row', value: 12 },
  argTypes: { value: between(7, 17) },
};

export const ALine: Story = {
  name: 'A line',
  args: { type: 'ascending', line: 'row' },
  argTypes: { type: oneOf('ascending', 'descending', 'values-unique', 'colors-unique') },
};

/** No colour has enough dice here for a column. */
export const ColorsSame: Story = {
  args: { type: 'colors-same', line: 'row' },
  argTypes: { line: FIXED },
};

export const ALineAndANumber: Story = {
  name: 'A line and a number',
  args: { type: 'values-below', line: 'row', value: 4 },
  argTypes: { type: oneOf('values-below', 'values-above', 'value-none'), value: between(3, 4) },
};

export const TheWholeWindow: Story = {
  name: 'The whole window',
  args: { type: 'adjacent-colors-differ' },
  argTypes: {
    type: oneOf(
      'adjacent-colors-differ',
      'adjacent-values-differ',
      'lines-colors-unique',
      'lines-values-unique',
    ),
  },
};
