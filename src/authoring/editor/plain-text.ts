import { plainSpacing } from '../../core/shared/text.js';
import { linesOf, meaningsOf, withoutHtml } from '../reader/index.js';

export function isJson(text: string): boolean {
  return /^\s*\{/.test(text);
}

export function asJson(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}

/** A puzzle in HTML, as the text that its author would have typed. */
export function fromHtml(source: string): string {
  const markup = plainSpacing(source);
  const bare = withoutHtml(markup);
  if (isJson(bare)) return dedented(bare);
  let number = 0;
  const lines = linesOf(markup).map((line, index, all) => {
    const { marker, opensBlock } = line;
    const text =
      line.text +
      meaningsOf(line)
        .map(({ text }) => ` (means: ${text})`)
        .join('');
    const isNextItem = marker !== undefined && marker === all[index - 1]?.marker;
    const gap = index > 0 && opensBlock && !isNextItem ? '\n' : '';
    const marks = { heading: '# ', bullet: '- ', number: `${marker === 'number' && ++number}. ` };
    return `${gap}${marker ? marks[marker] : ''}${asTyped(text)}\n`;
  });
  return lines.join('');
}

/** Without the indent that text takes from the page around it. */
export function dedented(text: string): string {
  const lines = plainSpacing(text).trimEnd().split('\n');
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const indent = indents.reduce((least, each) => Math.min(least, each), Infinity);
  const flush = lines.map((line) => line.slice(indent)).join('\n');
  return flush && `${flush.replace(/^\s*\n/, '')}\n`;
}

/** Words that the reader will not take for HTML. */
export function asTyped(words: string): string {
  return words.replace(/&(?=#?\w+;)/g, '&amp;').replace(/<(?=[a-z/!])/gi, '&lt;');
}

/** Where a line starts and ends. Lines are counted from 1. */
export function spanOfLine(text: string, line: number): [start: number, end: number] {
  const lines = text.split('\n').slice(0, Math.max(1, line));
  const end = lines.join('\n').length;
  return [end - lines[lines.length - 1].length, end];
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** How many characters two texts share at their start, and then at their end. */
export function commonEnds(one: string, other: string): [start: number, tail: number] {
  const most = Math.min(one.length, other.length);
  let [start, tail] = [0, 0];
  while (start < most && one[start] === other[start]) start++;
  while (tail < most - start && one.at(-1 - tail) === other.at(-1 - tail)) tail++;
  return [start, tail];
}

/** Matches these words where they stand whole. */
export function wordPattern(word: string): RegExp {
  const literal = word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`(?<![\\p{L}\\d])${literal}(?![\\p{L}\\d])`, 'iu');
}
