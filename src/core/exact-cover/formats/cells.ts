import { dsvFormat } from 'd3-dsv';
import { isComment, type Line } from './lines.js';
import { isMarks } from './marks.js';

/** A line of a matrix as it was typed, cut into cells. */
export interface CellLine {
  readonly line: number;
  readonly cells: readonly string[];
}

const RULE = /^(?=.*(--|==|\|:?-))[\s|+:=-]*$/;
const REMARK = /^\s*(\/\/|\\(begin|end)|sep=.\s*$)/;
const HASH_REMARK = /^\s*# .*\p{L}{3}/u;
/** Digits and brackets, perhaps after `name =` or `name:`. */
const LIST = /^(?:([^=:]*)[=:])?(?: *[a-z.]*array)?([\s\d.,;[\](){}]*)$/;
/** A label such as `(1, 2)` or `{a, b}`, whose commas and spaces part no cells. */
const BRACKETED = /\([^()]*\)|\{[^{}]*\}/g;
const WORD = /(?:\([^()]*\)|\{[^{}]*\}|\S)+/g;
const SPACED_MARKS = /(^|[ |])[01x.] +[01x.]([ |]|$)/i;

/** A table in Markdown's manner, whose lines would otherwise pass for DLX comments. */
export function isBarTable(lines: readonly Line[]): boolean {
  const texts = lines.map(({ text }) => text.trim());
  const barred = texts.filter((text) => text.includes('|'));
  // With a rule to prove it, one line may lack bars: a title, or the rule itself.
  const isRuled = texts.some((text) => RULE.test(text) && /[|+]/.test(text));
  const endsBarred = /[|+]/.test(texts.at(-1) ?? '');
  if (isRuled) return endsBarred && barred.length >= Math.max(2, texts.length - 1);
  return texts.length > 0 && texts.every((text) => /^\|.*\|$/.test(text));
}

/** Cuts text into cells at whatever parts them, and leaves out what is only decoration. */
export function cellLinesOf(source: readonly Line[]): CellLine[] {
  const isBarred = isBarTable(source);
  const content = source
    .filter((line) => isBarred || !isComment(line))
    .filter(({ text }) => !RULE.test(text) && !REMARK.test(text))
    .map(({ line, text }) => ({ line, text: plainLine(text, isBarred) }));
  const lines = withListsOpened(content);
  const uncommented = lines.filter(({ text }) => !HASH_REMARK.test(text));
  const separator = separatorOf(uncommented.map(({ text }) => text.trim()));
  const table = (
    separator
      ? cutAt(separator, lines)
      : uncommented.map(({ line, text }) => ({ line, cells: cutAtSpaces(text) }))
  ).filter(({ cells }) => cells.some(Boolean));

  // Empty cells at the start of every line are indentation, or the unused part of a sheet.
  // Only between commas, and with no labels to go by, can they be a column of zeros.
  const isBare = table.every(({ cells }) => cells.every((cell) => !cell || isMarks(cell)));
  if (isBare && separator !== '\t') return table;
  const margin = table.reduce(
    (least, { cells }) => Math.min(least, cells.findIndex(Boolean)),
    Infinity,
  );
  return table.map(({ line, cells }) => ({ line, cells: cells.slice(margin) }));
}

/** Drops Markdown's outer bars and LaTeX's line ends, and respells R's labels `[,1]` and `[1,]`. */
function plainLine(text: string, isBarred: boolean): string {
  if (isBarred) return text.trim().replace(/^\||\|$/g, '');
  return text
    .replace(/\\\\\s*$/, '')
    .replace(/\[,(\d+)\]/g, 'V$1')
    .replace(/^\s*\[(\d+),\]/, '$1:');
}

/** A line of code may hold several rows: `m = [[1, 0], [0, 1]]`, `[1 0; 0 1]`. */
function withListsOpened(lines: readonly Line[]): readonly Line[] {
  // Unless the last row is a list too, brackets belong to labels.
  const last = lines.findLast(({ text }) => /\d/.test(text) && !HASH_REMARK.test(text));
  if (!last || !listIn(last.text)) return lines;
  return lines.flatMap(({ line, text }) => {
    const { name, list } = listIn(text) ?? {};
    if (!list) return { line, text };
    const rows = list.split(/[\])};]/).map((row) => row.replace(/[[({,]/g, ' '));
    const isRowName = name && lines.length > 1 && /^\s*[[({]?\s*\d[^;]*$/.test(list);
    if (isRowName) return { line, text: `${name.trim()}: ${rows.join(' ')}` };
    return rows.map((text) => ({ line, text }));
  });
}

function listIn(text: string): { name?: string; list: string } | undefined {
  const [, name, list = ''] = LIST.exec(text.trim()) ?? [];
  const isLabel = /[)}\]][\s,;]+\d/.test(list);
  const isList = /[[\](){}]|\d \d.*;/.test(list.slice(0, 200)) || (name && list.includes(','));
  return isList && !isLabel ? { name, list } : undefined;
}

/** The sign that parts the cells of most lines, or `undefined` for spaces. */
function separatorOf(texts: readonly string[]): string | undefined {
  // A sheet with a single mark in each row has all its tabs at the ends of its lines.
  if (texts.some((text) => text.includes('\t')) || texts.every((text) => text.length < 2)) {
    return '\t';
  }
  const bare = texts.map((text) => text.replace(BRACKETED, '()'));
  const isUsual = (has: (text: string) => boolean): boolean =>
    bare.filter(has).length * 2 > bare.length;
  // Among cells that are parted by spaces, other signs belong to labels or mark off columns.
  if (isUsual((text) => SPACED_MARKS.test(text))) return undefined;
  return ['|', ';', ',', '&'].find((sign) => isUsual((text) => text.includes(sign)));
}

function cutAt(separator: string, lines: readonly Line[]): CellLine[] {
  const width = (text = ''): number => text.split(separator).length;
  const lastWidth = width(lines.at(-1)?.text);
  // A line that starts with # is a remark unless it has the cells of a row.
  const rows = lines.filter(({ text }) => !HASH_REMARK.test(text) || width(text) >= lastWidth);
  // CSV allows no padding outside quotes, but people type it.
  const space = `[^\\S${separator}]+`;
  const padding = new RegExp(
    `(^|[${separator}])${space}(?=")|(")${space}(?=[${separator}]|$)`,
    'g',
  );
  const text = rows.map(({ text }) => text.replace(padding, '$1$2')).join('\n');
  let next = 0;
  return dsvFormat(separator).parseRows(text, (cells) => {
    const { line } = rows[Math.min(next, rows.length - 1)];
    // A quoted cell may run over several lines.
    next += cells.join('').split('\n').length;
    return { line, cells: cells.map((cell) => cell.trim().replace(/\s*\n\s*/g, ' ')) };
  });
}

/** A label that ends in a colon is one cell, whatever it holds. */
function cutAtSpaces(text: string): string[] {
  const colon = text.indexOf(':') + 1;
  const words = text.slice(colon).replaceAll('|', ' | ').match(WORD) ?? [];
  return colon ? [text.slice(0, colon).trim(), ...words] : words;
}
