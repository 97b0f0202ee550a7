import { InputError, refuseIfAny, type InputProblem } from '../shared/input-error.js';
import type { Problem } from './problem.js';

const NOT_A_LIST = 'Expected a list.';
const NOT_A_NAME = 'Expected a name.';

/** Returns the same data once it is known to be a problem, and names each fault by its field. */
export function checkProblem(data: unknown): Problem {
  if (!isObject(data)) {
    const cause = 'Expected an object with primary, secondary and rows; parseProblem reads text.';
    throw new InputError({ place: 'the problem', cause });
  }
  const faults: InputProblem[] = [];
  const { primary, secondary = [], rows } = data;
  const primaries = countNames('primary', primary, faults);
  const width = primaries + countNames('secondary', secondary, faults);
  if (!Array.isArray(rows)) faults.push({ place: 'rows', cause: NOT_A_LIST });
  else if (faults.length === 0) checkRows(rows, primaries, width, faults);
  refuseIfAny(faults);
  return (data.secondary ? data : { ...data, secondary }) as unknown as Problem;
}

function countNames(place: string, names: unknown, faults: InputProblem[]): number {
  if (!Array.isArray(names)) {
    faults.push({ place, cause: NOT_A_LIST });
    return 0;
  }
  for (let i = 0; i < names.length; i++) {
    if (typeof names[i] !== 'string') faults.push({ place: `${place}[${i}]`, cause: NOT_A_NAME });
  }
  return names.length;
}

function checkRows(
  rows: unknown[],
  primaries: number,
  width: number,
  faults: InputProblem[],
): void {
  // For each column, how many rows had been read when it last had a 1.
  const seenAfter = new Int32Array(width);
  for (let row = 0; row < rows.length; row++) {
    const { name, columns, colors } = (rows[row] ?? {}) as Fields;
    if (!Array.isArray(columns)) {
      faults.push(inRow(row, '', 'Expected an object with a list of columns.'));
      continue;
    }
    if (name !== undefined && typeof name !== 'string')
      faults.push(inRow(row, '.name', NOT_A_NAME));
    for (let i = 0; i < columns.length; i++) {
      const column: unknown = columns[i];
      if (typeof column !== 'number' || (column | 0) !== column || column < 0 || column >= width) {
        faults.push(inRow(row, `.columns[${i}]`, `Expected a column number below ${width}.`));
      } else if (seenAfter[column] > row) {
        faults.push(inRow(row, `.columns[${i}]`, `Column ${column} is repeated in this row.`));
      } else seenAfter[column] = row + 1;
    }
    if (colors === undefined) continue;
    if (!Array.isArray(colors) || colors.length !== columns.length) {
      faults.push(inRow(row, '.colors', 'Expected a list as long as the list of columns.'));
      continue;
    }
    for (let i = 0; i < colors.length; i++) {
      if (colors[i] === null) continue;
      if (typeof colors[i] !== 'string' || colors[i] === '') {
        faults.push(inRow(row, `.colors[${i}]`, 'Expected the name of a colour, or null.'));
      } else if (columns[i] < primaries) {
        faults.push(inRow(row, `.colors[${i}]`, 'A primary column cannot have a colour.'));
      }
    }
  }
}

function inRow(row: number, field: string, cause: string): InputProblem {
  return { place: `rows[${row}]${field}`, cause };
}

type Fields = Readonly<Record<string, unknown>>;

function isObject(data: unknown): data is Fields {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}
