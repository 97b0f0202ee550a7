import { vitralHints } from '../../language/en/vitral-hints.js';
import { adviceFrom, remark, type Advice } from '../shared/advice.js';
import type { Hint } from '../../language/hint.js';
import { wordsIn } from '../../language/registry.js';
import type { Work } from '../../core/shared/work.js';
import { dieOf, type Board, type Die } from '../../core/vitral/die.js';
import type { DieMove, Position } from '../../core/vitral/game.js';
import type { Setup } from '../../core/vitral/level.js';
import { completion } from '../../core/vitral/solve.js';
import { ruleSentence, vitralWords } from '../../language/vitral/wording.js';
import { beatsOf } from '../../language/vitral/hints/beats.js';
import { firstCandidates } from '../../core/vitral/proof/candidates.js';
import type { HintBeat, HintLights } from '../../language/vitral/hints/lights.js';
import { Narrator } from '../../language/vitral/hints/narrator.js';
import { EFFORT, type Proof, type Reason } from '../../core/vitral/proof/proof.js';
import { prove } from '../../core/vitral/proof/prove.js';
import type { Technique } from '../../language/vitral/hints/words.js';

type VitralHint = Hint<DieMove, HintLights>;

const TECHNIQUES: Partial<Record<Reason['type'], Technique>> = {
  'sum-most': 'sum',
  'sum-least': 'sum',
  'sum-gap': 'sum',
  'order-least': 'order',
  'order-most': 'order',
  'count-full': 'count',
  'count-short': 'count',
  'same-color': 'one-color',
  'too-few': 'one-color',
  reserved: 'reserved',
  'left-over': 'reserved',
};

/** What to do next on the player's board, and why. `known` is a solution, if one is known. */
export function* adviceFor(
  level: Setup,
  position: Position,
  known: Board | undefined,
  lang: string,
): Work<Advice<DieMove, HintLights>> {
  const { hints } = wordsIn('vitral', vitralHints, lang);
  const { tray } = firstCandidates(level.dice, position.board);
  const say = new Narrator(level, tray, { ...vitralWords(lang), hints });
  const hint = brokenRule(position, known, say) ?? (yield* nextHint(position, known, say));
  return hint ? adviceFrom(hint) : remark('hint', hints.none, {});
}

function brokenRule(
  position: Position,
  known: Board | undefined,
  say: Narrator,
): VitralHint | undefined {
  const rule = position.judgements.findIndex(({ state }) => state === 'broken');
  if (rule < 0) return undefined;
  const { level, words } = say;
  const { cells } = position.judgements[rule];
  const text = words.hints.broken(ruleSentence(level.rules[rule], level.cols, words));
  const beat = say.beat(text, { rules: [rule], cells, isClash: true });
  const cell = cells.find((one) => position.board[one] !== known?.[one]) ?? cells[0];
  return takingBack('broken', [beat], cell, position, say);
}

function* nextHint(
  position: Position,
  known: Board | undefined,
  say: Narrator,
): Work<VitralHint | undefined> {
  const { level, words } = say;
  const { board } = position;
  const first = firstCandidates(level.dice, board);
  // A level may have several solutions, so to differ from the known one is not yet to be wrong.
  const strays = [...board.keys()].filter(
    (cell) => (board[cell] ?? known?.[cell]) !== known?.[cell],
  );
  const solution = strays.length === 0 && known ? known : yield* completion(level, board);
  if (solution === 'none') {
    if (strays.length === 0) return undefined;
    const proof = yield* prove(level, board, 'dead-end');
    const beats = proof ? beatsOf(proof, first, say) : [say.beat(words.hints.deadEndBySearch, {})];
    const cited = proof?.steps.flatMap(({ strikes }) => strikes.flatMap(({ from }) => from));
    const cell = strays.find((one) => cited?.includes(one)) ?? strays[0];
    return takingBack('dead-end', beats, cell, position, say);
  }

  const proof = yield* prove(level, board, 'move');
  if (proof && 'die' in proof.conclusion) {
    const { conclusion } = proof;
    const cells = 'cell' in conclusion ? [conclusion.cell] : conclusion.cells;
    const beats = beatsOf(proof, first, say);
    return placing(techniqueOf(proof), beats, [cells, conclusion.die], position, say);
  }
  const cell = board.indexOf(null);
  const die = solution === 'undecided' ? null : (solution[cell] ?? null);
  if (die === null) return undefined;
  const lights = { cells: [cell], ghosts: { [cell]: die }, sought: die };
  const beat = say.beat(words.hints.guess(say.die(die), say.letter(cell)), lights);
  return placing('guess', [beat], [[cell], die], position, say);
}

/** A hint is named after its hardest step. */
function techniqueOf({ steps, conclusion }: Proof): Technique {
  const types = steps.map(({ reason }) => reason.type).sort((a, b) => EFFORT[b] - EFFORT[a]);
  const named = types.map((type) => TECHNIQUES[type]).find(Boolean);
  return named ?? ('cell' in conclusion ? 'only-die' : 'only-cells');
}

function placing(
  technique: Technique,
  beats: readonly HintBeat[],
  [cells, die]: readonly [readonly number[], Die],
  { places }: Position,
  say: Narrator,
): VitralHint {
  const { hints } = say.words;
  const { dice } = say.level;
  const pieces = [...dice.keys()].filter((i) => places[i] === null && dieOf(dice[i]) === die);
  const [move, ...moreMoves] = cells.map((to, i) => ({ piece: pieces[i], to }));
  const text =
    cells.length > 1
      ? hints.placedAll(say.die(die))
      : hints.placed(say.die(die), say.place(cells[0]));
  return {
    technique: hints.techniques[technique],
    beats,
    move,
    moreMoves,
    result: { text, lights: { cells } },
  };
}

function takingBack(
  technique: Technique,
  beats: readonly HintBeat[],
  cell: number,
  { places }: Position,
  say: Narrator,
): VitralHint {
  const { hints } = say.words;
  const piece = places.indexOf(cell);
  const die = say.die(dieOf(say.level.dice[piece]));
  return {
    technique: hints.techniques[technique],
    beats: [...beats, say.beat(hints.takeBack(die, say.letter(cell)), { cells: [cell] })],
    move: { piece, to: null },
    result: { text: hints.takenBack(die), lights: {} },
  };
}
