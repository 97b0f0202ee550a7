import type { Encoding } from '../../exact-cover/encoding.js';
import type { Problem, Row } from '../../exact-cover/problem.js';
import { highest } from '../bits.js';
import { freeValues, waysWithin } from '../clues/table.js';
import { Grid } from '../grid.js';
import { compile, modelOf, type NamedModel } from '../model.js';
import type { Puzzle } from '../puzzle.js';
import { distinct, labelsOf } from './labels.js';
import { seatColumnNames, seatColumns, seatsOf } from './seats.js';

/** The puzzle as exact cover with colours and nothing else. It has just as many solutions. */
export function toExactCover(puzzle: Puzzle): Problem {
  return encode(compile(puzzle)).problem;
}

/** The clues stand inside the matrix: each is a column, with a row for each way it can be true. */
export function pureEncoding(puzzle: Puzzle, { lang }: { readonly lang?: string } = {}): Encoding {
  return encode(modelOf(puzzle), lang);
}

/** "This value goes with that one", where the partner is a house or, for a comparison, an amount. */
type Claim = readonly [value: number, partner: number];

/**
 * Rows agree through the colours of the secondary columns: one for each value, coloured by its
 * house, and one for each house in each category, coloured by its value.
 *
 * A comparison of ages, say, speaks of a value's age and not of its house. Each such line gets a
 * secondary column, coloured by the age, and a primary one, whose rows tie that age to a house.
 */
function encode(model: NamedModel, lang?: string): Encoding {
  const { frame } = model;
  const { size, categoryOf } = frame;
  const labels = labelsOf(model, lang);
  const tables = model.tables.flat();
  const keyOf = (value: number, axis: number): number => value * frame.categories + axis;
  const lines = new Map<number, { value: number; axis: number; index: number }>();
  for (const table of tables) {
    for (const value of table.axis ? freeValues(frame, table) : []) {
      const key = keyOf(value, table.axis);
      if (!lines.has(key)) lines.set(key, { value, axis: table.axis, index: lines.size });
    }
  }

  const seatNames = seatColumnNames(frame, labels);
  const lineNames = [...lines.values()].map(({ value, axis }) => labels.line(value, axis));
  const tableNames = model.tables.flatMap((parts, clue) =>
    parts.map((_, part) => labels.clue(clue) + (parts.length > 1 ? `.${part + 1}` : '')),
  );
  const primary = [...seatNames, ...tableNames, ...lineNames];
  const secondary = [...seatNames, ...lineNames].map((name) => `${name}?`);

  const rows: Row[] = [];
  const addRow = (name: string, covered: readonly number[], claims: readonly Claim[]): void => {
    const colors = new Map<number, string>();
    let agrees = true;
    const paint = (column: number, value: number): void => {
      const color = labels.value(value);
      agrees &&= (colors.get(primary.length + column) ?? color) === color;
      colors.set(primary.length + column, color);
    };
    for (const [value, partner] of claims) {
      const line = lines.get(keyOf(value, categoryOf[partner]));
      if (line) {
        paint(seatNames.length + line.index, partner);
      } else {
        const [ofValue, ofHouse] = seatColumns(frame, { value, house: partner });
        paint(ofValue, partner);
        paint(ofHouse, value);
      }
    }
    if (!agrees) return;
    const columns = [...covered, ...colors.keys()];
    rows.push({ name, columns, colors: [...covered.map(() => null), ...colors.values()] });
  };
  const inWords = (claims: readonly Claim[]): string =>
    claims.map(([value, partner]) => labels.seat({ value, house: partner })).join(', ');

  const seats = seatsOf(frame);
  for (const seat of seats) {
    addRow(labels.seat(seat), seatColumns(frame, seat), [[seat.value, seat.house]]);
  }
  const blank = Grid.of(frame);
  tables.forEach((table, index) => {
    const free = freeValues(frame, table);
    for (const way of waysWithin(table, blank.allowed(table))) {
      const claims = free.map((value): Claim => [
        value,
        table.axis * size + highest(way[table.values.indexOf(value)]),
      ]);
      const name = tableNames[index] + (claims.length > 0 ? `: ${inWords(claims)}` : '');
      addRow(name, [seatNames.length + index], claims);
    }
  });
  for (const { value, axis, index } of lines.values()) {
    for (const amount of frame.valuesIn(axis)) {
      for (const house of frame.valuesIn(0)) {
        const claims: Claim[] = [
          [value, amount],
          [amount, house],
        ];
        const housed: Claim[] = value < size ? [] : [[value, house]];
        if (value < size && value !== house) continue;
        addRow(inWords(claims), [seatNames.length + tables.length + index], [...claims, ...housed]);
      }
    }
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
