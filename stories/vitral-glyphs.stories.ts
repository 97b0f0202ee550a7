import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { Color, Level, Rule } from '../src/define/vitral.js';
import '../src/define/vitral-puzzle.js';

interface Args {
  line: 'row' | 'col';
  color: Color;
  count: number;
  value: number;
  lang: string;
}

/** These dice can keep any one rule that the controls can make, but for a few extremes. */
const DICE = ['R1', 'R4', 'Y2', 'Y6', 'G3', 'G5', 'G1', 'B6', 'B2', 'P5', 'P3', 'P4'];

/** A window with one rule, its card, and dice to try it with. */
function windowWith(type: Rule['type'], { lang, ...terms }: Args) {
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
  return html`<vitral-puzzle lang=${lang} save="off" solver="off">
    <pre>${JSON.stringify(level, null, 2)}</pre>
  </vitral-puzzle>`;
}

const meta: Meta<Args> = {
  title: 'Vitral/Glyphs',
  args: { line: 'row', color: 'green', count: 2, value: 4, lang: 'en' },
  argTypes: {
    line: { control: 'inline-radio', options: ['row', 'col'] },
    color: { control: 'inline-radio', options: ['red', 'yellow', 'green', 'blue', 'purple'] },
    count: { control: { type: 'range', min: 0, max: 3 } },
    value: { control: 'number' },
    lang: { control: 'inline-radio', options: ['en', 'de', 'es', 'pt-BR'] },
  },
};

export default meta;

function story(type: Rule['type'], ...controls: (keyof Args)[]): StoryObj<Args> {
  return {
    render: (args) => windowWith(type, args),
    parameters: { controls: { include: [...controls, 'lang'] } },
  };
}

export const CellColor = story('cell-color', 'color');
export const CellValue = story('cell-value', 'value');
export const ColorCount = story('color-count', 'line', 'color', 'count');
export const ColorsUnique = story('colors-unique', 'line');
export const Sum = { ...story('sum', 'line', 'value'), args: { value: 12 } };
export const ValuesUnique = story('values-unique', 'line');
export const Ascending = story('ascending', 'line');
export const Descending = story('descending', 'line');
export const ColorsSame = story('colors-same');
export const ValueNone = story('value-none', 'line', 'value');
export const ValuesBelow = story('values-below', 'line', 'value');
export const ValuesAbove = story('values-above', 'line', 'value');
export const AdjacentColorsDiffer = story('adjacent-colors-differ');
export const AdjacentValuesDiffer = story('adjacent-values-differ');
export const LinesColorsUnique = story('lines-colors-unique');
export const LinesValuesUnique = story('lines-values-unique');
