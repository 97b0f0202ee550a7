// A proof as beats: a nudge, all that can be seen, each step that looks ahead, and the conclusion.
// The words and the lights of each beat are made from the same steps.
import {
  cellsFor,
  cellsOf,
  type BoardState,
  type Conclusion,
  type DeadEnd,
  type Forced,
} from '../../../core/vitral/candidate-board.js';
import {
  diceIn,
  diceWith,
  firstDie,
  marksOf,
  type Die,
  type DieSet,
} from '../../../core/vitral/die.js';
import { after, type Proof, type ProofStep } from '../../../core/vitral/proof.js';
import { unionOf } from '../../../core/vitral/reason.js';
import type { HintBeat, HintLights } from './lights.js';
import type { Narrator } from './narrator.js';
import type { HintWords, Outcome, ReasonAhead, StepTerms } from './words.js';

/** A wrong die is not explained at more length than this, and steps are joined to keep to it. */
const MOST_BEATS = 8;
/** The first beat, the one for what can be seen, and the last leave room for these. */
const MOST_AHEAD = MOST_BEATS - 3;
/** This much fits three lines on a phone. */
const MOST_CHARACTERS = 120;
const MOST_WORDS = 25;
/** More cells or marks than this are shown, and not listed. */
const MOST_NAMED = 3;
const AS_SHOWN: Outcome = { type: 'as-shown' };

export function moveBeats(proof: Proof<Forced>, say: Narrator): HintBeat[] {
  const { hints } = say.words;
  const { start, steps, conclusion } = proof;
  const cells = cellsOf(conclusion);
  const die = say.die(conclusion.die);
  const tray = { dice: 1 << conclusion.die, struck: 0 };
  const deciding = steps.filter((step) => step.reach).at(-1)?.group;
  const line = deciding?.kind.scope === 'neighbours' ? undefined : deciding && say.line(deciding);
  const rules = deciding && line ? [deciding.rule] : [];
  if (conclusion.type === 'only-die') say.goal = conclusion.cell;
  const nudge =
    conclusion.type === 'only-die'
      ? say.beat(hints.findDie(say.letter(conclusion.cell), line), { cells, rules })
      : say.beat(hints.findCell(die, line), { sought: conclusion.die, tray, rules });
  const reasons = reasonBeats(proof, say);
  const letters = cells.map(say.letter).sort();
  const onlyDie = steps.length > 0 ? hints.onlyDie : hints.lastInTray;
  const text = 'cell' in conclusion ? onlyDie(die, letters[0]) : hints.onlyCells(die, letters);
  const ghosts = Object.fromEntries(cells.map((cell) => [cell, conclusion.die]));
  const lights = { ...crosses(conclusion, after(steps, start)), cells, tray, ghosts };
  return [nudge, ...reasons, say.beat(text, { ...lights, sought: conclusion.die })];
}

/** Names the wrong die in `cell` at once. The proof of a dead end is told if it is short. */
export function wrongDieBeats(
  cell: number,
  die: Die,
  proof: Proof<DeadEnd> | undefined,
  say: Narrator,
): HintBeat[] {
  const { hints } = say.words;
  say.goal = cell;
  const named = hints.wrongDie(say.die(die), say.letter(cell));
  const takeBack = hints.takeBack(say.die(die), say.letter(cell));
  const clash = { cells: [cell], isClash: true };
  if (!proof || runsAhead(proof).length > MOST_AHEAD)
    return [say.beat(named, clash), say.beat(`${hints.deadEndBySearch} ${takeBack}`, clash)];

  const { start, steps, conclusion } = proof;
  const beats = [say.beat(`${named} ${hints.findTrouble}`, clash), ...reasonBeats(proof, say)];
  const [end, lights]: [string, HintLights] =
    conclusion.type === 'no-die'
      ? [
          hints.noDie(say.letter(conclusion.cell)),
          { cells: [cell, conclusion.cell], crossed: [conclusion.cell] },
        ]
      : [
          hints.noCell(say.die(conclusion.die)),
          {
            ...crosses(conclusion, after(steps, start)),
            tray: { dice: 1 << conclusion.die, struck: 0 },
          },
        ];
  return [...beats, say.beat(`${end} ${takeBack}`, { ...clash, ...lights })];
}

function reasonBeats(proof: Proof, say: Narrator): HintBeat[] {
  const { start, steps, conclusion } = proof;
  const seen = steps.filter((step) => !step.reach);
  const beats = seen.length > 0 ? [seenBeat(seen, proof, say)] : [];
  let state = after(seen, start);
  for (const run of runsAhead(proof)) {
    beats.push(aheadBeat(run, conclusion, state, say));
    state = after(run, state);
  }
  return beats;
}

/** The steps that look ahead, a beat's worth at a time. A long proof gives each line one beat. */
function runsAhead({ steps }: Proof): ProofStep[][] {
  const runsBy = (isJoined: (a: ProofStep, b: ProofStep) => boolean): ProofStep[][] =>
    steps
      .filter((step) => step.reach)
      .reduce<ProofStep[][]>((runs, step) => {
        const last = runs.at(-1);
        const joins = last?.[0].group === step.group && isJoined(last[0], step);
        return joins ? [...runs.slice(0, -1), [...last, step]] : [...runs, [step]];
      }, []);
  const runs = runsBy(haveOneReason);
  return runs.length > MOST_AHEAD ? runsBy(() => true) : runs;
}

/** Two reasons name no other cell, so they read the same for every cell of a line. */
function haveOneReason(a: ProofStep, b: ProofStep): boolean {
  const gist = ({ reason, from }: ProofStep): string =>
    JSON.stringify([reason, reason.type === 'order' || reason.type === 'left-over' || from]);
  return gist(a) === gist(b);
}

function seenBeat(seen: readonly ProofStep[], proof: Proof, say: Narrator): HintBeat {
  const { hints } = say.words;
  const { start, steps, conclusion } = proof;
  const now = after(seen, start);
  const cells = distinct(seen.map(({ cell }) => cell));
  const shown = distinct(
    seen.filter((step) => !isAboutDie(step, conclusion)).map(({ cell }) => cell),
  );
  const [only] = cells.length === 1 ? shown : [];
  const sought = 'cells' in conclusion && shown.length === 0 ? conclusion.die : undefined;
  const left =
    sought === undefined
      ? hints.seeWhatIsLeft(only === undefined ? undefined : say.letter(only))
      : hints.seeCrosses(say.die(sought));
  const clauses = distinct(seen.map(({ group }) => group)).map((group) => {
    const from = seen.flatMap((step) => (step.group === group ? step.from : []));
    return hints.seen(say.rule(group, from, start.board));
  });
  // A cell with many dice left lists the trait that the next step on it reads.
  const candidates = shown.map((cell) => {
    const next = steps.find((step) => step.reach && step.group.cells.includes(cell));
    return [
      cell,
      { dice: now.candidates[cell], struck: 0, trait: next?.group.kind.trait },
    ] as const;
  });
  // One cell's dice are shown in the tray, and left for the player to find.
  const isInTray = only !== undefined && seen.length === steps.length;
  const had = sought === undefined ? unionOf(cells, start.candidates) : 1 << sought;
  return say.beat(seenText(distinct(clauses), left, hints), {
    ...crosses(conclusion, now),
    rules: distinct(seen.map(({ group }) => group.rule)),
    cells,
    from: distinct(seen.flatMap(({ from }) => from)),
    candidates: Object.fromEntries(isInTray ? [] : candidates),
    tray: { dice: had, struck: only === undefined ? 0 : had & ~now.candidates[only] },
  });
}

/** As many of the clauses as fit in a beat. `left` says what follows, if there is room for it. */
function seenText(clauses: readonly string[], left: string, hints: HintWords): string {
  const texts = clauses.flatMap((_, cut) => {
    const told = cut === 0 ? clauses : [...clauses.slice(0, -cut), hints.moreSeen];
    return [`${hints.allSeen(told)} ${left}`, hints.allSeen(told)];
  });
  return texts.find(fitsInBeat) ?? texts[texts.length - 1];
}

/** Steps within one group of cells: why, and what follows. */
function aheadBeat(
  run: readonly ProofStep[],
  conclusion: Conclusion,
  before: BoardState,
  say: Narrator,
): HintBeat {
  const { hints } = say.words;
  const [first] = run;
  const { group } = first;
  const { trait } = group.kind;
  const isAlike = run.every((step) => haveOneReason(first, step));
  const reason: ReasonAhead =
    isAlike && first.reason.type !== 'seen' ? first.reason : { type: 'left-over' };
  const now = after(run, before);
  const dice = run.reduce((all, step) => all | step.dice, 0);
  const cells = distinct(run.map(({ cell }) => cell));
  const from = distinct(run.flatMap((step) => step.from)).filter((cell) => !cells.includes(cell));
  const open = from.filter((cell) => before.board[cell] === null);
  const named =
    reason.type === 'order' || reason.type === 'left-over' ? [] : 'needed' in reason ? open : from;
  const outcome = outcomeOf(run, before, say);
  const lost = marksOf(dice, trait);
  const isListed = 'marks' in outcome && lost.length <= MOST_NAMED;
  const terms: StepTerms = {
    ...say.rule(group, from, before.board),
    cells: cells.length > MOST_NAMED ? [] : cells.map(say.letter).sort(),
    cellCount: cells.length,
    from: named.map(say.letter).sort(),
    marks: say.marks('marks' in reason ? reason.marks : [], trait),
    struck: say.marks(reason.type !== 'left-over' || isListed ? lost : [], trait),
    die: outcome.type === 'not-this-die' ? outcome.die : undefined,
    isSupposed: conclusion.type === 'no-die' || conclusion.type === 'no-cell',
  };
  const why = hints.reason(reason, terms);
  const texts = [outcome, AS_SHOWN].map((one) => `${why} ${hints.outcome(one, terms)}`);
  const isCrossed = run.every((step) => isAboutDie(step, conclusion));
  const candidates = [...open, ...(isCrossed ? [] : cells)].map((cell) => {
    const had = before.candidates[cell];
    return [cell, { dice: had, struck: had & ~now.candidates[cell], trait }] as const;
  });
  const inPlay =
    (isCrossed ? dice : unionOf(cells, before.candidates)) | unionOf(open, before.candidates);
  return say.beat((reason.type !== 'left-over' && texts.find(fitsInBeat)) || why, {
    ...crosses(conclusion, now),
    rules: [group.rule],
    cells,
    from,
    candidates: Object.fromEntries(candidates),
    tray: { dice: inPlay, struck: isCrossed || cells.length > 1 ? 0 : dice },
  });
}

/** The shortest true way to say what some steps leave in each of their cells. */
function outcomeOf(run: readonly ProofStep[], before: BoardState, say: Narrator): Outcome {
  const { trait } = run[0].group.kind;
  const cells = run.map(({ cell }) => cell);
  const dice: DieSet = run.reduce((all, step) => all | step.dice, 0);
  const now = after(run, before).candidates;
  const left = unionOf(cells, now);
  const [kept, lost] = [marksOf(left, trait), marksOf(dice, trait)];
  if (left === 0 || diceWith(lost, trait) & left)
    return diceIn(dice).length === 1
      ? { type: 'not-this-die', die: say.die(firstDie(dice)) }
      : AS_SHOWN;
  return kept.length <= lost.length
    ? { type: 'must-be', marks: say.marks(kept, trait) }
    : { type: 'cannot-be', marks: say.marks(lost, trait) };
}

/** Whether a step only says where the die of the conclusion cannot go. */
function isAboutDie({ dice }: ProofStep, conclusion: Conclusion): boolean {
  return 'cells' in conclusion && dice === 1 << conclusion.die;
}

/** Where a cell is sought for a die, the cells that it has lost stay crossed from beat to beat. */
function crosses(conclusion: Conclusion, state: BoardState): HintLights {
  if (!('cells' in conclusion)) return {};
  const left = cellsFor(state, conclusion.die);
  const isLost = (cell: number): boolean => state.board[cell] === null && !left.includes(cell);
  return { sought: conclusion.die, crossed: [...state.board.keys()].filter(isLost) };
}

function fitsInBeat(text: string): boolean {
  return text.length <= MOST_CHARACTERS && text.split(' ').length <= MOST_WORDS;
}

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Set(items)];
}
