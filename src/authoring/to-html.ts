// The HTML in which a puzzle is published: a tag that holds it checked, around a copy to read.
import { finish } from '../core/shared/work.js';
import { formatChecked, type CheckedPuzzle } from '../core/zebra/checked-puzzle.js';
import { checking } from '../core/zebra/checking.js';
import type { Category, Puzzle, PuzzleInput } from '../core/zebra/puzzle.js';
import { checkPuzzle } from '../language/zebra/clue-texts.js';

/** Attributes of the tag. `lang` also words the clues that have no text. */
export interface HtmlOptions {
  readonly hints?: 'on' | 'off';
  readonly check?: 'on' | 'off';
  readonly solver?: 'on' | 'off';
  readonly lang?: string;
}

/**
 * Checks a puzzle, and writes the `<zebra-puzzle>` that plays it. Inside the tag are its lists and
 * clues, for feeds and visitors without scripts. Throws an `InputError` for a puzzle that cannot play.
 */
export function toHtml(
  puzzle: PuzzleInput,
  { hints, check, solver, lang }: HtmlOptions = {},
): string {
  const checked = finish(checking(checkPuzzle(puzzle, lang)));
  return blockOf(tagLines(checked, { hints, check, solver, lang }, readableLines(checked.puzzle)));
}

/** Without the `<div>`, Pandoc puts the closing tag in a paragraph, and the game hides the rest of the post. */
export function blockOf(lines: readonly string[]): string {
  return ['<div>', ...lines, '</div>'].join('\n');
}

/** The lines have no blank among them and no indent, so Markdown passes them on untouched. */
export function tagLines(
  checked: CheckedPuzzle,
  attributes: object,
  content: readonly string[],
): string[] {
  const pairs = entriesOf({ ...attributes, puzzle: formatChecked(checked) }).map(
    ([name, value]) => ` ${name}="${escaped(value)}"`,
  );
  return [`<zebra-puzzle${pairs.join('')}>`, ...content, '</zebra-puzzle>'];
}

/** What a player may read before the win, so not the ending. */
export function readableLines({ title, story, categories, clues, question }: Puzzle): string[] {
  const paragraphs = (prose = ''): string[] => elements('p', prose.split(/\n\s*\n/));
  const sentences = clues.filter(({ fromStory }) => !fromStory).map(({ text }) => text);
  return [
    ...elements('h3', [title ?? '']),
    ...paragraphs(story),
    ...['<ul>', ...elements('li', categories.map(listLine)), '</ul>'],
    ...['<ol>', ...elements('li', sentences), '</ol>'],
    ...paragraphs(question),
  ];
}

/** The options that are set. */
export function entriesOf(options: object): [name: string, value: string][] {
  return Object.entries(options).filter(([, value]) => value);
}

/** Besides HTML's own signs, those that start a WordPress shortcode or a site generator's tag. */
export function escaped(text: string): string {
  const names: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
  return text.replace(/[&<>"[{}]/g, (sign) => `&${names[sign] ?? `#${sign.charCodeAt(0)}`};`);
}

/** Each value is followed by its groups: "Name: Ada (girl, host), Ben". */
function listLine({ name, values, groups = {} }: Category): string {
  const separator = values.some((value) => value.includes(',')) ? '; ' : ', ';
  const items = values.map((value) => {
    const own = Object.keys(groups).filter((group) => groups[group].includes(value));
    return own.length > 0 ? `${value} (${own.join(', ')})` : value;
  });
  return `${name}: ${items.join(separator)}`;
}

/** Pandoc and MDX read Markdown between tags too, so its signs are escaped as well. */
export function elements(tag: string, texts: readonly string[]): string[] {
  return texts
    .map((text) => escaped(text.replace(/\s+/g, ' ').trim()))
    .filter(Boolean)
    .map((html) => html.replace(/[*_`\\~^]/g, (sign) => `&#${sign.charCodeAt(0)};`))
    .map((html) => `<${tag}>${html}</${tag}>`);
}
