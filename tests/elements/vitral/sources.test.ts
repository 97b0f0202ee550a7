import { expect, oneEvent } from '@open-wc/testing';
import { chapters, generate } from '../../../src/define/vitral.js';
import { findAll, findNamed, named } from '../../support/dom.js';
import {
  board,
  fromMenu,
  forgetSaves,
  mount,
  mountPorch,
  place,
  PORCH,
  text,
  winByHints,
} from './game.js';

describe('where a Vitral level comes from', () => {
  beforeEach(forgetSaves);

  it('takes a chapter, a seed, and the daily seed', async () => {
    expect((await mount('chapter="4"')).current).to.equal(chapters[3]);
    const seeded = await mount('seed="7" rows="3" cols="3" difficulty="easy"');
    expect(seeded.current).to.eql(generate({ seed: 7, rows: 3, cols: 3, difficulty: 'easy' }));
    expect((await mount('seed="daily"')).current!.seed).to.match(/^\d{4}-\d\d-\d\d$/);
  });

  it('takes the property before src, and src before the content', async () => {
    const src = URL.createObjectURL(new Blob([JSON.stringify({ ...PORCH, title: 'Fetched' })]));
    const game = await mountPorch(`src="${src}"`);
    expect(game.current!.title).to.equal('Fetched');
    game.puzzle = { ...PORCH, title: '<b>Set</b>' };
    await oneEvent(game, 'puzzle-ready');
    expect(text(game)).to.contain('<b>Set</b>');
  });

  it('deals random windows when it is given only a size', async () => {
    const game = await mount('rows="2" cols="3"');
    expect(game.current).to.include({ rows: 2, cols: 3 });
    await fromMenu(game);
    named(game, 'New puzzle');
    expect(findNamed(game, 'Chapters')).to.equal(undefined);
  });

  it('is won by any arrangement that keeps the rules', async () => {
    const dice = ['R1', 'G2'];
    const game = await mount(
      '',
      JSON.stringify({ rows: 1, cols: 2, dice, rules: [], solution: dice }),
    );
    await place(game, 'Green 2', 0);
    expect(await winByHints(game)).to.include({ moves: 2 });
  });

  it('changes its language, and keeps the game', async () => {
    const game = await mount('chapter="1"');
    await place(game, 'Red 2', 0);
    game.lang = 'pt-BR';
    await Promise.resolve();
    await game.updateComplete;
    expect(text(game)).to.contain('Primeira luz');
    expect(board(game)[0]).to.equal('2 vermelho');
  });

  const unsolvable = [...PORCH.rules, { type: 'colors-same', line: 'row', index: 0 }];
  const FAULTS = [
    ['chapter="14"', '', 'the chapter attribute'],
    ['seed="1" rows="9"', '', 'the rows attribute'],
    ['difficulty="brutal"', '', 'the difficulty attribute'],
    ['', '{ "rows": 2,', 'line 1'],
    ['', JSON.stringify({ ...PORCH, dice: ['R1'] }), 'dice'],
    ['', JSON.stringify({ ...PORCH, rules: unsolvable }), 'rules[4]'],
  ];
  for (const [attributes, content, place] of FAULTS) {
    it(`shows and reports a fault in ${place}`, async () => {
      const reported = oneEvent(document.body, 'puzzle-error');
      const game = await mount(attributes, content);
      expect((await reported).detail.problems[0].place).to.equal(place);
      expect(findAll(game, '[role=alert]')[0].textContent).to.contain(`${place}:`);
    });
  }
});
