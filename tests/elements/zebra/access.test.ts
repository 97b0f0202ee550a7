import { expect, waitUntil } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { expectAccessible, findAll, findNamed } from '../../support/dom.js';
import { click } from '../../support/input.js';
import {
  ANSWER,
  cell,
  cells,
  fromMenu,
  hint,
  mount,
  mountSmall,
  push,
  switchOver,
  textOf,
  tick,
} from './game.js';
import { slowIt } from '../../support/slow-it.js';

const stillness = (root: Element) =>
  Promise.allSettled(
    findAll(root, '*').flatMap((element) =>
      element.getAnimations().map(({ finished }) => finished),
    ),
  );

for (const scheme of ['light', 'dark']) {
  describe(`axe on a ${scheme} zebra game`, () => {
    const style = `style="--puzzle-color-scheme: ${scheme}"`;
    const audit = async (game: Element) => {
      await stillness(game);
      await expectAccessible(game);
    };

    slowIt('from the start to the win', async () => {
      const game = await mountSmall(`${style} sound="on"`);
      await audit(game);
      await switchOver(game, /Live clues/);
      await push(game, /Ada has/);
      await tick(game, 'House 1, Name Ben');
      await push(game, 'Check');
      await audit(game);
      await click(cell(game, 'House 1, Name Ben'));
      await hint(game);
      await push(game, /^House 1, Pet:/);
      await audit(game);
      await push(game, 'Place fox');
      await tick(game, ...ANSWER.filter((name) => !name.endsWith('fox')));
      expect(textOf(game, 'banner')).to.include('Solved');
      await audit(game);
      await fromMenu(game, 'Show solver');
      await waitUntil(() => findNamed(game, 'Step forward'));
      await audit(game);
    });

    it('narrow, with no houses and the new-puzzle panel', async () => {
      await setViewport({ width: 390, height: 1500 });
      const game = await mount(
        `<zebra-puzzle topic="market" houses="7" categories="3" ${style}></zebra-puzzle>`,
      );
      await audit(game);
      await push(game, 'Grid');
      await click(cells(game)[0]);
      await fromMenu(game, 'New puzzle');
      await audit(game);
    });

    it('as a figure and as an error', async () => {
      await audit(await mountSmall(`${style} start-at="2"`));
      await audit(await mount(`<zebra-puzzle ${style}>Nothing to solve.</zebra-puzzle>`));
    });
  });
}

describe('a narrow zebra game', () => {
  for (const size of [4, 5, 6, 7, 8]) {
    it(`has cells for a finger and no sideways scroll at 360 px, ${size}×${size}`, async () => {
      await setViewport({ width: 360, height: 2400 });
      const game = await mount(
        `<zebra-puzzle seed="1" houses="${size}" categories="${size}"></zebra-puzzle>`,
      );
      if (findNamed(game, 'Grid')) await push(game, 'Grid');
      const boxes = cells(game).map((element) => element.getBoundingClientRect());
      expect(Math.min(...boxes.flatMap(({ width, height }) => [width, height]))).to.be.at.least(
        size > 5 ? 32 : 44,
      );
      expect(Math.max(...boxes.map(({ right }) => right))).to.be.below(
        game.getBoundingClientRect().right,
      );
      expect(document.documentElement.scrollWidth).to.be.at.most(360);
    });
  }
});
