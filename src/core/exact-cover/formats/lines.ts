import { excerpt } from '../../shared/text.js';

/** A line of text that is not blank. */
export interface Line {
  /** Counted from 1, blank lines included. */
  readonly line: number;
  readonly text: string;
}

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split('\n').forEach((text, index) => {
    if (text.trim()) lines.push({ line: index + 1, text });
  });
  return lines;
}

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/** In DLX text, a line that starts with a bar is a comment. */
export function isComment({ text }: Line): boolean {
  return /^\s*\|/.test(text);
}

/** Somebody's word, to be shown in a message. */
export function quoted(word: string): string {
  return `"${excerpt(word)}"`;
}
