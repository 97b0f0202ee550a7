import { range } from '../../shared/range.js';
import type { Bits } from '../bits.js';
import type { Frame } from '../frame.js';
import type { NumberedFact } from '../puzzle.js';
import type { Position } from './kind.js';
import { KINDS } from './kinds.js';

/**
 * The ways in which a fact, or one part of it, can be true. Matrix rows, propagation, hints and
 * live state all read these tables and nothing else, so they cannot disagree.
 *
 * A table has a column for each of its `values`: where that value's owner stands in the category
 * `axis`. Then it has a column for each two of them: whether they are `TOGETHER` or `APART`.
 */
export interface Table {
  readonly clue: number;
  readonly fact: NumberedFact;
  readonly axis: number;
  readonly values: readonly number[];
  /** Way after way, one bit in each column. Tables that differ only in their values share this. */
  readonly ways: readonly Bits[];
  /** The number of columns. */
  readonly width: number;
  /** It says all that it has to say on an empty grid, about one line or one cell. */
  readonly isPlain: boolean;
}

export const TOGETHER = 1;
export const APART = 2;

/** The two values behind each column that follows those of the values themselves. */
export const COUPLES = [
  [0, 1],
  [0, 2],
  [1, 2],
  [0, 3],
  [1, 3],
  [2, 3],
] as const;

/** The tables that are all true just when `fact` is. `axis` serves a fact that compares nothing. */
export function tablesOf(frame: Frame, fact: NumberedFact, clue: number, axis = 0): Table[] {
  const kind = KINDS[fact.kind];
  return ('parts' in kind ? kind.parts(fact.values) : [fact]).map((part) => ({
    clue,
    fact,
    axis: kind.ordered ? (fact.by ?? 0) : axis,
    values: part.values,
    ways: waysOf(frame, part),
    width: widthOf(part.values.length),
    isPlain: part.values.length === 1 || part.kind === 'same',
  }));
}

export function widthOf(arity: number): number {
  return (arity * (arity + 1)) / 2;
}

/**
 * The tables of a fact for reasoning on the grid. "The cat drinks tea or milk" is best seen among
 * the drinks, so a category that a fact names twice serves as a further axis.
 */
export function gridTablesOf(frame: Frame, fact: NumberedFact, clue: number): Table[] {
  const tables = tablesOf(frame, fact, clue);
  if (KINDS[fact.kind].ordered || tables[0].isPlain) return tables;
  const homes = fact.values.map((value) => frame.categoryOf[value]);
  const axes = new Set(homes.filter((home, i) => home > 0 && homes.indexOf(home) < i));
  return [...tables, ...[...axes].flatMap((axis) => tablesOf(frame, fact, clue, axis))];
}

/** For each column, the bits of the ways that stay within `allowed`. All 0 if no way does. */
export function supported({ ways, width }: Table, allowed: readonly Bits[]): Bits[] {
  const found: Bits[] = [];
  for (let column = 0; column < width; column++) found.push(0);
  for (let way = 0; way < ways.length; way += width) {
    let column = 0;
    while (column < width && ways[way + column] & allowed[column]) column++;
    if (column < width) continue;
    for (column = 0; column < width; column++) found[column] |= ways[way + column];
  }
  return found;
}

/** The ways that stay within `allowed`, each with a bit for each column. */
export function waysWithin({ ways, width }: Table, allowed: readonly Bits[]): Bits[][] {
  const within: Bits[][] = [];
  for (let way = 0; way < ways.length; way += width) {
    let column = 0;
    while (column < width && ways[way + column] & allowed[column]) column++;
    if (column === width) within.push(ways.slice(way, way + width));
  }
  return within;
}

/** The values of a table whose column is not fixed by their being of the axis themselves. */
export function freeValues(frame: Frame, { values, axis }: Table): number[] {
  return values.filter(
    (value, i) => frame.categoryOf[value] !== axis && values.indexOf(value) === i,
  );
}

/** What a fact says, apart from whom it says it of. */
type Form = Omit<NumberedFact, 'values'>;

const knownWays = new WeakMap<Frame, (Required<Form> & Pick<Table, 'ways'>)[]>();

/** The ways of a fact that is a single table. They are listed once for each form. */
export function waysOf(frame: Frame, form: Form): readonly Bits[] {
  const { kind, by = 0, gap = 0, not = false } = form;
  const known = knownWays.get(frame) ?? [];
  for (const each of known) {
    if (each.kind === kind && each.by === by && each.gap === gap && each.not === not)
      return each.ways;
  }
  const meaning = KINDS[kind];
  if ('parts' in meaning) return [];
  const positions = positionsIn(frame, meaning.ordered ? by : undefined);
  const ways = listWays(positions, meaning.arity, (at) => meaning.holds(at, form.gap) !== not);
  known.push({ kind, by, gap, not, ways });
  knownWays.set(frame, known);
  return ways;
}

function positionsIn(frame: Frame, category?: number): Position[] {
  const amounts = (category !== undefined && frame.amounts[category]) || range(frame.size);
  return amounts.map((amount) => {
    const rank = amounts.filter((other) => other < amount).length;
    return { rank, amount, isLast: rank === frame.size - 1 };
  });
}

function listWays(
  positions: readonly Position[],
  arity: number,
  holds: (at: readonly Position[]) => boolean,
): Bits[] {
  const ways: Bits[] = [];
  const at: Position[] = [];
  const place = (column: number): void => {
    if (column < arity) {
      for (const position of positions) {
        at[column] = position;
        place(column + 1);
      }
    } else if (holds(at)) {
      for (const position of at) ways.push(1 << positions.indexOf(position));
      for (const [i, j] of COUPLES) if (j < arity) ways.push(at[i] === at[j] ? TOGETHER : APART);
    }
  };
  place(0);
  return ways;
}
