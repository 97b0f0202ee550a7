import type { Encoding } from '../../exact-cover/encoding.js';
import type { Problem, Row } from '../../exact-cover/problem.js';
import { finish, type Work } from '../../shared/work.js';
import { highest } from '../bits.js';
import { freeValues, waysWithin } from '../clues/table.js';
import { Grid } from '../grid.js';
import { compile, modelOf, type NamedModel } from '../model.js';
import type { Puzzle } from '../puzzle.js';
import { distinct, labelsOf } from './labels.js';
import { seatColumnNames, seatColumns, seatsOf } from './seats.js';

/** The puzzle as exact cover with colours and nothing else. It has just as many solutions. */
export function toExactCover(puzzle: Puzzle): Problem {
  return finish(encoding(compile(puzzle))).problem;
}

/** The clues stand inside the matrix: each is a column, with a row for each way it can be true. */
export function buildingPure(puzzle: Puzzle, lang?: string): Work<Encoding> {
  return encoding(modelOf(puzzle), lang);
}

/** "This value goes with that one", and the colours by which a row says so. */
interface Claim {
  readonly name: string;
  readonly columns: readonly number[];
  readonly colors: readonly string[];
}

/**
 * Rows agree through the colours of the secondary columns: one for each value, coloured by its
 * house, and one for each house in each category, coloured by its value.
 *
 * A comparison of ages, say, speaks of a value's age and not of its house. Each such line gets a
 * secondary column, coloured by the age, and a primary one, whose rows tie that age to a house.
 */
function* encoding(model: NamedModel, lang?: string): Work<Encoding> {
  const { frame } = model;
  const labels = labelsOf(model, lang);
  const tables = model.tables.flat();
  const lines = linesOf(model);
  const seatNames = seatColumnNames(frame, labels);
  const lineNames = lines.map(({ value, axis }) => labels.line(value, axis));
  const tableNames = model.tables.flatMap((parts, clue) =>
    parts.map((_, part) => labels.clue(clue) + (parts.length > 1 ? `.${part + 1}` : '')),
  );
  const primary = [...seatNames, ...tableNames, ...lineNames];
  const secondary = [...seatNames, ...lineNames].map((name) => `${name}?`);

  /** The claims that a value has each partner in the category `axis`. */
  const claimsOf = (value: number, axis: number): Claim[] => {
    const line = lines.findIndex((each) => each.value === value && each.axis === axis);
    return frame.valuesIn(axis).map((partner) => {
      const seat = { value, house: partner };
      const columns = axis === 0 ? seatColumns(frame, seat) : [seatNames.length + line];
      return {
        name: labels.seat(seat),
        columns: columns.map((column) => primary.length + column),
        colors: [partner, value].map(labels.value),
      };
    });
  };
  const housed = frame.values.map((value) => (value < frame.size ? [] : claimsOf(value, 0)));

  const seats = seatsOf(frame);
  const rows = seats.flatMap(
    (seat) => rowOf('', seatColumns(frame, seat), [housed[seat.value][seat.house]]) ?? [],
  );
  const blank = Grid.of(frame);
  for (const [index, table] of tables.entries()) {
    yield index / (tables.length + lines.length);
    const free = freeValues(frame, table);
    const columns = free.map((value) => table.values.indexOf(value));
    const choices = free.map((value) => (table.axis ? claimsOf(value, table.axis) : housed[value]));
    for (const way of waysWithin(table, blank.allowed(table))) {
      const claims = choices.map((each, i) => each[highest(way[columns[i]])]);
      const row = rowOf(tableNames[index], [seatNames.length + index], claims);
      if (row) rows.push(row);
    }
  }
  for (const [index, { value, axis }] of lines.entries()) {
    yield (tables.length + index) / (tables.length + lines.length);
    claimsOf(value, axis).forEach((claim, amount) => {
      for (const house of value < frame.size ? [value] : frame.valuesIn(0)) {
        const claims = [claim, housed[axis * frame.size + amount][house]];
        if (value >= frame.size) claims.push(housed[value][house]);
        const row = rowOf('', [seatNames.length + tables.length + index], claims);
        if (row) rows.push(row);
      }
    });
  }

  const names = distinct([...primary, ...secondary]);
  return {
    problem: {
      primary: names.slice(0, primary.length),
      secondary: names.slice(primary.length),
      rows,
    },
    conditionName: labels.clue,
    conditionOfColumn: (column) => tables[column - seatNames.length]?.clue,
    answer: (chosen) => labels.answer(chosen.flatMap((row) => seats[row] ?? [])),
  };
}

/** Each value that is compared by a category other than the first, with that category. */
function linesOf({ frame, tables }: NamedModel): { value: number; axis: number }[] {
  const compared = frame.amounts.map(() => new Set<number>());
  for (const table of tables.flat()) {
    if (table.axis > 0)
      for (const value of freeValues(frame, table)) compared[table.axis].add(value);
  }
  return compared.flatMap((values, axis) => [...values].map((value) => ({ value, axis })));
}

/** The row that covers some primary columns and makes some claims, unless two want one place. */
function rowOf(
  heading: string,
  covered: readonly number[],
  claims: readonly Claim[],
): Row | undefined {
  const columns = covered.slice();
  const colors = covered.map((): string | null => null);
  let name = heading;
  for (const claim of claims) {
    name += claim !== claims[0] ? `, ${claim.name}` : heading ? `: ${claim.name}` : claim.name;
    for (let i = 0; i < claim.columns.length; i++) {
      if (columns.includes(claim.columns[i])) return undefined;
      columns.push(claim.columns[i]);
      colors.push(claim.colors[i]);
    }
  }
  return { name, columns, colors };
}
