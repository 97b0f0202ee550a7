// The rules again, from their definitions, sharing no code with the engine.
import type { Level, Rule } from '../../../src/define/vitral.js';

type Cells = readonly (string | null)[];
type Shape = Pick<Level, 'rows' | 'cols'>;

const color = (code: string) => code[0];
const pips = (code: string) => Number(code[1]);
const letter = (word: string) => word[0].toUpperCase();

/** The lists of cells that a rule speaks about. */
export function partsOf(rule: Rule, { rows, cols }: Shape): number[][] {
  const all = Array.from({ length: rows * cols }, (_, cell) => cell);
  const row = (index: number) => all.filter((cell) => Math.floor(cell / cols) === index);
  const col = (index: number) => all.filter((cell) => cell % cols === index);
  if ('row' in rule) return [[rule.row * cols + rule.col]];
  if ('line' in rule) return [rule.line === 'row' ? row(rule.index) : col(rule.index)];
  if (rule.type.startsWith('lines')) {
    return [...all.slice(0, rows).map(row), ...all.slice(0, cols).map(col)];
  }
  return all.flatMap((cell) => [
    ...((cell + 1) % cols === 0 ? [] : [[cell, cell + 1]]),
    ...(cell + cols < all.length ? [[cell, cell + cols]] : []),
  ]);
}

/** Whether the dice of one part keep the rule. With `missing` dice to come: whether they still can. */
export function keeps(rule: Rule, dice: string[], missing = 0): boolean {
  const numbers = dice.map(pips);
  switch (rule.type) {
    case 'cell-color':
      return dice.every((die) => color(die) === letter(rule.color));
    case 'cell-value':
      return numbers.every((number) => number === rule.value);
    case 'color-count': {
      const count = dice.filter((die) => color(die) === letter(rule.color)).length;
      return count <= rule.count && count + missing >= rule.count;
    }
    case 'colors-same':
      return new Set(dice.map(color)).size <= 1;
    case 'sum': {
      const total = numbers.reduce((a, b) => a + b, 0);
      return total + missing <= rule.value && total + 6 * missing >= rule.value;
    }
    case 'ascending':
      return numbers.every((number, i) => i === 0 || numbers[i - 1] < number);
    case 'descending':
      return numbers.every((number, i) => i === 0 || numbers[i - 1] > number);
    case 'value-none':
      return !numbers.includes(rule.value);
    case 'values-below':
      return numbers.every((number) => number < rule.value);
    case 'values-above':
      return numbers.every((number) => number > rule.value);
    case 'colors-unique':
    case 'adjacent-colors-differ':
    case 'lines-colors-unique':
      return new Set(dice.map(color)).size === dice.length;
    case 'values-unique':
    case 'adjacent-values-differ':
    case 'lines-values-unique':
      return new Set(numbers).size === dice.length;
  }
}

export function holds(rule: Rule, shape: Shape, board: readonly string[]): boolean {
  return partsOf(rule, shape).every((part) =>
    keeps(
      rule,
      part.map((cell) => board[cell]),
    ),
  );
}

/** Every winning board, up to `limit`, by plain backtracking on the cell with the fewest choices. */
export function bruteForce(level: Level, limit = Infinity): string[][] {
  const board: (string | null)[] = level.dice.map(() => null);
  const parts = level.rules.flatMap((rule) => partsOf(rule, level).map((part) => ({ rule, part })));
  const around = board.map((_, cell) => parts.filter(({ part }) => part.includes(cell)));
  const found: string[][] = [];

  const fits = (cell: number, die: string) =>
    around[cell].every(({ rule, part }) => {
      const dice = part.map((at) => (at === cell ? die : board[at])).filter((at) => at !== null);
      return keeps(rule, dice, part.length - dice.length);
    });

  function fill(tray: string[]) {
    if (tray.length === 0) return void found.push([...board] as string[]);
    const kinds = [...new Set(tray)];
    const open = emptyCells(board).map((cell) => ({
      cell,
      dice: kinds.filter((die) => fits(cell, die)),
    }));
    const homes = (die: string) => open.filter(({ dice }) => dice.includes(die)).length;
    if (kinds.some((die) => homes(die) < tray.filter((other) => other === die).length)) return;
    const { cell, dice } = open.reduce((a, b) => (b.dice.length < a.dice.length ? b : a));
    for (const die of dice) {
      if (found.length >= limit) break;
      board[cell] = die;
      fill(tray.toSpliced(tray.indexOf(die), 1));
    }
    board[cell] = null;
  }

  fill([...level.dice]);
  return found;
}

export function emptyCells(board: Cells): number[] {
  return [...board.keys()].filter((cell) => board[cell] === null);
}
