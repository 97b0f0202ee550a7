import { vitralHints } from '../../language/en/vitral-hints.js';
import { adviceFrom, remark, type Advice } from '../shared/advice.js';
import type { Hint } from '../../language/hint.js';
import { wordsIn } from '../../language/registry.js';
import type { Work } from '../../core/shared/work.js';
import { cellsOf, deadEndsIn, forcedIn, type Forced } from '../../core/vitral/candidate-board.js';
import { dieOf, type Board, type Die } from '../../core/vitral/die.js';
import type { DieMove, Position } from '../../core/vitral/game.js';
import type { Setup } from '../../core/vitral/level.js';
import { easiestProof, type Proof } from '../../core/vitral/proof.js';
import { EFFORT, type Reason } from '../../core/vitral/reason.js';
import { completion } from '../../core/vitral/solve.js';
import { moveBeats, wrongDieBeats } from '../../language/vitral/hints/beats.js';
import type { HintBeat, HintLights } from '../../language/vitral/hints/lights.js';
import { Narrator } from '../../language/vitral/hints/narrator.js';
import type { Technique } from '../../language/vitral/hints/words.js';
import { faultSentence, ruleSentence, vitralWords } from '../../language/vitral/wording.js';

type VitralHint = Hint<DieMove, HintLights>;

const TECHNIQUES: Partial<Record<Reason['type'], Technique>> = {
  'sum-most': 'sum',
  'sum-least': 'sum',
  'sum-gap': 'sum',
  order: 'order',
  'count-full': 'count',
  'count-short': 'count',
  'same-color': 'one-color',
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
  const tray = level.dice.filter((_, piece) => position.places[piece] === null).map(dieOf);
  const say = new Narrator(level, tray, { ...vitralWords(lang), hints });
  const hint = brokenRule(position, known, say) ?? (yield* nextHint(position, known, say));
  if (!hint) return remark('hint', hints.none, {});
  return { ...adviceFrom(hint), tone: hint.move.to === null ? 'bad' : 'hint' };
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
  const cell = cells.find((one) => position.board[one] !== known?.[one]) ?? cells[0];
  const die = say.die(dieIn(cell, position, say));
  const lights = { rules: [rule], cells, isClash: true };
  const how = faultSentence(level.rules[rule], level, position.board, words);
  const beats = [
    say.beat(`${words.hints.breaks(die, say.letter(cell))} ${how}`, lights),
    say.beat(
      `${ruleSentence(level.rules[rule], level.cols, words)}. ${words.hints.takeBack(die, say.letter(cell))}`,
      { ...lights, cells: [cell] },
    ),
  ];
  return takingBack('broken', beats, cell, position, say);
}

function* nextHint(
  position: Position,
  known: Board | undefined,
  say: Narrator,
): Work<VitralHint | undefined> {
  const { level, words } = say;
  const { board } = position;
  // A level may have several solutions, so to differ from the known one is not yet to be wrong.
  const strays = [...board.keys()].filter(
    (cell) => board[cell] !== null && board[cell] !== known?.[cell],
  );
  const solution = strays.length === 0 && known ? known : yield* completion(level, board);
  if (solution === 'none') return yield* wrongDie(strays, position, say);

  const proof = yield* easiestProof(level, board, forcedIn);
  if (proof) {
    const { conclusion } = proof;
    const beats = moveBeats(proof, say);
    return placing(techniqueOf(proof), beats, [cellsOf(conclusion), conclusion.die], position, say);
  }
  const cell = board.indexOf(null);
  const die = solution === 'undecided' ? null : (solution[cell] ?? null);
  if (die === null) return undefined;
  const lights = { cells: [cell], ghosts: { [cell]: die }, sought: die };
  const beat = say.beat(words.hints.guess(say.die(die), say.letter(cell)), lights);
  return placing('guess', [beat], [[cell], die], position, say);
}

/** The first of the `strays` with which, and with those before it, the window cannot be finished. */
function* wrongDie(
  strays: readonly number[],
  position: Position,
  say: Narrator,
): Work<VitralHint | undefined> {
  const { board } = position;
  const proof = yield* easiestProof(say.level, board, deadEndsIn);
  const cited = strays.filter((cell) => proof?.steps.some(({ from }) => from.includes(cell)));
  const suspects = [...new Set([...cited, ...strays])];
  for (const [at, cell] of suspects.entries()) {
    const later = suspects.slice(at + 1);
    const kept = board.map((die, other) => (later.includes(other) ? null : die));
    if (later.length > 0 && (yield* completion(say.level, kept)) !== 'none') continue;
    // A dead end that may be another stray's doing would not explain this one.
    const isOwn = strays.length === 1 || String(cited) === String(cell);
    const beats = wrongDieBeats(cell, dieIn(cell, position, say), isOwn ? proof : undefined, say);
    return takingBack('wrong-die', beats, cell, position, say);
  }
  return undefined;
}

/** A hint is named after its hardest step. */
function techniqueOf({ steps, conclusion }: Proof<Forced>): Technique {
  const types = steps.map(({ reason }) => reason.type).sort((a, b) => EFFORT[b] - EFFORT[a]);
  return types.map((type) => TECHNIQUES[type]).find(Boolean) ?? conclusion.type;
}

function dieIn(cell: number, { places }: Position, { level }: Narrator): Die {
  return dieOf(level.dice[places.indexOf(cell)]);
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
  position: Position,
  say: Narrator,
): VitralHint {
  const { hints } = say.words;
  return {
    technique: hints.techniques[technique],
    beats,
    move: { piece: position.places.indexOf(cell), to: null },
    result: { text: hints.takenBack(say.die(dieIn(cell, position, say))), lights: {} },
  };
}
