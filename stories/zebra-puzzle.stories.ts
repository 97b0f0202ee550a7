import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import '../src/define/zebra-puzzle.js';
import { DAILY_CONTROLS, DIFFICULTY, LANG, unset } from './support/controls.js';
import { column, dark, narrow } from './support/frames.js';
import { afresh, PROGRESS, SIZE_CONTROLS, storageFor, type GameArgs } from './support/zebra.js';

interface Args extends GameArgs {
  content?: string;
  sound?: string;
  solver?: string;
  hints?: string;
  check?: string;
  printAnswer?: string;
  startAt?: string;
}

const HARBOUR = `Colour: red, green, blue
Pet: cat, owl, fox
Drink: tea, milk, juice

1. The owl lives in house 1.
2. The green house is directly left of the red house.
3. The cat owner drinks milk.
4. The fox lives in the green house.
5. The tea drinker lives in the blue house.`;

const meta: Meta<Args> = {
  title: 'Zebra/zebra-puzzle',
  component: 'zebra-puzzle',
  tags: ['autodocs'],
  render: (args) =>
    afresh(
      args,
      html`<zebra-puzzle
        seed=${args.seed || nothing}
        houses=${args.houses ?? nothing}
        categories=${args.categories ?? nothing}
        difficulty=${args.difficulty ?? nothing}
        topic=${args.topic ?? nothing}
        sound=${args.sound ?? nothing}
        solver=${args.solver ?? nothing}
        hints=${args.hints ?? nothing}
        check=${args.check ?? nothing}
        print-answer=${args.printAnswer ?? nothing}
        start-at=${args.startAt || nothing}
        lang=${args.lang ?? nothing}
        .storage=${storageFor(args)}
      >
        <pre>${args.content}</pre>
      </zebra-puzzle>`,
    ),
  args: unset('lang'),
  argTypes: { ...SIZE_CONTROLS, difficulty: DIFFICULTY, lang: LANG, progress: PROGRESS },
};
export default meta;

type Story = StoryObj<Args>;

const SEEDED = { seed: 'stripes', houses: 4, categories: 4 };

/** A seed names a puzzle for good, so every reader of a post has the same one. */
export const Seeded: Story = {
  args: {
    seed: 'stripes',
    ...unset('houses', 'categories', 'difficulty', 'topic'),
    ...unset('hints', 'check', 'solver', 'sound', 'printAnswer', 'startAt'),
  },
};

/** With no source the puzzle is random, and the player may ask for another. */
export const Random: Story = {};

/** The content is read as English. These clues are all understood, so they must have exactly one solution. */
export const Written: Story = { args: { content: HARBOUR } };

const RACE = `# Das Rennen

Name: Mia, Tom, Zoe
Platz: Erster, Zweiter, Dritter

1. Tom kam gleich nach Zoe ins Ziel.
2. Mia hat nicht gewonnen.`;

/** With its answer under it, a puzzle in any words has Check and a win. Players do not see the answer. */
export const JudgedByItsAnswer: Story = {
  name: 'Judged by its answer',
  args: { content: `${RACE}\n\nAnswer:\nZoe, Erster\nTom, Zweiter\nMia, Dritter`, lang: 'de' },
};

/** With a clue that is not understood and no answer, the game judges nothing, and says what to add. */
export const OnPaper: Story = { name: 'On paper', args: { content: RACE } };

/** An emoji or an image's address in brackets is a value's picture. Groups get cards. */
export const Pictures: Story = {
  args: {
    content: `Name: Ada (👩‍🚀), Cleo (👩‍🎨) (girls); Ben (👨‍🍳) (boys)
Pet: cat (🐱), fox (🦊), zebra (🦓)

1. The boy lives in the middle house.
2. The fox's owner lives directly left of Ben.
3. Ada has neither the fox nor the cat.

Who owns the zebra?`,
  },
};

export const MidGame: Story = { name: 'Mid-game', args: { ...SEEDED, progress: 45 } };

/** The win answers the question, and offers the solver. In `mystery`, it unmasks the thief. */
export const Won: Story = { args: { ...SEEDED, topic: 'mystery', progress: 100 } };

/** A fault is shown in the element's place, above the author's text, and fires `puzzle-error`. */
export const Fault: Story = {
  name: 'Error',
  args: { content: HARBOUR.replace('cat, owl, fox', 'cat, owl') },
};

/** The layout follows the container, and not the window: one block is enlarged, with a map. */
export const Narrow: Story = { args: MidGame.args, decorators: [narrow] };

export const Dark: Story = { args: MidGame.args, decorators: [dark] };

/** The date opens a calendar of earlier days, with the streak and best times. */
export const Daily: Story = {
  args: { seed: 'daily', difficulty: 'weekly' },
  argTypes: DAILY_CONTROLS,
};

/** Another topic, in which the clues compare times and not houses. */
export const Mystery: Story = { args: { seed: 'stripes', topic: 'mystery', difficulty: 'hard' } };

/** Each suspect makes a statement, and the thief's is a lie. With `seed="daily"` there is a case a day. */
export const Whodunnit: Story = { args: { seed: 'stripes', topic: 'whodunnit', categories: 3 } };

/** `lang` changes the wording, and never the puzzle. German and Spanish are a script each. */
export const German: Story = { args: { ...MidGame.args, lang: 'de' } };

/** `start-at` makes a still figure of the reasoning, for a post that explains it. */
export const Figure: Story = { args: { seed: 'stripes', categories: 3, startAt: '4' } };

/** A 5×5 opens on its street. Press Grid: the whole staircase fits, with the clues in its corner. */
export const BlogColumn: Story = {
  name: 'Blog column',
  args: { ...MidGame.args, houses: 5, categories: 5 },
  decorators: [column],
};

/** On a phone a hard puzzle is played in the street, above its clues. */
export const HardOnAPhone: Story = {
  name: 'Hard, on a phone',
  args: { ...BlogColumn.args, difficulty: 'hard' },
  decorators: [narrow],
};

/** A game fills a height that the page gives it, as on a slide. */
export const GivenHeight: Story = {
  name: 'Given height',
  args: MidGame.args,
  decorators: [
    (story) => html`<div style="display: grid; grid-template-rows: 540px">${story()}</div>`,
  ],
};

/** The menu takes the place of something, and never adds height. */
export const Menu: Story = { args: SEEDED, play: pressing('.menu-button') };

/** A hint comes a beat at a time, with its cells lit. */
export const Hint: Story = { args: MidGame.args, play: pressing('.hint-button') };

function pressing(selector: string): Story['play'] {
  return async ({ canvasElement }) => {
    const game = canvasElement.querySelector('zebra-puzzle');
    await game?.updateComplete;
    const controls = game?.shadowRoot?.querySelector('zebra-controls')?.shadowRoot;
    controls?.querySelector<HTMLElement>(selector)?.click();
  };
}
