// Proves a hint again from what it cites alone, by brute force. It shares no code with the engine.
import type { Conclusion } from '../../../src/core/vitral/candidate-board.js';
import type { Proof, ProofStep } from '../../../src/core/vitral/proof.js';
import type { Level } from '../../../src/define/vitral.js';
import { emptyCells, keeps, partsOf } from './brute-force.js';

type Cells = readonly (string | null)[];
type Choices = readonly (readonly string[])[];

/** A die's number in a proof is its index here. */
export const CODES = [...'RYGBP'].flatMap((color) => [...'123456'].map((pips) => color + pips));

const codesIn = (set: number) => CODES.filter((_, die) => (set >> die) & 1);
const countOf = (dice: readonly string[], code: string) =>
  dice.filter((die) => die === code).length;
const pips = (code: string) => Number(code[1]);

/** What is wrong with a proof: a step that does not follow, a conclusion not reached, or a spare. */
export function faultIn(level: Level, board: Cells, proof: Proof): string | undefined {
  const { steps, conclusion } = proof;
  const fails = (some: readonly ProofStep[]) => failureOf(level, board, some, conclusion);
  const fault = fails(steps);
  if (fault) return fault;
  const spare = steps.find((_, i) => !fails(steps.toSpliced(i, 1)));
  if (spare) return `spare strike ${JSON.stringify(spare)}`;
  for (const [i, step] of steps.entries()) {
    // A step on a sum, an order, one colour or the dice left over lights its line as a whole.
    const { type } = level.rules[step.group.rule];
    if (!/unique|differ|count/.test(type) || step.reason.type === 'left-over') continue;
    for (const cell of step.from.filter((one) => board[one] !== null)) {
      const fewer = { ...step, from: step.from.filter((one) => one !== cell) };
      if (!fails(steps.with(i, fewer))) return `spare die in ${cell}: ${JSON.stringify(step)}`;
    }
  }
  return undefined;
}

function failureOf(
  level: Level,
  board: Cells,
  steps: readonly ProofStep[],
  conclusion: Conclusion,
) {
  const tray = board.reduce<string[]>(
    (rest, die) => (die ? rest.toSpliced(rest.indexOf(die), 1) : rest),
    [...level.dice],
  );
  const choices = board.map((die) => (die ? [die] : [...new Set(tray)]));
  const after = (step: ProofStep, before: Choices) => {
    const { cell, dice } = step;
    return before.with(
      cell,
      before[cell].filter((die) => !codesIn(dice).includes(die)),
    );
  };
  const states = steps.reduce<Choices[]>(
    (all, step) => [...all, after(step, all.at(-1)!)],
    [choices],
  );
  if (!isReached(conclusion, board, tray, states.at(-1)!)) return 'the conclusion is not reached';
  const wrong = steps.find((step, i) => !follows(level, board, tray, states[i], step));
  return wrong && `does not follow: ${JSON.stringify(wrong)}`;
}

function isReached(conclusion: Conclusion, board: Cells, tray: string[], choices: Choices) {
  if (conclusion.type === 'no-die') return choices[conclusion.cell].length === 0;
  const die = CODES[conclusion.die];
  if (conclusion.type === 'only-die') return choices[conclusion.cell].join() === die;
  const cells = emptyCells(board).filter((cell) => choices[cell].includes(die));
  if (conclusion.type === 'no-cell') return cells.length < countOf(tray, die);
  return cells.join() === conclusion.cells.join() && cells.length === countOf(tray, die);
}

function follows(level: Level, board: Cells, tray: string[], choices: Choices, step: ProofStep) {
  const { reason, cell, dice, from } = step;
  const struck = choices[cell].filter((die) => codesIn(dice).includes(die));
  if (reason.type === 'seen' && from.some((one) => !board[one])) return false;

  const rule = level.rules[step.group.rule];
  const trait = (die: string) => (rule.type.includes('color') ? die[0] : die[1]);
  /** Each way to give these cells their marks. A cell that is not cited may hold any die at all. */
  function* fillings(
    cells: readonly number[],
    given: Choices,
    isOpen: (dice: string[]) => boolean,
  ) {
    const isKnown = (one: number) => one === cell || from.includes(one);
    const drawn = cells.filter((one) => !board[one] && isKnown(one));
    const options = cells.map((one) => (isKnown(one) ? given[one] : CODES));
    const canSupply = (marks: string[], rest: string[], i = 0): boolean =>
      i === cells.length ||
      (drawn.includes(cells[i])
        ? options[i].some(
            (die) =>
              trait(die) === trait(marks[i]) &&
              rest.includes(die) &&
              canSupply(marks, rest.toSpliced(rest.indexOf(die), 1), i + 1),
          )
        : canSupply(marks, rest, i + 1));
    const samples = options.map((dice) => [
      ...new Map(dice.map((die) => [trait(die), die])).values(),
    ]);
    function* extend(dice: string[]): Generator<string[]> {
      if (!isOpen(dice)) return;
      if (dice.length < cells.length)
        for (const die of samples[dice.length]) yield* extend([...dice, die]);
      else if (canSupply(dice, tray)) yield dice;
    }
    yield* extend([]);
  }

  // What the words state must be true too, and not only what is struck.
  const open = from.filter((one) => !board[one]);
  const cited = from.flatMap((one) => choices[one]);
  if ('needed' in reason) {
    const placed = from.reduce((total, one) => total + pips(board[one] ?? 'R0'), 0);
    if (!('value' in rule) || rule.value - placed !== reason.needed) return false;
  }
  if ('total' in reason) {
    const sign = reason.type === 'sum-most' ? 1 : -1;
    const best = (one: number) => Math.max(...choices[one].map((die) => sign * pips(die)));
    const mayPass = (dice: string[]) =>
      open.reduce((sum, one, i) => sum + (dice[i] ? sign * pips(dice[i]) : best(one)), 0) >
      sign * reason.total;
    if (!fillings(open, choices, mayPass).next().done) return false;
  }
  if ('totals' in reason) {
    const isUnlisted = (dice: string[]) =>
      dice.length < open.length ||
      !reason.totals.includes(dice.reduce((sum, die) => sum + pips(die), 0));
    if (!fillings(open, choices, isUnlisted).next().done) return false;
  }
  if ('marks' in reason) {
    const markOf = (die: string) =>
      trait(die) === die[0] ? 'RYGBP'.indexOf(die[0]) + 1 : pips(die);
    const isShared = (die: string) =>
      from.every((one) => choices[one].some((other) => trait(other) === trait(die)));
    const claimed = reason.type === 'same-color' ? cited.filter(isShared) : cited;
    if (claimed.some((die) => !reason.marks.includes(markOf(die)))) return false;
  }
  if (reason.type === 'count-full' || reason.type === 'count-short') {
    const isColored = (die: string) => 'color' in rule && die[0] === rule.color[0].toUpperCase();
    const { count = 0, line } = rule as { count?: number; line?: string };
    const length = line === 'row' ? level.cols : level.rows;
    if (from.length < (reason.type === 'count-full' ? count : length - count)) return false;
    if (cited.some((die) => isColored(die) !== (reason.type === 'count-full'))) return false;
  }

  const part = partsOf(rule, level).find((cells) =>
    [cell, ...from].every((one) => cells.includes(one)),
  );
  const canKeep = (dice: string[]) => keeps(rule, dice, part!.length - dice.length);
  return part !== undefined && fillings(part, choices.with(cell, struck), canKeep).next().done;
}
