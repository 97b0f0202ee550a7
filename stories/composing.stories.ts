import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import RecipePage from '../.storybook/recipe-page.mdx';
import '../src/define/index.js';
import { CODE_FIRST } from './support/controls.js';

/**
 * A game element owns its game, and the other elements are views of it. They find it as their
 * ancestor, or by `for`. Open "Show code" under a recipe to copy it.
 */
const meta: Meta = {
  title: 'Recipes/Composing',
  tags: ['autodocs'],
  parameters: { ...CODE_FIRST, docs: { page: RecipePage } },
};
export default meta;

/** A game with one of our elements inside it draws only its children, in your markup and CSS. */
export const OwnLayout: StoryObj = {
  render: () => html`
    <zebra-puzzle seed="layout" houses="3" categories="3">
      <div style="display: flex; flex-wrap: wrap; gap: 12px">
        <div style="flex: 2 1 210px">
          <zebra-street></zebra-street>
          <zebra-clues></zebra-clues>
        </div>
        <div style="flex: 3 1 320px">
          <zebra-grid></zebra-grid>
          <zebra-controls></zebra-controls>
        </div>
      </div>
    </zebra-puzzle>
  `,
};

/** Leave out what you do not want. The street alone is enough to play a small puzzle. */
export const WithoutTheGrid: StoryObj = {
  render: () => html`
    <zebra-puzzle seed="small" houses="3" categories="2" difficulty="easy" style="max-width: 520px">
      <zebra-clues></zebra-clues>
      <zebra-street></zebra-street>
      <zebra-controls></zebra-controls>
    </zebra-puzzle>
  `,
};

/** With `for`, a part may stand anywhere in the page, before its game or after it. */
export const AcrossAnArticle: StoryObj = {
  render: () => html`
    <article style="max-width: 640px">
      <p>Here is all that we know about the three neighbours.</p>
      <zebra-puzzle id="neighbours" seed="article" houses="3" categories="2">
        <zebra-clues></zebra-clues>
      </zebra-puzzle>
      <p>Two steps of reasoning take us this far.</p>
      <zebra-grid for="neighbours" start-at="2"></zebra-grid>
      <p>The rest is yours.</p>
      <zebra-grid for="neighbours"></zebra-grid>
      <zebra-controls for="neighbours"></zebra-controls>
    </article>
  `,
};

/** The view shows a game's puzzle as exact cover, and lights the clue that is at work. */
export const CluesBesideTheSolver: StoryObj = {
  render: () => html`
    <zebra-puzzle seed="solver" houses="3" categories="3">
      <div style="display: flex; flex-wrap: wrap; gap: 12px">
        <zebra-clues style="flex: 1 1 240px"></zebra-clues>
        <exact-cover-view start-at="3" style="flex: 2 1 460px"></exact-cover-view>
      </div>
    </zebra-puzzle>
  `,
};

/** The same view serves the other game. */
export const VitralWithTheSolver: StoryObj = {
  render: () => html`
    <vitral-puzzle chapter="2">
      <exact-cover-view></exact-cover-view>
    </vitral-puzzle>
  `,
};

/** Events bubble out of the game, so a page can keep a score of its own. */
export const ListeningToAGame: StoryObj = {
  render: () => html`
    <p><output id="score">Make a move.</output></p>
    <zebra-puzzle id="scored" seed="events" houses="3" categories="2"></zebra-puzzle>
    <script>
      {
        const [score, game] = document.querySelectorAll('#score, #scored');
        game.addEventListener('puzzle-move', ({ detail }) => {
          score.value = 'Moves so far: ' + detail.moves;
        });
        game.addEventListener('puzzle-solved', ({ detail }) => {
          score.value = 'Solved in ' + Math.round(detail.time / 1000) + ' seconds';
        });
      }
    </script>
  `,
};
