import { isComment, wordsOf, type Line } from './lines.js';

/** A line of a table, cut into cells. */
export interface TableRow {
  readonly line: number;
  readonly cells: string[];
}

const RULE = /^[\s|+:=-]*$/;
const REMARK = /^\s*(#|\/\/|%)\s/;

/** A Markdown table, whose lines would otherwise pass for DLX comments. */
export function isBarTable(lines: readonly Line[]): boolean {
  const barred = lines.filter(({ text }) => /\|.*\||\S ?\| ?\S/.test(text));
  const isRuled = barred.some(({ text }) => RULE.test(text) && /-[: ]*\|/.test(text));
  if (isRuled) return barred.length >= lines.length - 1;
  return lines.length > 0 && lines.every(({ text }) => /^\|.*\|$/.test(text.trim()));
}

/** Cuts text into cells at whatever parts them: bars, tabs, semicolons, commas or spaces. */
export function tableOf(source: readonly Line[]): TableRow[] {
  const isBarred = isBarTable(source);
  const lines = source
    .filter((line) => (isBarred || !isComment(line)) && !isDecoration(line.text))
    .flatMap(withoutBrackets);
  const separator = isBarred ? '|' : separatorOf(lines);
  const table = lines
    .map(({ line, text }) => ({
      line,
      cells: separator ? cutAt(separator, isBarred ? withoutEdge(text) : text) : cutAtSpaces(text),
    }))
    .filter(({ cells }) => cells.some(Boolean));

  const isTitle = ({ cells }: TableRow): boolean =>
    cells.filter(Boolean).length === 1 && /\p{L}{2}/u.test(cells.join(''));
  const start = separator ? table.findIndex((row) => !isTitle(row)) : 0;
  return withoutMargin(table.slice(Math.max(start, 0)));
}

function withoutEdge(text: string): string {
  return text.trim().replace(/^\||\|$/g, '');
}

function isDecoration(text: string): boolean {
  return REMARK.test(text) || (RULE.test(text) && /--|==|[|:]-/.test(text));
}

/** `[[1, 0], [0, 1]]` and `[1 0; 0 1]` hold several rows, on one line or on many. */
function withoutBrackets({ line, text }: Line): Line[] {
  const opening = /^\s*(?:\w[\w ]*=\s*)?(?:[\w.]+\((?=\[))?[[({]|^[^[]{1,40}?(?=\[\s*[01]\b)/;
  const isListed = opening.test(text) || /^[\d\s,;]*[\])}][\])};,\s]*$/.test(text);
  if (!isListed || /\p{L}[\])}]/u.test(text)) return [{ line, text }];
  const rows = text.replace(/^[^=[({]*=|\w\.?array\(/g, '').split(/[\])};]/);
  return rows.map((row) => ({ line, text: row.replace(/[[({,]/g, ' ') }));
}

/** The sign that parts the cells of most lines, or `undefined` for spaces. */
function separatorOf(lines: readonly Line[]): string | undefined {
  const trimmed = lines.map(({ text }) => text.trim());
  const hasLoneMarks = trimmed.every((text) => text.length < 2);
  if (trimmed.some((text) => text.includes('\t')) || hasLoneMarks) return '\t';
  return [';', ','].find(
    (sign) => trimmed.filter((text) => text.includes(sign)).length * 2 > lines.length,
  );
}

function cutAt(separator: string, text: string): string[] {
  const cells = [''];
  // Every second part lies between quotes, where a separator is only text.
  text.split(/"((?:[^"]|"")*)"/).forEach((part, index) => {
    const [first, ...rest] = index % 2 ? [part.replaceAll('""', '"')] : part.split(separator);
    cells[cells.length - 1] += first;
    for (const cell of rest) cells.push(cell);
  });
  return cells.map((cell) => cell.trim());
}

/** A label of several words is one cell, if a colon ends it. */
function cutAtSpaces(text: string): string[] {
  const colon = text.indexOf(':') + 1;
  const words = wordsOf(text.slice(colon).replaceAll('|', ' | '));
  return colon ? [text.slice(0, colon).trim(), ...words] : words;
}

/** Drops the empty cells with which every line starts: indentation, or a sheet's unused columns. */
function withoutMargin(table: readonly TableRow[]): TableRow[] {
  const margin = table.reduce(
    (least, { cells }) => Math.min(least, cells.findIndex(Boolean)),
    Infinity,
  );
  return table.map(({ line, cells }) => ({ line, cells: cells.slice(margin) }));
}
