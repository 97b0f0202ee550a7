import { plainSpacing } from '../../core/shared/text.js';
import type { Work } from '../../core/shared/work.js';
import { formatPuzzle } from '../format-puzzle.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { findLists, isList, linesOf, readPuzzle, type Reading } from '../reader/index.js';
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
    const lines = linesFor(puzzle, readPuzzle(english), english);
    yield;
    const read = readPuzzle(lines.join('\n')).puzzle;
    if (meanTheSame(read, puzzle) && proseOf(read) === proseOf(puzzle)) return lines;
  }
  return [`<pre>${inline(JSON.stringify(puzzle))}</pre>`];
}

/** Besides HTML's own signs, those that start a WordPress shortcode or a site generator's tag. */
export function escaped(text: string): string {
  const names: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
  return text.replace(/[&<>"[{]/g, (sign) => `&${names[sign] ?? `#${sign.charCodeAt(0)}`};`);
}

/** The lists are taken as they were typed, since the puzzle does not keep a value's other names. */
function linesFor(
  { title, story, question }: Puzzle,
  { clues }: Reading,
  english: string,
): string[] {
  const lists = findLists(linesOf(plainSpacing(english)))
    .filter(isList)
    .map(
      ({ label, items }) =>
        `${label}: ${items.join(items.some((item) => item.includes(',')) ? '; ' : ', ')}`,
    );
  const items = clues.map(({ text, meaning }) => {
    const hidden = meaning ? ` <span hidden>(means: ${inline(meaning)})</span>` : '';
    return `  <li>${inline(text)}${hidden}</li>`;
  });
  const paragraphs = (prose = ''): string[] =>
    prose.split(/\n\s*\n/).flatMap((paragraph) => (paragraph ? `<p>${inline(paragraph)}</p>` : []));
  return [
    ...(title ? [`<h3>${inline(title)}</h3>`] : []),
    ...paragraphs(story),
    ...['<ul>', ...lists.map((list) => `  <li>${inline(list)}</li>`), '</ul>'],
    ...['<ol>', ...items, '</ol>'],
    ...paragraphs(question),
  ];
}

function inline(text: string): string {
  return escaped(text.replace(/\s+/g, ' '));
}

/** All that the player reads. */
function proseOf(puzzle: Puzzle | undefined): string {
  const { title, story, question, clues = [] } = puzzle ?? {};
  return [title, story, question, ...clues.map(({ text }) => text)].join(' ').replace(/\s+/g, '');
}
