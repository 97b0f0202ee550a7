import { answerHeadings, bracketedAnswers, type Span } from '../../../core/zebra/public-text.js';
import { findLists } from '../lists/list-lines.js';
import { isList } from '../lists/typed-list.js';
import { MASK } from '../text/markup.js';
import { linesOf } from '../text/passages.js';

/** A text, parted into what players may see and what only the author may. */
export interface AnswerSection {
  /** The text up to the answer. What is `hidden` in it is masked, so the rest keeps its offsets. */
  readonly body: string;
  /** The heading of the answer, whose section runs to the end of the text. */
  readonly heading?: Span;
  /** The answers that stand in the body: in brackets, or above the lists. */
  readonly hidden: readonly Span[];
}

/** Each heading costs a search for lists above it. Later ones are taken to stand under the lists. */
const MOST_EARLY_HEADINGS = 3;
const END_OF_LINE = /\n|<\/(p|li|h\d)>|<br|$/i;
const END_OF_BLOCK = /\n\s*\n|<\/(p|[uo]l|table)>|$/i;

export function answerSectionOf(source: string): AnswerSection {
  const hidden = bracketedAnswers(source);
  const headings = answerHeadings(masked(source, hidden));
  for (const [index, heading] of headings.entries()) {
    const body = masked(source.slice(0, heading.start), hidden);
    const rest = source.slice(heading.end);
    const restOfLine = rest.slice(0, rest.search(END_OF_LINE));
    const above = findLists(linesOf(body));
    const isUnderLists = index === MOST_EARLY_HEADINGS || above.some(isList);
    // Among the lists, "Solutions: acid, base, brine" is one more.
    const line = source.slice(heading.start, heading.end) + restOfLine;
    const isAmongLists = above.slice(above.findLastIndex(isList)).every(isList) || !isUnderLists;
    if (
      index < MOST_EARLY_HEADINGS &&
      isAmongLists &&
      findLists(linesOf(line)).some((part) => isList(part) && !part.isTold)
    )
      continue;
    if (isUnderLists)
      return { body, heading, hidden: hidden.filter(({ start }) => start < heading.start) };
    const isAlone = !/[\p{L}\d]/u.test(restOfLine);
    // "The Solution" may be the puzzle's title.
    if (isAlone && body.trim() === '' && source[heading.end - 1] !== ':') continue;
    const length = isAlone ? rest.search(END_OF_BLOCK) : restOfLine.length;
    hidden.push({ start: heading.start, end: heading.end + length });
  }
  return { body: masked(source, hidden), hidden };
}

/** The text with some spans made invisible to the reader. Its lines keep their numbers. */
export function masked(text: string, spans: readonly Span[]): string {
  const characters = text.split('');
  for (const { start, end } of spans)
    for (let at = start; at < Math.min(end, text.length); at++)
      if (text[at] !== '\n') characters[at] = MASK.nothing;
  return characters.join('');
}
