import { InputError, refuseIfAny, type InputProblem } from '../shared/input-error.js';
import type { Problem } from './problem.js';

/** Returns the same data once it is known to be a problem, and names each fault by its field. */
export function checkProblem(data: unknown): Problem {
  if (!isObject(data)) {
    const cause = 'Expected an object with primary, secondary and rows; parseProblem reads text.';
    throw new InputError({ place: 'the problem', cause });
  }
  const faults: InputProblem[] = [];
  const fault = (place: string, cause: string): unknown => faults.push({ place, cause });
  const listAt = (place: string, list: unknown): readonly unknown[] => {
    if (Array.isArray(list)) return list;
    fault(place, 'Expected a list.');
    return [];
  };
  const countNames = (place: string, list: unknown): number => {
    const names = listAt(place, list);
    for (let i = 0; i < names.length; i++) {
      if (typeof names[i] !== 'string') fault(`${place}[${i}]`, 'Expected a name.');
    }
    return names.length;
  };

  const { primary, secondary = [] } = data;
  const primaries = countNames('primary', primary);
  const width = primaries + countNames('secondary', secondary);
  const rows = listAt('rows', data.rows);
  refuseIfAny(faults);

  const lastRowIn = new Int32Array(width).fill(-1);
  for (let row = 0; row < rows.length; row++) {
    const entry = rows[row];
    if (!isObject(entry) || !Array.isArray(entry.columns)) {
      fault(`rows[${row}]`, 'Expected an object with a list of columns.');
      continue;
    }
    const { name, columns, colors } = entry;
    if (name !== undefined && typeof name !== 'string') {
      fault(`rows[${row}].name`, 'Expected a name.');
    }
    for (let i = 0; i < columns.length; i++) {
      const column: unknown = columns[i];
      if (typeof column !== 'number' || column >>> 0 !== column || column >= width) {
        fault(`rows[${row}].columns[${i}]`, `Expected a column number from 0 to ${width - 1}.`);
      } else if (lastRowIn[column] === row) {
        fault(`rows[${row}].columns[${i}]`, `Column ${column} is repeated in this row.`);
      } else lastRowIn[column] = row;
    }
    if (colors === undefined) continue;
    if (!Array.isArray(colors) || colors.length !== columns.length) {
      fault(`rows[${row}].colors`, 'Expected a list as long as the list of columns.');
      continue;
    }
    for (let i = 0; i < colors.length; i++) {
      if (colors[i] === null) continue;
      if (typeof colors[i] !== 'string' || colors[i] === '') {
        fault(`rows[${row}].colors[${i}]`, 'Expected the name of a colour, or null.');
      } else if (columns[i] < primaries) {
        fault(`rows[${row}].colors[${i}]`, 'A primary column cannot have a colour.');
      }
    }
  }
  refuseIfAny(faults);
  return (data.secondary ? data : { ...data, secondary }) as unknown as Problem;
}

function isObject(data: unknown): data is Readonly<Record<string, unknown>> {
  return typeof data === 'object' && data !== null && !Array.isArray(data);
}
