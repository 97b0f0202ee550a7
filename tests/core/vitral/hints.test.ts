import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { provideWords } from '../../../src/language/registry.js';
import { Random } from '../../../src/core/shared/random.js';
import { finish } from '../../../src/core/shared/work.js';
import { dieOf } from '../../../src/core/vitral/die.js';
import { movesFor, positionAfter } from '../../../src/core/vitral/game.js';
import { beatsOf } from '../../../src/language/vitral/hints/beats.js';
import { firstCandidates } from '../../../src/core/vitral/proof/candidates.js';
import { adviceFor } from '../../../src/play/vitral/hint.js';
import type { HintLights } from '../../../src/language/vitral/hints/lights.js';
import { Narrator } from '../../../src/language/vitral/hints/narrator.js';
import type { Proof } from '../../../src/core/vitral/proof/proof.js';
import { prove } from '../../../src/core/vitral/proof/prove.js';
import { chapters, deduce, generate, judge, type Level } from '../../../src/define/vitral.js';
import { vitral as german } from '../../../src/language/de/vitral.js';
import { vitral as english } from '../../../src/language/en/vitral.js';
import { vitralHints } from '../../../src/language/en/vitral-hints.js';
import { vitral as spanish } from '../../../src/language/es/vitral.js';
import { vitral as portuguese } from '../../../src/language/pt/vitral.js';
import { SEEDED, smallLevel } from './arbitrary.js';
import { bruteForce } from './brute-force.js';
import { CODES, faultIn } from './check-proof.js';

type Cells = (string | null)[];

const asDice = (board: Cells) => board.map((code) => (code ? dieOf(code) : null));
const generated = Array.from({ length: 100 }, (_, seed) =>
  generate({ seed, difficulty: DIFFICULTIES[seed % 4] }),
);

/** The hint's proof, once it has passed the checker and its beats have been read over. */
function checkedProof(level: Level, board: Cells, goal: 'move' | 'dead-end') {
  const where = `${level.id} ${board.join()}`;
  const proof = finish(prove(level, asDice(board), goal));
  assert.ok(proof, where);
  assert.equal(faultIn(level, board, proof), undefined, where);
  const first = firstCandidates(level.dice, asDice(board));
  for (const words of [{ ...english, ...vitralHints }, portuguese, spanish, german]) {
    for (const { text, lights } of beatsOf(proof, first, new Narrator(level, first.tray, words))) {
      assert.ok(text.split(' ').length <= 25, text);
      assert.doesNotMatch(text, /undefined|NaN| {2}| [.,]/, where);
      assert.ok(lights.cells?.length || lights.from?.length || lights.tray, text);
      const shown = Object.values(lights.letters ?? {});
      for (const letter of text.match(/(?<=[\p{L},] )[A-Z](?!\p{L})/gu) ?? [])
        assert.ok(shown.includes(letter), text);
      assert.ok(agree(text, lights), `${where}: ${text}`);
      assert.ok(isTriedAsGhost(text, lights), `${where}: ${text}`);
      if (goal === 'dead-end') assert.doesNotMatch(text, /So .*\b(must|cannot)\b(?! go there)/);
    }
  }
  return proof;
}

/** Whether an English "So …" is true of what the same beat leaves in its cells. */
function agree(text: string, { cells = [], candidates = {}, crossed = [] }: HintLights) {
  const [, color, pips] = /So (?:the|no) (\w+) (\d) \w+(?: not)? go/.exec(text) ?? [];
  const [, verb, claim] = /So .*?(cannot|could not|must|would have to) be (.*)\.$/.exec(text) ?? [];
  const fits = (die: string) => {
    if (color) return die !== color[0].toUpperCase() + pips;
    if (!claim) return true;
    const [side, bound] = claim.split(' ');
    if (side === 'below') return die[1] >= bound;
    if (side === 'above') return die[1] <= bound;
    const marks = claim.split(/,? /).filter((word) => word !== 'a' && word !== 'or');
    const isListed = marks.some((mark) => die.includes(mark[0].toUpperCase()));
    return isListed !== verb.includes('not');
  };
  return cells.every((cell) => {
    if (!(cell in candidates)) return !claim && (!color || crossed.includes(cell));
    const { dice, struck } = candidates[cell];
    return CODES.filter((_, die) => ((dice & ~struck) >> die) & 1).every(fits);
  });
}

/** Whether the die of an English "If … went in A" is shown there as a ghost. */
function isTriedAsGhost(text: string, { cells = [], ghosts = {}, candidates = {} }: HintLights) {
  const [, color, pips] = /^If \w+ (\w)\w+ (\d) went in [A-Z], (?![A-Z]\b)/.exec(text) ?? [];
  const [cell] = cells;
  return !color || (CODES[ghosts[cell]] === color.toUpperCase() + pips && !(cell in candidates));
}

function placementOf({ conclusion }: Proof) {
  assert.ok(conclusion.type === 'only-die' || conclusion.type === 'only-cells');
  return [
    'cell' in conclusion ? conclusion.cell : conclusion.cells[0],
    CODES[conclusion.die],
  ] as const;
}

function advise(level: Level, board: Cells, lang = 'en') {
  const placed = asDice(board).flatMap((die, cell) => (die === null ? [] : [{ cell, die }]));
  const position = positionAfter(level, movesFor(level, placed));
  const advice = finish(adviceFor(level, position, level.solution?.map(dieOf), lang));
  return { ...advice, texts: advice.beats.map(({ text }) => text) };
}

test('every hint from the empty window to the win follows from what it cites, with none spare', () => {
  for (const level of [...chapters, ...generated]) {
    const board: Cells = level.dice.map(() => null);
    while (board.includes(null)) {
      const [cell, die] = placementOf(checkedProof(level, board, 'move'));
      board[cell] = die;
    }
    assert.deepEqual(board, level.solution);
  }
});

test('so does a hint on random right dice', () => {
  for (const level of [...chapters, ...generated]) {
    const random = new Random(level.id);
    for (const share of [2, 4]) {
      const board = level.solution!.map((die) => (random.below(share) === 0 ? die : null));
      if (!board.includes(null)) continue;
      const [cell, die] = placementOf(checkedProof(level, board, 'move'));
      assert.equal(die, level.solution![cell]);
    }
  }
});

test('a wrong die that breaks no rule is led to a dead end that the checker accepts', () => {
  let count = 0;
  for (const level of [...chapters, ...generated]) {
    const random = new Random(level.id);
    const [from, to, ...rest] = random.shuffled([...level.dice.keys()]);
    const board: Cells = level.dice.map(() => null);
    for (const cell of rest.slice(random.below(rest.length))) board[cell] = level.solution![cell];
    board[to] = level.solution![from];
    const isBroken = judge(level, board).some(({ state }) => state === 'broken');
    if (isBroken || board[to] === level.solution![to]) continue;
    assert.match(checkedProof(level, board, 'dead-end').conclusion.type, /^no-/);
    count++;
  }
  assert.ok(count > 20);
});

test('any small level has a checked hint wherever `deduce` has a step', () => {
  const property = fc.property(smallLevel, (level) => {
    if (bruteForce(level, 1).length === 0 || deduce(level).steps.length === 0) return;
    checkedProof(
      level,
      level.dice.map(() => null),
      'move',
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 600 });
});

test('the checker refuses a proof with a step too few, too many or false', () => {
  const [level, board] = [chapters[12], Array<null>(20).fill(null)];
  const { steps, conclusion } = checkedProof(level, board, 'move');
  const fault = (others: Proof['steps']) => faultIn(level, board, { steps: others, conclusion })!;
  assert.match(fault(steps.toSpliced(1, 1)), /does not follow/);
  assert.match(fault(steps.slice(0, -1)), /not reached/);
  assert.match(fault([steps[0], ...steps]), /spare/);
  assert.match(fault(steps.map((step) => ({ ...step, rule: 2 }))), /does not follow/);
});

const SUM: Level = {
  id: 'sum',
  title: '',
  rows: 2,
  cols: 3,
  dice: ['R1', 'R1', 'R1', 'G2', 'G2', 'B3'],
  solution: ['R1', 'R1', 'R1', 'G2', 'G2', 'B3'],
  rules: [{ type: 'sum', line: 'row', index: 0, value: 3 }],
};

test('says what is short, and counts like dice, in each language', () => {
  provideWords('pt', { vitral: portuguese });
  const { title, texts } = advise(SUM, []);
  assert.equal(title, 'Add it up');
  assert.deepEqual(texts.slice(1), [
    'Row 1 needs 3 from three dice, and B and C make at least 2. So A must be a 1.',
    'Only red 1s are left for A, so one goes there.',
  ]);
  assert.match(advise(SUM, [], 'pt-BR').texts[1], /^A linha 1 precisa somar 3 com três dados/);
});

test('places every copy of a die at once, where the proof finds a cell for each', () => {
  const rules = [{ type: 'value-none', line: 'row', index: 1, value: 1 }] as const;
  const { texts, offer } = advise({ ...SUM, rules }, []);
  assert.deepEqual(texts.slice(1), [
    'Row 2 allows no 1s. So no red 1 can go in the lit cells.',
    'Only A, B and C are left for the three red 1s, so each takes one.',
  ]);
  assert.deepEqual(
    offer?.actions,
    [0, 1, 2].map((to) => ({ type: 'move', move: { piece: to, to } })),
  );
});

test('puts a broken rule first, then a die that leads nowhere', () => {
  const broken = advise(SUM, ['G2', 'G2']);
  assert.equal(broken.title, 'Broken rule');
  const deadEnd = advise(SUM, ['R1', null, null, 'R1']);
  assert.equal(deadEnd.title, 'Dead end');
  assert.deepEqual(deadEnd.offer?.actions, [{ type: 'move', move: { piece: 1, to: null } }]);
});

test('admits it when nothing is forced, and accepts a solution other than the known one', () => {
  assert.equal(advise(SUM, ['R1', 'R1', 'R1']).title, 'Try one');
  assert.equal(advise(SUM, ['R1', 'R1', 'R1', 'B3']).title, 'Only one die fits');
});
