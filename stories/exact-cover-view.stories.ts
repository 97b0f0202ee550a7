import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import '../src/define/exact-cover-editor.js';
import '../src/define/zebra-puzzle.js';
import { FIXED, LANG, unset } from './support/controls.js';
import { dark, narrow } from './support/frames.js';

interface Args {
  for?: string;
  encoding?: string;
  example?: string;
  content?: string;
  format?: string;
  panels?: string;
  startAt?: string;
  speed?: string;
  rule?: string;
  solutions?: string;
  covered?: string;
  mode?: string;
  controls?: string;
  editable?: string;
  autoplay?: string;
  lang?: string;
}

const view = (args: Args) =>
  html`<exact-cover-view
    for=${args.for ?? nothing}
    encoding=${args.encoding ?? nothing}
    example=${args.example || nothing}
    format=${args.format ?? nothing}
    panels=${args.panels ?? nothing}
    start-at=${args.startAt ?? nothing}
    speed=${args.speed ?? nothing}
    rule=${args.rule ?? nothing}
    solutions=${args.solutions ?? nothing}
    covered=${args.covered ?? nothing}
    mode=${args.mode ?? nothing}
    controls=${args.controls ?? nothing}
    editable=${args.editable ?? nothing}
    autoplay=${args.autoplay ?? nothing}
    lang=${args.lang ?? nothing}
  >
    <pre>${args.content}</pre>
  </exact-cover-view>`;

const meta: Meta<Args> = {
  title: 'Algorithm X/exact-cover-view',
  component: 'exact-cover-view',
  tags: ['autodocs'],
  render: view,
  args: unset('lang'),
  argTypes: {
    example: {
      control: 'select',
      options: [
        'knuth',
        'colors',
        'queens-4',
        'queens-8',
        'langford-4',
        'pentominoes-6x10',
        'pentominoes-3x20',
        'sudoku-4',
        'sudoku-9',
      ],
    },
    for: FIXED,
    format: FIXED,
    speed: { control: 'inline-radio', options: ['1', '3', '10', '100', 'full'] },
    lang: LANG,
  },
};
export default meta;

type Story = StoryObj<Args>;

/** With no attributes: Knuth's matrix, one sentence and the controls. */
export const Bare: Story = {
  args: {
    ...unset('example', 'content', 'panels', 'startAt', 'mode', 'rule', 'solutions'),
    ...unset('covered', 'speed', 'autoplay', 'controls', 'editable'),
  },
};

export const EveryPanel: Story = {
  args: { panels: 'picture code tree links solutions trace settings', startAt: '8' },
};
export const TreePanel: Story = {
  args: { example: 'queens-5', panels: 'tree', solutions: 'all', startAt: '40' },
};
export const LinksPanel: Story = { args: { panels: 'links', startAt: '2' } };
export const SolutionsPanel: Story = {
  args: { example: 'queens-6', panels: 'solutions', solutions: 'all', startAt: 'end' },
};

export const Colors: Story = { args: { example: 'colors', startAt: '2' } };
export const Queens: Story = { args: { example: 'queens-8', speed: '10' } };
export const Pentominoes: Story = { args: { example: 'pentominoes-6x10', speed: '100' } };
export const Sudoku4: Story = { name: 'Sudoku 4×4', args: { example: 'sudoku-4', speed: '3' } };

/** A table as it comes from a spreadsheet, with labels. */
export const OwnMatrix: Story = {
  args: { content: '\tMon\tTue\tWed\nAna\t1\t0\t1\nBo\t1\t1\t0\nCy\t0\t1\t0' },
};
export const OwnDlx: Story = {
  name: 'Own DLX',
  args: { content: 'soup bread | oven\nsoup oven:low\nbread oven:high\nsoup oven:high' },
};

export const OwnSets: Story = {
  args: {
    content: 'U = {1, ..., 6}\nA = {1, 2}\nB = {2, 3, 4}\nC = {3, 5}\nD = {4, 6}\nE = {1, 6}',
  },
};
export const OwnSudoku: Story = { args: { format: 'sudoku', content: '.2..\n4..1\n..4.\n3...' } };
export const OwnPolyominoes: Story = {
  args: { format: 'polyomino', content: '####\n####\n####\n\nLLL\nL\n\nPP\nPP\nP\n\nVV\nV' },
};

/** A matrix that is too large for its box shows the part that the sentence is about. */
export const InFocus: Story = { args: { example: 'sudoku-9', startAt: '128' } };

export const StillFigure: Story = { args: { startAt: '3', controls: 'off', covered: 'fold' } };
export const YouChoose: Story = { args: { mode: 'choose', panels: 'tree' } };
export const Exercise: Story = { args: { mode: 'exercise', example: 'langford-3' } };
/** The two column rules from one set of controls, with their trees at one scale. */
export const TwoRules: Story = { args: { example: 'queens-6', rule: 'both', startAt: '150' } };
/** A search that is too long to count is estimated from random paths. */
export const Estimated: Story = { args: { example: 'pentominoes', rule: 'both', speed: '100' } };
/** How a puzzle becomes a matrix: each step adds a row. */
export const RowByRow: Story = { args: { example: 'langford-3', mode: 'build', startAt: '5' } };
export const Editable: Story = { args: { editable: 'on' } };
export const NoSolution: Story = { args: { example: 'queens-3', startAt: 'end', panels: 'tree' } };
export const BadInput: Story = { args: { content: 'A B\nA\nB Z' } };

const framed =
  (style: string): Story['render'] =>
  (args) =>
    html`<div style=${style}>${view(args)}</div>`;

export const Narrow: Story = {
  args: { example: 'langford-3', startAt: '2' },
  decorators: [narrow],
};
/** The view fills a height that the page gives it. Click it, then step with the arrows or Page Down. */
export const OnASlide: Story = {
  args: { example: 'queens-6', panels: 'picture tree code', startAt: '7' },
  render: framed('display: grid; max-width: 960px; height: 560px'),
};
/** `--cover-font-size` sets the size of everything, in place of the box. */
export const LargeType: Story = {
  args: { startAt: '2' },
  render: framed('--cover-font-size: 24px'),
};
export const Dark: Story = { args: EveryPanel.args, decorators: [dark] };

/** A view that names a game shows that game's puzzle, and lights its clues. */
export const BesideAGame: Story = {
  args: { for: 'street', ...unset('encoding', 'panels', 'startAt') },
  render: (args) =>
    html`<zebra-puzzle id="street" seed="7"><zebra-clues></zebra-clues></zebra-puzzle>
      ${view(args)}`,
};

/** A page draws its own picture from `cover-step`. */
export const OwnPicture: Story = {
  render: (args) =>
    html`<div id="own-picture">
        ${view(args)}
        <p>
          <label>Queens on the board <meter max="6" value="0"></meter></label>
        </p>
      </div>
      <script>
        document.querySelector('#own-picture').addEventListener('cover-step', (event) => {
          event.currentTarget.querySelector('meter').value = event.detail.rows.length;
        });
      </script>`,
  args: { example: 'queens-6', panels: '', speed: '3' },
  argTypes: { example: FIXED, panels: FIXED },
};
