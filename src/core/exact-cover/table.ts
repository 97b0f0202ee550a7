import { isComment, wordsOf, type Line } from './lines.js';
import { isMarks } from './marks.js';

/** A line of a table, cut into cells. */
export interface TableRow {
  readonly line: number;
  readonly cells: readonly string[];
}

const RULE = /^(?=.*(--|==|\|:?-))[\s|+:=-]*$/;
const REMARK = /^\s*(# .*\p{L}{3}|\/\/|\\(begin|end))/u;
/** Digits and brackets, perhaps after `name =` or `name:`. */
const LIST = /^(?:([^=:]*)[=:])?(?: *[a-z.]*array)?([\s\d.,;[\](){}]*)$/;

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
export function tableOf(source: readonly Line[]): TableRow[] {
  const isBarred = isBarTable(source);
  const lines = source
    .filter((line) => (isBarred || !isComment(line)) && !RULE.test(line.text))
    .filter(({ text }) => !REMARK.test(text))
    .flatMap(({ line, text }) => {
      const rows = isBarred ? [text.trim().replace(/^\||\|$/g, '')] : rowsIn(text, source.length);
      return rows.map((text) => ({ line, text }));
    });
  const separator = separatorOf(lines.map(({ text }) => text.trim()));
  const table = lines
    .map(({ line, text }) => ({ line, cells: separator ? cutAt(separator, text) : cutUp(text) }))
    .filter(({ cells }) => cells.some(Boolean));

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

/** A line of code may hold several rows: `m = [[1, 0], [0, 1]]`, `[1 0; 0 1]`. */
function rowsIn(text: string, lineCount: number): string[] {
  const [, name, list = ''] = LIST.exec(text.trim()) ?? [];
  if (!/[[\](){}]|\d \d.*;/.test(list.slice(0, 200)) && !(name && list.includes(','))) {
    return [text.replace(/\\\\\s*$/, '')];
  }
  const rows = list.split(/[\])};]/).map((row) => row.replace(/[[({,]/g, ' '));
  const isRowName = name && lineCount > 1 && /^\s*[[({]?\s*\d[^;]*$/.test(list);
  return isRowName ? [`${name.trim()}: ${rows.join(' ')}`] : rows;
}

/** The sign that parts the cells of most lines, or `undefined` for spaces. */
function separatorOf(texts: readonly string[]): string | undefined {
  // A sheet with a single mark in each row has all its tabs at the ends of its lines.
  if (texts.some((text) => text.includes('\t')) || texts.every((text) => text.length < 2)) {
    return '\t';
  }
  const isUsual = (sign: RegExp): boolean =>
    texts.filter((text) => sign.test(text)).length * 2 > texts.length;
  // Among cells that are parted by spaces, a bar marks off the labels or the secondary columns.
  if (isUsual(/\|/) && !isUsual(/(^|[ |])[01x.] +[01x.]([ |]|$)/i)) return '|';
  return [';', ',', '&'].find((sign) => isUsual(new RegExp(sign)));
}

function cutAt(separator: string, text: string): string[] {
  const cells = [''];
  // Every second part lies between quotes, where a separator is only text and "" is a quote.
  text.split('"').forEach((part, index, parts) => {
    const isQuote = !part && index % 2 === 0 && index > 0 && index < parts.length - 1;
    const [first, ...rest] = index % 2 ? [part] : part.split(separator);
    cells[cells.length - 1] += isQuote ? '"' : first;
    for (const cell of rest) cells.push(cell);
  });
  return cells.map((cell) => cell.trim());
}

/** Cuts at spaces. A label that ends in a colon is one cell, whatever it holds. */
function cutUp(text: string): string[] {
  const colon = text.indexOf(':') + 1;
  const words = wordsOf(text.slice(colon).replaceAll('|', ' | '));
  return colon ? [text.slice(0, colon).trim(), ...words] : words;
}
