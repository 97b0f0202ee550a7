import { plainSpacing } from '../shared/text.js';
import type { Work } from '../shared/work.js';
import { formatPuzzle } from '../zebra/format-puzzle.js';
import type { Puzzle } from '../zebra/puzzle.js';
import { findLists, isList } from '../zebra/reader/lists/list-lines.js';
import { readPuzzle } from '../zebra/reader/read-puzzle.js';
import { linesOf } from '../zebra/reader/text/passages.js';
import type { PuzzleText } from './amendments.js';
import { meanTheSame } from './meaning.js';
import { isJson } from './plain-text.js';

/**
 * The lines of HTML that go between the tags of `<zebra-puzzle>`. They are lists that a feed reader
 * can show, unless no such lists read back as this very puzzle: then they are its JSON.
 */
export function* composing({ text, puzzle }: PuzzleText): Work<string[]> {
  const sources = [
    ...(isJson(text) ? [] : [(): string => text]),
    (): string => formatPuzzle(puzzle),
  ];
  for (const source of sources) {
    yield;
    const english = source();
    yield;
    const worded = english === text ? puzzle : (readPuzzle(english).puzzle ?? puzzle);
    const lines = linesFor(worded, english);
    yield;
    const read = readPuzzle(lines.join('\n')).puzzle;
    if (meanTheSame(read, puzzle) && proseOf(read) === proseOf(puzzle)) return lines;
  }
  return [element('pre', JSON.stringify(puzzle))];
}

/** Besides HTML's own signs, those that start a WordPress shortcode or a site generator's tag. */
export function escaped(text: string): string {
  const names: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
  return text.replace(/[&<>"[{]/g, (sign) => `&${names[sign] ?? `#${sign.charCodeAt(0)}`};`);
}

/** The lists are taken as they were typed, since the puzzle does not keep a value's other names. */
function linesFor({ title, story, question, clues }: Puzzle, english: string): string[] {
  const lists = findLists(linesOf(plainSpacing(english)))
    .filter(isList)
    .map(
      ({ label, items }) =>
        `${label}: ${items.join(items.some((item) => item.includes(',')) ? '; ' : ', ')}`,
    );
  const items = (texts: readonly string[]): string[] =>
    texts.map((text) => `  ${element('li', text)}`);
  return [
    ...(title ? [element('h3', title)] : []),
    ...(story ? [element('p', story)] : []),
    ...['<ul>', ...items(lists), '</ul>'],
    ...['<ol>', ...items(clues.map(({ text }) => text)), '</ol>'],
    ...(question ? [element('p', question)] : []),
  ];
}

function element(tag: string, text: string): string {
  return `<${tag}>${escaped(text.replace(/\s+/g, ' '))}</${tag}>`;
}

function proseOf(puzzle: Puzzle | undefined): string {
  return [puzzle?.title, puzzle?.story, puzzle?.question].join(' ').replace(/\s+/g, '');
}
