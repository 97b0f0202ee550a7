/**
 * Markup is masked and not removed, so that every character keeps its offset in the source.
 * These private-use characters stand where it was.
 */
export const MASK = {
  nothing: '\ue000',
  lineBreak: '\ue001',
  block: '\ue002',
  item: '\ue003',
  numberedItem: '\ue004',
  heading: '\ue005',
  row: '\ue006',
  cell: '\ue007',
} as const;

const BLOCK =
  /^(p|div|[uod]l|li|d[td]|h[1-6r]|br|pre|blockquote|section|article|header|footer|figure|figcaption|details|summary|table|thead|tbody|t[rdh]|body|html)$/;
const INLINE = /^(a|b|i|u|em|strong|span|code|mark|small|su[bp]|font|abbr|cite|q|ins|time|wbr)$/;
/** Only in a text with blocks are these tags. Elsewhere they are somebody's words. */
const EMPTY = /^(img|meta|link|input)$/;
const UNSEEN = /^(script|style|template|head|svg|del|s|strike)$/;

const HTML =
  /<!--[^]*?(?:-->|$)|<(\/?)([a-z][a-z\d]*)(?:[\s/](?:"[^"<]*"|[^<>"])*)?>(?:(?<=<br[ /]{0,2}>) *\n)?|&(#?\w{1,8});/gi;

const ENTITIES: Readonly<Record<string, string>> = Object.fromEntries(
  'amp& lt< gt> quot" apos\' lsquo‘ rsquo’ ldquo“ rdquo” ndash– mdash— hellip… bull• pound£ euro€ cent¢ yen¥ deg° szligß'
    .split(' ')
    .map((entry) => [entry.slice(0, -1), entry.slice(-1)]),
);
const ACCENTS = {
  acute: '\u0301',
  grave: '\u0300',
  circ: '\u0302',
  tilde: '\u0303',
  uml: '\u0308',
  cedil: '\u0327',
  ring: '\u030a',
};

const EMPHASIS =
  /\*\*|__|`|(?<![\p{L}\d*])[*_](?=[^\s*_])|(?<=[^\s*_])[*_](?![\p{L}\d])|\\(?=[.*_#[\]()-])/gu;
const LINK = /\[([^[\]\n]{1,200})\]\([^()\s]{1,500}\)/g;

/** The source with its HTML and inline Markdown masked. It is exactly as long as before. */
export function maskMarkup(source: string): string {
  return maskHtml(source.replace(/[\ue000-\ue007]/g, MASK.nothing))
    .replace(LINK, (link, words: string) => padded(MASK.nothing + words, link))
    .replace(EMPHASIS, (marks) => padded('', marks));
}

/** The text of some HTML, with its line breaks where they were. */
export function withoutHtml(source: string): string {
  return maskHtml(source).replace(/[\ue000-\ue007]/g, (_, offset: number) =>
    source[offset] === '\n' ? '\n' : '',
  );
}

export function hasBlocks(source: string): boolean {
  return /<(p|div|li|br|h[1-6]|d[td]|t[dh])[\s/>]/i.test(source);
}

function maskHtml(source: string): string {
  const isDocument = hasBlocks(source);
  const openLists: string[] = [];
  let masked = '';
  let unseenUntil: string | undefined;

  const maskOfTag = (name: string, closes: boolean): string | undefined => {
    if (name === 'ol' || name === 'ul') {
      if (closes) openLists.pop();
      else openLists.push(name);
    }
    if (name === 'br') return MASK.lineBreak;
    if (name === 'li' && !closes) {
      const indent = openLists.length > 1 ? '  ' : '';
      return (openLists.at(-1) === 'ol' ? MASK.numberedItem : MASK.item) + indent;
    }
    if (/^h\d$/.test(name) && !closes) return MASK.heading;
    if (/^t[rdh]$/.test(name) && !closes) return name === 'tr' ? MASK.row : MASK.cell;
    if (BLOCK.test(name)) return MASK.block;
    if (isDocument && UNSEEN.test(name) && !closes) unseenUntil = name;
    return INLINE.test(name) || unseenUntil || (isDocument && EMPTY.test(name)) ? '' : undefined;
  };

  for (const { 0: whole, 1: slash, 2: tag, 3: entity, index } of source.matchAll(HTML)) {
    const before = source.slice(masked.length, index);
    if (unseenUntil) {
      masked += padded('', before + whole);
      if (slash && tag.toLowerCase() === unseenUntil) unseenUntil = undefined;
    } else {
      const mask = tag
        ? maskOfTag(tag.toLowerCase(), slash === '/')
        : entity
          ? decoded(entity)
          : '';
      masked += before + padded(mask ?? whole, whole);
    }
  }
  return masked + source.slice(masked.length);
}

function decoded(entity: string): string | undefined {
  if (/^(nbsp|ensp|emsp|thinsp)$/.test(entity)) return ' ';
  if (entity === 'shy') return '';
  if (entity.startsWith('#')) {
    const code = Number(`0${entity.slice(1)}`);
    const isCharacter = code > 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xe0ff);
    return isCharacter ? String.fromCodePoint(code) : undefined;
  }
  const accent = Object.entries(ACCENTS).find(([name]) => name === entity.slice(1));
  if (accent) return (entity[0] + accent[1]).normalize();
  return Object.hasOwn(ENTITIES, entity) ? ENTITIES[entity] : undefined;
}

function padded(mask: string, original: string): string {
  return mask.padEnd(original.length, MASK.nothing);
}

/** Words on one line, in which nothing can be taken for HTML. */
export function escaped(words: string): string {
  return words
    .replace(/\s+/g, ' ')
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replace(/<(?=[a-z/!])/gi, '&lt;');
}
