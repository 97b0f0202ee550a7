import { isComment, wordsOf, type Line } from './lines.js';

/** `< primary columns > [ secondary columns ]`, and whatever follows. */
const BRACKETED_HEAD = /^\s*<([^<>]*)>\s*(?:\[([^[\]]*)\])?/;

/**
 * Rewrites DLX as other solvers take it into Knuth's own form: comments after `//`, `#` or `%`,
 * columns in angle brackets, and rows that end in semicolons. Each line keeps its number.
 */
export function inKnuthsForm(source: readonly Line[]): Line[] {
  const lines = withoutRemarks(source);
  const content = lines.filter((line) => !isComment(line));
  const whole = content.map(({ text }) => text).join('\n');
  const head = BRACKETED_HEAD.exec(whole);
  // Without a space inside them or a semicolon after them, the brackets are part of a name.
  if (head && (/\s/.test(head[1]) || whole.includes(';'))) {
    const [all, primary, secondary] = head;
    const names = wordsOf(secondary ? `${primary} | ${secondary}` : primary).join(' ');
    const lastOfHead = all.split('\n').length - 1;
    const rest = whole
      .slice(all.length)
      .split('\n')
      .map((text, i) => ({ line: content[lastOfHead + i].line, text }));
    return [{ line: content[0].line, text: names }, ...splitAtSemicolons(rest)];
  }
  // Straight after a colon, a semicolon is a colour.
  const hasEnds =
    content.length > 1 && content.slice(1).every(({ text }) => /(?<!:);\s*$/.test(text));
  if (!hasEnds) return lines;
  const [{ line, text }, ...rows] = content;
  return [{ line, text: text.replace(/;\s*$/, '') }, ...splitAtSemicolons(rows)];
}

function withoutRemarks(source: readonly Line[]): Line[] {
  const lines = source
    .map((line) =>
      isComment(line) ? line : { ...line, text: line.text.replace(/(^|\s)\/\/.*/, '') },
    )
    .filter(({ text }) => text.trim());
  const [head = [], ...rows] = lines
    .filter((line) => !isComment(line))
    .map(({ text }) => wordsOf(text));
  const declared = new Set(head);
  // A column may be called #. Then the first line names it, and a row has it among other columns.
  const isColumn = (sign: string): boolean =>
    declared.has(sign) &&
    rows.some((row) => row.includes(sign)) &&
    rows.every((row) =>
      row.every((word) => declared.has(word.split(':')[0]) || word.endsWith(':')),
    );
  const signs = ['#', '%'].filter((sign) => !isColumn(sign));
  return lines.filter(({ text }) => !signs.includes(/^\s*(\S)\1*(\s|$)/.exec(text)?.[1] ?? ''));
}

/** A row runs up to its semicolon, over as many lines as it takes. */
function splitAtSemicolons(lines: readonly Line[]): Line[] {
  if (!lines.some(({ text }) => text.includes(';'))) return lines.filter(({ text }) => text.trim());
  const rows: Line[] = [];
  let isOpen = false;
  for (const { line, text } of lines) {
    text.split(/(?<!:);/).forEach((part, index) => {
      if (index > 0) isOpen = false;
      if (!part.trim()) return;
      const start = isOpen ? rows.pop() : undefined;
      rows.push({ line: start?.line ?? line, text: `${start?.text ?? ''} ${part}` });
      isOpen = true;
    });
  }
  return rows;
}
