import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import type { Beat } from '../../../src/language/hint.js';
import { finish } from '../../../src/core/shared/work.js';
import { boardAfter, type Move } from '../../../src/core/zebra/game.js';
import { generate, type GenerateOptions } from '../../../src/language/zebra/generate.js';
import { hintFor } from '../../../src/play/zebra/hint.js';
import { litCells, type Lights } from '../../../src/language/zebra/hints/lights.js';
import type { Puzzle } from '../../../src/core/zebra/puzzle.js';
import { valuesOf } from '../../../src/core/zebra/cell.js';
import { ValueLabels } from '../../../src/core/zebra/value-labels.js';
import { findAll, findNamed, nameOf } from '../../support/dom.js';
import { frame } from '../../support/input.js';
import { cell, cells, markOf, mount } from './game.js';
import { pressHint, sentenceOf } from './press-hint.js';
import { slowIt } from '../../support/slow-it.js';

const SPACE = {
  topic: 'space',
  houses: 4,
  categories: 4,
  difficulty: 'expert',
  seed: '31vs1qor',
} as const;

const LIT = /\b(lit|because|move|wrong)\b/;

async function onPhone(options: GenerateOptions) {
  await setViewport({ width: 390, height: 664 });
  const puzzle = generate(options);
  const game = await mount(
    `<zebra-puzzle lang="${options.lang ?? 'en'}" style="margin: 0 8px"></zebra-puzzle>`,
    { puzzle },
  );
  findAll(game, '.frame')[0].scrollIntoView({ block: 'end' });
  return { game, puzzle };
}

/** Whole, in the viewport, and under nothing. */
function isInSight(element: Element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const root = element.getRootNode() as ShadowRoot;
  const inset = Math.min(8, (bottom - top) / 3);
  return (
    element.scrollHeight <= element.clientHeight + 4 &&
    [left + inset, right - inset].every((x) =>
      [top + inset, bottom - inset].every((y) => element.contains(root.elementFromPoint(x, y))),
    )
  );
}

/** The sentence, the clue and the first of the lit cells are in sight, in a block of full size. */
function expectShown(game: Element, puzzle: Puzzle, { text, lights }: Beat<Lights>) {
  const labels = new ValueLabels(puzzle);
  expect(sentenceOf(game)).to.equal(text);
  expect(isInSight(findAll(game, '[part=advice] p')[0]), text).to.be.true;
  const [clue] = lights.clues ?? [];
  if (clue !== undefined) expect(isInSight(findAll(game, '[part=clue]')[clue]), text).to.be.true;
  const [first] = litCells(lights);
  if (first === undefined) return;
  if (findNamed(game, /^(Grid|Grade)$/)) {
    const lit = findAll(game, '[part=room]:has(.named, .lit, .because, .move, .wrong)');
    expect(lit.length > 0 && lit.every(isInSight), text).to.be.true;
    for (const [house, value] of litCells(lights).map(valuesOf)) {
      if (house >= labels.size) continue;
      const name = `${labels.name(house)}, ${labels.categoryName(labels.categoryOf(value))}:`;
      const room = lit.find((each) => nameOf(each).startsWith(name))!;
      expect(findAll(room, '.option')[value % labels.size].className, text).to.match(LIT);
    }
  } else {
    const element = cell(game, labels.cellName(first));
    expect(LIT.test(element.className) && isInSight(element), text).to.be.true;
    expect(cells(game), text).to.have.length(labels.size ** 2);
    const inMap = findAll(game, '.lit-cells').flatMap((path) => path.getAttribute('d')!.split('z'));
    expect(inMap.filter(Boolean), text).to.have.length(litCells(lights).length);
  }
}

/** Takes hints, without their reasons, until one is of this technique. */
async function skipTo(game: Element, technique: string) {
  for (await pressHint(game); !findAll(game, '[part=advice]')[0].textContent.includes(technique);) {
    await pressHint(game, 'Skip to the move');
    await pressHint(game);
  }
}

describe('zebra hints on a phone', function () {
  this.timeout(120_000);

  for (const options of [
    SPACE,
    { ...SPACE, topic: 'street', lang: 'pt', houses: 5, categories: 3, seed: 3 } as const,
  ]) {
    slowIt(
      `win an expert game with each sentence, its clue and its lights in sight (${options.topic})`,
      async () => {
        const { game, puzzle } = await onPhone(options);
        const moves: Move[] = [];
        while (!game.progress.solved) {
          const hint = finish(hintFor(puzzle, boardAfter(moves).marks, game.lang))!;
          for (const beat of [...hint.beats, hint.result]) {
            await pressHint(game);
            await frame();
            if (!game.progress.solved) expectShown(game, puzzle, beat);
          }
          moves.push(hint.move);
        }
        expect(game.progress).to.include({ hints: moves.length, moves: moves.length });
      },
    );
  }

  it('play a guess out in ghost marks, and rub them out', async () => {
    const { game } = await onPhone(SPACE);
    await setViewport({ width: 760, height: 900 });
    await skipTo(game, 'What if?');
    while (!sentenceOf(game).startsWith('Suppose')) await pressHint(game);
    expect(sentenceOf(game)).to.equal('Suppose Wanda launches in 2074.');
    expect(markOf(game, 'Year 2074, Name Wanda')).to.equal('supposed true');
    while (!sentenceOf(game).includes('Both cannot be true')) await pressHint(game);
    expect(markOf(game, 'Year 2071, Name Zeca')).to.equal('supposed true');
    expect(await pressHint(game)).to.include('our guess was wrong');
    expect(markOf(game, 'Year 2071, Name Zeca')).to.equal('blank');
    expect(markOf(game, 'Year 2074, Name Wanda')).to.equal('supposed false');
  });
});
