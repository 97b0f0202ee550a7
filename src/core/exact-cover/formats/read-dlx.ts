import { atLine, refuseIfAny, type InputProblem } from '../../shared/input-error.js';
import { checkCount } from './limits.js';
import { isComment, quoted, wordsOf, type Line } from './lines.js';
import type { Problem, Row } from '../problem.js';

type Complain = (cause: string) => void;

/** The comments in which `formatDlx` keeps the names that DLX has no room for. */
const FULL_NAME = /^\| (row|column \S+|color \S+) =(?: |$)(.*)/;
const COST = /(?<!:)(\| ?|(?<!\S)\$)\d+(\.\d+)?$/;
export const EMPTY_ROW = '| empty row';

/** Reads Knuth's format: a line that names the columns, and then one line for each row. */
export function readDlx(lines: readonly Line[]): Problem {
  const faults: InputProblem[] = [];
  const fullNames = new Map<string, string>();
  const rows: Row[] = [];
  let columns: Columns | undefined;

  for (const source of lines) {
    const text = source.text.trim();
    const complain: Complain = (cause) => faults.push(atLine(source.line, cause));
    if (isComment(source) && !(columns && text === EMPTY_ROW)) {
      const note = FULL_NAME.exec(text);
      if (note) fullNames.set(note[1], note[2]);
    } else if (columns) {
      checkCount('rows', rows.length + 1, source.line);
      rows.push(readRow(text === EMPTY_ROW ? '' : text, columns, fullNames, complain));
      fullNames.delete('row');
    } else {
      columns = readColumns(text, complain);
      checkCount('columns', columns.numbers.size, source.line);
    }
  }
  if (!columns) faults.push(atLine(1, 'There is no problem here: no line names the columns.'));
  refuseIfAny(faults);

  const names = [...(columns?.numbers.keys() ?? [])].map(
    (name) => fullNames.get(`column ${name}`) ?? name,
  );
  const secondary = names.splice(columns?.primaries ?? 0);
  return { primary: names, secondary, rows };
}

/**
 * Parts `first: A B` into a name and the rest. No colour starts with a space, so the two cannot
 * clash; but `A X: red` has only columns before its colon, and the row does not repeat them, so it
 * is a slip and not a name of two words.
 */
export function splitName(
  text: string,
  columns: { has(name: string): boolean },
): [name: string | undefined, rest: string] {
  const named = /^([^:]+):(?!\S)/.exec(text);
  const words = wordsOf(named?.[1] ?? '');
  const rest = text.slice(named?.[0].length);
  const isSlip =
    words.length > 1 &&
    words.every((word) => columns.has(word)) &&
    !wordsOf(rest).includes(words[0]);
  return !named || isSlip ? [undefined, text] : [words.join(' '), rest];
}

interface Columns {
  readonly numbers: ReadonlyMap<string, number>;
  readonly primaries: number;
}

function readColumns(text: string, complain: Complain): Columns {
  const numbers = new Map<string, number>();
  let primaries: number | undefined;
  for (const word of wordsOf(text)) {
    const counted = /^\d+(?::\d+)?\|(.+)/.exec(word);
    if (counted) {
      complain(`${quoted(word)} has a multiplicity (DLX3). Here a column is covered just once.`);
    }
    for (const name of (counted?.[1] ?? word).match(/\||[^|]+/g) ?? []) {
      if (name === '|') {
        if (primaries !== undefined) complain('Only one "|" may stand among the columns.');
        primaries ??= numbers.size;
      } else if (numbers.has(name)) {
        complain(`Column ${quoted(name)} is repeated.`);
      } else {
        if (name.includes(':')) {
          complain(`The first line names the columns, and ${quoted(name)} may not have a colon.`);
        }
        numbers.set(name, numbers.size);
      }
    }
  }
  return { numbers, primaries: primaries ?? numbers.size };
}

function readRow(
  text: string,
  { numbers, primaries }: Columns,
  fullNames: ReadonlyMap<string, string>,
  complain: Complain,
): Row {
  const [name = fullNames.get('row'), rest] = splitName(text, numbers);
  const cost = COST.exec(rest);
  const hasCost = cost && !numbers.has(cost[0]);
  if (hasCost) complain(`${quoted(cost[0])} is a cost (DLX5). Here rows have no costs.`);
  const ones = new Set<number>();
  const colors = wordsOf(hasCost ? rest.slice(0, cost.index) : rest).map((word) => {
    const colon = word.indexOf(':');
    const label = colon > 0 ? word.slice(0, colon) : word;
    const color = colon > 0 ? word.slice(colon + 1) : null;
    const column = numbers.get(label);
    if (column === undefined) {
      complain(`Column ${quoted(label)} is unknown: the first line does not name it.`);
      return null;
    }
    if (ones.has(column)) complain(`Column ${quoted(label)} is repeated in this row.`);
    ones.add(column);
    if (color === '') complain(`A colour must follow the colon of ${quoted(word)}.`);
    else if (color && column < primaries) {
      complain(`Column ${quoted(label)} is primary, and only a secondary one can have a colour.`);
    }
    return color && (fullNames.get(`color ${color}`) ?? color);
  });
  return { ...(name && { name }), columns: [...ones], ...(colors.some(Boolean) && { colors }) };
}
