import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import type { VitralPuzzle } from '../src/define/vitral-puzzle.js';
import '../src/define/vitral-puzzle.js';
import { between, DAILY_CONTROLS, DIFFICULTY, LANG, unset } from './support/controls.js';
import { dark, narrow } from './support/frames.js';

interface Args {
  chapter?: number;
  seed?: string;
  timezone?: string;
  rows?: number;
  cols?: number;
  difficulty?: string;
  content?: string;
  sound?: string;
  hints?: string;
  solver?: string;
  lang?: string;
}

const game = (args: Args) =>
  html`<vitral-puzzle
    chapter=${args.chapter || nothing}
    seed=${args.seed || nothing}
    timezone=${args.timezone || nothing}
    rows=${args.rows || nothing}
    cols=${args.cols || nothing}
    difficulty=${args.difficulty ?? nothing}
    sound=${args.sound ?? nothing}
    hints=${args.hints ?? nothing}
    solver=${args.solver ?? nothing}
    lang=${args.lang ?? nothing}
  >
    <pre>${args.content}</pre>
  </vitral-puzzle>`;

const meta: Meta<Args> = {
  title: 'Vitral/vitral-puzzle',
  component: 'vitral-puzzle',
  tags: ['autodocs'],
  render: game,
  args: unset('lang'),
  argTypes: {
    chapter: between(1, 13),
    rows: between(2, 5),
    // Two columns would allow 2×2, which is too small for a level.
    cols: between(3, 5),
    timezone: { control: 'select', options: ['local', 'UTC', 'Pacific/Auckland'] },
    difficulty: DIFFICULTY,
    lang: LANG,
  },
};

export default meta;

type Story = StoryObj<Args>;

/** Presses each control in turn, by the start of its name, as soon as it is there. */
function pressing(...names: string[]): Story['play'] {
  return async ({ canvasElement }) => {
    const puzzle = canvasElement.querySelector('vitral-puzzle') as VitralPuzzle;
    const find = (name: string) =>
      [...puzzle.renderRoot.querySelectorAll<HTMLElement>('button, [role=gridcell]')].find((one) =>
        (one.ariaLabel ?? one.textContent).trim().startsWith(name),
      );
    for (const name of names) {
      await puzzle.updateComplete;
      while (puzzle.isConnected && !find(name)) await new Promise(requestAnimationFrame);
      find(name)?.click();
    }
  };
}

const hints = (count: number) =>
  Array.from({ length: count }, () => ['Hint', 'Skip to the move']).flat();

const LEVEL = {
  id: 'porch',
  title: 'The Porch',
  rows: 2,
  cols: 3,
  dice: ['R1', 'R5', 'Y2', 'G4', 'G4', 'B3'],
  rules: [
    { type: 'ascending', line: 'row', index: 0 },
    { type: 'color-count', line: 'col', index: 0, color: 'red', count: 2 },
    { type: 'sum', line: 'col', index: 2, value: 8 },
    { type: 'cell-color', row: 1, col: 1, color: 'yellow' },
  ],
};

/** With no attribute: thirteen chapters, and endless windows. */
export const Campaign: Story = { args: unset('chapter', 'seed', 'hints', 'solver', 'sound') };

export const ChapterPicker: Story = { play: pressing('Menu', 'Chapters') };

/** Easy on Monday and expert on Saturday, with the day as the reader has it. */
export const Daily: Story = {
  args: { seed: 'daily', difficulty: 'weekly', timezone: 'local' },
  argTypes: DAILY_CONTROLS,
};

export const Calendar: Story = { ...Daily, play: pressing('Menu', 'Calendar') };

/** A size or a difficulty, with no seed, gives one random window after another. */
export const Endless: Story = { args: { rows: 5, cols: 5, difficulty: 'hard' } };

/** The content is a level in JSON. */
export const YourOwnLevel: Story = { args: { content: JSON.stringify(LEVEL, null, 2) } };

export const MidGame: Story = { args: { chapter: 13 }, play: pressing(...hints(9)) };

export const BrokenRule: Story = {
  ...YourOwnLevel,
  play: pressing('Red 5', 'Row 1, column 1', 'Blue 3', 'Row 1, column 2'),
};

/** Each beat lights its rule, and shows what its cells can still take. */
export const Hint: Story = {
  args: { chapter: 13 },
  play: pressing('Hint', 'Why', 'Next step', 'Next step'),
};

/** A wrong die is named at once, though it breaks no rule yet. The trouble ahead comes next. */
export const DeadEnd: Story = {
  ...YourOwnLevel,
  play: pressing('Red 5', 'Row 1, column 1', 'Hint', 'Why'),
};

export const Won: Story = { args: { chapter: 4 }, play: pressing(...hints(9)) };

/** The last chapter ends with the windows that are won. */
export const Finale: Story = { args: { chapter: 13 }, play: pressing(...hints(18)) };

export const Solver: Story = { args: { chapter: 7 }, play: pressing('Menu', 'Show solver') };

export const Help: Story = { args: { chapter: 1 }, play: pressing('Menu', 'Help') };

export const Narrow: Story = { args: { chapter: 13 }, decorators: [narrow] };

export const Dark: Story = { args: { chapter: 6 }, decorators: [dark] };

export const BadLevel: Story = {
  args: { content: JSON.stringify({ ...LEVEL, dice: ['R1', 'X9'] }) },
};
