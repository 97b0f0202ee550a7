import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DIFFICULTIES } from '../../../src/core/shared/difficulty.js';
import { provideWords } from '../../../src/language/registry.js';
import { Random } from '../../../src/core/shared/random.js';
import { finish } from '../../../src/core/shared/work.js';
import { dieOf } from '../../../src/core/vitral/die.js';
import { movesFor, positionAfter } from '../../../src/core/vitral/game.js';
import {
  cellsOf,
  deadEndsIn,
  forcedIn,
  type Forced,
} from '../../../src/core/vitral/candidate-board.js';
import { easiestProof, type Proof } from '../../../src/core/vitral/proof.js';
import { moveBeats, wrongDieBeats } from '../../../src/language/vitral/hints/beats.js';
import type { HintBeat, HintLights } from '../../../src/language/vitral/hints/lights.js';
import { Narrator } from '../../../src/language/vitral/hints/narrator.js';
import { adviceFor } from '../../../src/play/vitral/hint.js';
import { chapters, deduce, generate, judge, type Level } from '../../../src/define/vitral.js';
import { vitral as german } from '../../../src/language/de/vitral.js';
import { vitral as english } from '../../../src/language/en/vitral.js';
import { vitralHints } from '../../../src/language/en/vitral-hints.js';
import { vitral as spanish } from '../../../src/language/es/vitral.js';
import { vitral as portuguese } from '../../../src/language/pt/vitral.js';
import { SEEDED, smallLevel } from './arbitrary.js';
import { bruteForce } from './brute-force.js';
import { CODES, faultIn } from './check-proof.js';
import { seeds, SLOW } from '../../support/thorough.js';

type Cells = (string | null)[];

const asDice = (board: Cells) => board.map((code) => (code ? dieOf(code) : null));
const generated = seeds(100).map((seed) => generate({ seed, difficulty: DIFFICULTIES[seed % 4] }));

/** The proof of the next move, once it has passed the checker and its beats have been read over. */
function checkedProof(level: Level, board: Cells) {
  const proof = finish(easiestProof(level, asDice(board), forcedIn));
  assert.ok(proof, `${level.id} ${board.join()}`);
  check(level, board, proof, (say) => moveBeats(proof, say));
  return proof;
}

function check(level: Level, board: Cells, proof: Proof, tell: (say: Narrator) => HintBeat[]) {
  const where = `${level.id} ${board.join()}`;
  assert.equal(faultIn(level, board, proof), undefined, where);
  const tray = proof.start.tray.flatMap((copies, die) => Array<number>(copies).fill(die));
  for (const words of [{ ...english, ...vitralHints }, portuguese, spanish, german]) {
    const beats = tell(new Narrator(level, tray, words));
    if (chapters.includes(level)) assert.ok(beats.length <= 8, where);
    for (const { text, lights } of beats) {
      assert.ok(text.split(' ').length <= 25, text);
      assert.doesNotMatch(text, /undefined|NaN| {2}| [.,]/, where);
      assert.ok(lights.cells?.length || lights.from?.length || lights.tray, text);
      const shown = Object.values(lights.letters ?? {});
      for (const letter of text.match(/(?<=[\p{L},] )[A-Z](?!\p{L})/gu) ?? [])
        assert.ok(shown.includes(letter), text);
      assert.ok(agree(text, lights), `${where}: ${text}`);
      if (proof.conclusion.type.startsWith('no-')) assert.doesNotMatch(text, /So .*(must|can’t)/);
    }
  }
}

/** Whether an English "So …" is true of what the same beat leaves in its cells. */
function agree(text: string, { cells = [], candidates = {}, crossed = [] }: HintLights) {
  const [, color, pips] = /(?:So|Then) (?:the|a) (\w+) (\d) \S+ go/.exec(text) ?? [];
  const [, verb, claim] =
    /(?:So|Then) .*?(can’t|couldn’t|must|would have to) be (.*)\.$/.exec(text) ?? [];
  const fits = (die: string) => {
    if (color) return die !== color[0].toUpperCase() + pips;
    if (!claim) return true;
    const marks = claim.split(/,? /).filter((word) => word !== 'a' && word !== 'or');
    const isListed = marks.some((mark) => die.includes(mark[0].toUpperCase()));
    return isListed !== verb.includes('’t');
  };
  return cells.every((cell) => {
    if (!(cell in candidates)) return (!claim && !color) || crossed.includes(cell);
    const { dice, struck } = candidates[cell];
    return CODES.filter((_, die) => ((dice & ~struck) >> die) & 1).every(fits);
  });
}

function placementOf({ conclusion }: Proof<Forced>) {
  return [cellsOf(conclusion)[0], CODES[conclusion.die]] as const;
}

function advise(level: Level, board: Cells, lang = 'en') {
  const placed = asDice(board).flatMap((die, cell) => (die === null ? [] : [{ cell, die }]));
  const position = positionAfter(level, movesFor(level, placed));
  const advice = finish(adviceFor(level, position, level.solution?.map(dieOf), lang));
  return { ...advice, position, texts: advice.beats.map(({ text }) => text) };
}

const isBroken = (level: Level, board: Cells) =>
  judge(level, board).some(({ state }) => state === 'broken');

/** The cells that "Do it" empties. It must do nothing else. */
function takenBack(level: Level, board: Cells) {
  const { offer, position } = advise(level, board);
  return offer!.actions.map((action) => {
    assert.ok(action.type === 'move' && action.move.to === null);
    return position.places[action.move.piece];
  });
}

test('every hint from the empty window to the win follows from what it cites, with none spare', () => {
  for (const level of [...chapters, ...generated]) {
    const board: Cells = level.dice.map(() => null);
    while (board.includes(null)) {
      const [cell, die] = placementOf(checkedProof(level, board));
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
      const [cell, die] = placementOf(checkedProof(level, board));
      assert.equal(die, level.solution![cell]);
    }
  }
});

test('a dead end that a wrong die leads to passes the checker', SLOW, () => {
  let count = 0;
  for (const level of [...chapters, ...generated]) {
    const random = new Random(level.id);
    const [from, to, ...rest] = random.shuffled([...level.dice.keys()]);
    const board: Cells = level.dice.map(() => null);
    for (const cell of rest.slice(random.below(rest.length))) board[cell] = level.solution![cell];
    const die = (board[to] = level.solution![from]);
    if (isBroken(level, board) || die === level.solution![to]) continue;
    assert.deepEqual(takenBack(level, board), [to]);
    const proof = finish(easiestProof(level, asDice(board), deadEndsIn));
    if (!proof) continue;
    check(level, board, proof, (say) => wrongDieBeats(to, dieOf(die), proof, say));
    count++;
  }
  assert.ok(count > 20);
});

test(
  'no hint of the campaign has more than eight beats, whichever right dice are placed',
  SLOW,
  () => {
    for (const level of chapters.slice(5)) {
      const random = new Random(level.id);
      for (let round = 0; round < 12; round++) {
        const board = level.solution!.map((die) => (random.below(2 + round) === 0 ? die : null));
        if (board.includes(null)) checkedProof(level, board);
      }
    }
  },
);

test('a wrong die is named in the first beat, and is the only one taken back', () => {
  const level = chapters[12];
  for (const die of new Set(level.dice)) {
    for (const cell of [0, 7, 19].filter((one) => level.solution![one] !== die)) {
      const board: Cells = level.dice.map((_, one) => (one === cell ? die : null));
      const { beats } = advise(level, board);
      assert.match(beats[0].text, new RegExp(`^The ${die[0].toLowerCase()}\\w+ ${die[1]} `));
      assert.deepEqual([beats[0].lights.cells, takenBack(level, board)], [[cell], [cell]]);
      assert.ok(beats.length <= 8);
    }
  }
  // Right dice that were placed after it stay.
  const board = level.solution!.map((die, cell) => (cell === 0 ? 'R6' : cell > 17 ? die : null));
  assert.deepEqual(takenBack(level, board), [0]);
});

test('with several solutions, the die that is named is one that cannot stay', () => {
  // Neither is where the known solution has it, and only the red 1 is in the way.
  assert.deepEqual(takenBack(SUM, [null, null, null, 'B3', null, 'R1']), [5]);
});

test('all that can be seen is one beat, after a nudge that does not give the move away', () => {
  const { texts, beats } = advise(
    chapters[10],
    chapters[10].solution!.with(4, null!).with(7, null!).with(12, null!).with(5, null!),
  );
  assert.equal(texts.length, 3);
  assert.match(texts[0], /\?/);
  assert.equal(beats[0].lights.ghosts, undefined);
  for (const level of chapters.slice(0, 3)) assert.equal(advise(level, []).beats.length, 3);
});

test('any small level has a checked hint wherever `deduce` has a step', () => {
  const property = fc.property(smallLevel, (level) => {
    if (bruteForce(level, 1).length === 0 || deduce(level).steps.length === 0) return;
    checkedProof(
      level,
      level.dice.map(() => null),
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 600 });
});

test('the checker refuses a proof with a step too few, too many or false', () => {
  const [level, board] = [chapters[12], Array<null>(20).fill(null)];
  const proof = checkedProof(level, board);
  const { steps } = proof;
  const fault = (others: Proof['steps']) => faultIn(level, board, { ...proof, steps: others })!;
  assert.match(fault(steps.toSpliced(0, 1)), /does not follow/);
  assert.match(fault(steps.slice(0, -1)), /not reached/);
  assert.match(fault([steps[0], ...steps]), /spare/);
  assert.match(
    fault(steps.map((step) => ({ ...step, group: { ...step.group, rule: 2 } }))),
    /does not follow/,
  );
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
    'Row 1 needs 3 in all, and B and C make at least 2. So A must be a 1.',
    'That leaves only red 1s for A, so one goes there.',
  ]);
  assert.match(advise(SUM, [], 'pt-BR').texts[1], /^A linha 1 precisa de 3, e B e C somam/);
});

test('places every copy of a die at once, where the proof finds a cell for each', () => {
  const rules = [{ type: 'value-none', line: 'row', index: 1, value: 1 }] as const;
  const { texts, offer } = advise({ ...SUM, rules }, []);
  assert.deepEqual(texts.slice(1), [
    'Row 2 allows no 1s. That keeps the three red 1s out of the crossed cells.',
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
  assert.equal(deadEnd.title, 'Wrong place');
  assert.deepEqual(deadEnd.offer?.actions, [{ type: 'move', move: { piece: 1, to: null } }]);
});

test('admits it when nothing is forced, and accepts a solution other than the known one', () => {
  assert.equal(advise(SUM, ['R1', 'R1', 'R1']).title, 'Try one');
  assert.equal(advise(SUM, ['R1', 'R1', 'R1', 'B3']).title, 'Only one die fits');
});
