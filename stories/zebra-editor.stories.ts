import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html, nothing } from 'lit';
import '../src/define/zebra-editor.js';
import { FIXED, LANG } from './support/controls.js';
import { narrow } from './support/frames.js';

interface Args {
  content?: string;
  scriptUrl?: string;
  gameUrl?: string;
  lang?: string;
}

const LISTS = `Name: Ada, Ben, Cleo
Pet: cat, fox, zebra
`;

const CLUES = `
1. Ben lives in the middle house.
2. The fox's owner lives directly left of Ben.
3. Ada has neither the fox nor the cat.
`;

const built = (file: string) => new URL(`v1/${file}`, location.href).href;

const meta: Meta<Args> = {
  title: 'Zebra/zebra-editor',
  component: 'zebra-editor',
  tags: ['autodocs'],
  render: (args) =>
    html`<zebra-editor
      script-url=${args.scriptUrl || nothing}
      game-url=${args.gameUrl || nothing}
      lang=${args.lang ?? nothing}
    >
      <pre>${args.content}</pre>
    </zebra-editor>`,
  argTypes: { scriptUrl: FIXED, gameUrl: FIXED, lang: LANG },
  args: { scriptUrl: built('zebra-player.js'), gameUrl: built('game.html'), lang: undefined },
};
export default meta;

type Story = StoryObj<Args>;

export const Default: Story = {};

/** Lists alone are a good start: set the answer if you like, and press "Write the clues". */
export const ListsAlone: Story = {
  args: {
    content: `# Jo’s birthday

Name: Ada, Ben, Cleo, Dev, Jo
Gift: book, kite, mug, scarf, yo-yo
Age: 27, 28, 29, 30, 31
`,
  },
};

/** Each fault names its line, and a click goes there. */
export const Faults: Story = { args: { content: LISTS.replace('cat, fox', 'cat, cat') + CLUES } };

/** The diagnosis finds a smallest set of clues that clash. */
export const NoSolution: Story = { args: { content: `${LISTS}${CLUES}4. Cleo has the zebra.\n` } };

/** It shows what is still open, and offers a clue, or the word "directly", to settle it. */
export const ManySolutions: Story = {
  args: {
    content: `${LISTS}
1. Ada lives in the first house.
2. Ada lives left of Ben.
3. Ada has the cat.
4. Ben has the fox.
`,
  },
};

/** Clues alone get a guess at their lists. */
export const NoLists: Story = { args: { content: CLUES } };

const GUESSED = LISTS + CLUES.replace('has neither the fox nor the cat', 'walks the zebra');

/** Each guess is marked in its clue, and the editor asks whether the solution is your answer. */
export const Guess: Story = { args: { content: GUESSED } };

/** With your answer under the clues, it names those that it misread. */
export const Misread: Story = {
  args: {
    content: `Name: Ada, Ben
Pet: cat, fox

1. Ada shuns the cat.

Answer:
Ada, fox
Ben, cat
`,
  },
};

/** A puzzle in any language plays by your answer, which you mark in the grid. */
export const NeedsAnswer: Story = {
  args: {
    content: `# Das Rennen

Name: Mia, Tom, Zoe
Platz: Erster, Zweiter, Dritter

1. Tom kam gleich nach Zoe ins Ziel.
2. Mia hat nicht gewonnen.
`,
  },
};

/** The form keeps each meaning in the text. The player sees only the author's sentences. */
export const InGerman: Story = {
  args: {
    content: `# Drei Häuser

Name: Ada, Ben, Cleo
Tier: Katze, Fuchs, Zebra

1. Ben wohnt in der Mitte. (means: Ben lives in house 2.)
2. Der Fuchs haust gleich links von Ben. (means: Fuchs is directly left of Ben.)
3. Ada mag weder Fuchs noch Katze. (means: Ada has neither Fuchs nor Katze.)
`,
  },
};

/**
 * Open "Let an assistant read it". With `ask`, the loop takes one press. This `ask` stands in for
 * a model, and has one reply.
 */
export const WithAssistant: Story = {
  render: () =>
    html`<zebra-editor id="assisted">
        <pre>${'Name: Ada, Ben\nTier: Katze, Fuchs\n\n1. Ada kann die Katze nicht leiden.'}</pre>
      </zebra-editor>
      <script>
        document.getElementById('assisted').ask = async () =>
          JSON.stringify({
            categories: [
              { name: 'Name', values: ['Ada', 'Ben'] },
              { name: 'Tier', values: ['Katze', 'Fuchs'] },
            ],
            clues: [
              {
                text: 'Ada kann die Katze nicht leiden.',
                facts: [{ kind: 'same', values: ['Ada', 'Katze'], not: true }],
              },
            ],
          });
      </script>`,
  parameters: { controls: { disable: true } },
};

export const Narrow: Story = { decorators: [narrow] };
