// The parts of a puzzle's text that no player may see. A game needs this without the reader.

export interface Span {
  readonly start: number;
  readonly end: number;
}

const ANSWER = 'answer[ -]key|answers?|solutions?|solu[cç](?:i[oó]n|[aã]o)|l[oö]sung';
const SPACE = '(?:[ \\t\\u00a0]|&nbsp;)';
/** Emphasis, the marks of a heading, a quote or a bullet, and opening tags. */
const OPENING = `(?:${SPACE}|[#>*_=•-]|<[a-z][^<>]{0,200}>){0,20}`;
const CLOSING = `(?:${SPACE}|[#*_=!.]|</(?:b|i|u|em|strong|span|a)>){0,20}`;
const NAME = `(?:(?:show|see|reveal)${SPACE})?(?:(?:the|die|la|a)${SPACE})?(?:${ANSWER})`;
const HEADING = new RegExp(
  `(?<=^|\\n|</(?:p|div|[uod]l|li|h\\d|table|pre|figure|blockquote|section)>|<[bh]r ?/?>|-->|[.?!;] )${OPENING}${NAME}` +
    `(?: \\([^()\\n]{1,30}\\)| is(?=:)| (?:to|for) [^:.\\n]{1,30}(?=:))?${CLOSING}(?::|[–—]|- |(?=[\\r\\n<]|$))`,
  'gi',
);
const IN_BRACKETS = new RegExp(`[([]${OPENING}${NAME}(?: is\\b|${CLOSING}[:=–—])`, 'gi');
const MEANING = new RegExp(`\\(${OPENING}means${CLOSING}:`, 'gi');
/** A bracket, or what ends one that was never closed: a new paragraph or a new item. */
const BRACKET_OR_END = /[()[\]]|<\/(?:p|li)>|\n(?=\s*\n|\s*\d{1,3}[.)] |\s*[-*•] )|$/g;
const JSON_KEY = /"(answer|ending|notes|assumptions)"\s*:/;

/** The text without its answer, its notes, and any "(Answer: …)" or "(means: …)". */
export function publicText(text: string): string {
  const shown = without(text, [...bracketedAnswers(text), ...bracketsOpenedBy(MEANING, text)]);
  return shown.slice(0, answerHeadings(shown).at(0)?.start).split(JSON_KEY)[0].trimEnd();
}

/** Each "Answer:" or "## Solution", in plain text, Markdown or HTML. */
export function answerHeadings(text: string): Span[] {
  return [...text.matchAll(HEADING)].map(({ 0: heading, index }) => ({
    start: index,
    end: index + heading.length,
  }));
}

/** Each "(Answer: Ada)", with the space before it. */
export function bracketedAnswers(text: string): Span[] {
  return bracketsOpenedBy(IN_BRACKETS, text);
}

/** The spans may overlap. */
export function without(text: string, spans: readonly Span[]): string {
  let [kept, at] = ['', 0];
  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    kept += text.slice(at, Math.max(at, start));
    at = Math.max(at, end);
  }
  return kept + text.slice(at);
}

function bracketsOpenedBy(opening: RegExp, text: string): Span[] {
  const spans: Span[] = [];
  const marks = new RegExp(BRACKET_OR_END);
  for (const { index } of text.matchAll(opening)) {
    if (index < (spans.at(-1)?.end ?? 0)) continue;
    marks.lastIndex = index + 1;
    let end = index;
    for (let depth = 1; depth > 0;) {
      const { 0: mark = '', index: at = text.length } = marks.exec(text) ?? {};
      const isBracket = /^[()[\]]$/.test(mark);
      depth = isBracket ? depth + ('(['.includes(mark) ? 1 : -1) : 0;
      end = isBracket ? at + 1 : at;
    }
    spans.push({ start: text[index - 1] === ' ' ? index - 1 : index, end });
  }
  return spans;
}
