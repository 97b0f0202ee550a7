import { MASK, maskMarkup } from './markup.js';
import { takeMeanings, type StatedMeaning } from './stated-meanings.js';

/** A line, a sentence or a list item, as a reader sees it. */
export interface Passage {
  readonly text: string;
  /** For each character of the text, where it stands in the source. */
  readonly points: readonly SourcePoint[];
  readonly marker?: Marker;
  /** A blank line or the edge of an HTML block stands before it. */
  readonly opensBlock: boolean;
  readonly indent: number;
  /** It is the first cell of a row in an HTML table, or a later one. */
  readonly cell?: 'first' | 'next';
}

export interface SourcePoint {
  readonly offset: number;
  readonly line: number;
  readonly isAfterTab?: boolean;
  /** The "(means: …)" that follows this character. */
  readonly meaning?: StatedMeaning;
}

type Marker = 'heading' | 'number' | 'bullet';

const EDGES: readonly string[] = [MASK.block, MASK.row, MASK.cell];
const MARKER_OF_MASK: Readonly<Record<string, Marker>> = {
  [MASK.heading]: 'heading',
  [MASK.numberedItem]: 'number',
  [MASK.item]: 'bullet',
};

const TYPED_MARKERS: readonly (readonly [RegExp, Marker?])[] = [
  [/^(> ?)+/],
  [/^#{1,6} /, 'heading'],
  [/^([-*+–—] |[•◦▪‣·●○■□►→✓] ?|-(?=\p{L}))/u, 'bullet'],
  [
    /^((clue|hint|fact) ?#?\d+ ?[.:)–—-]?|[(#[]?\d{1,3}( ?[):\]]|\.\)?| [–—-])(?!\d)|#\d+ |[ivx]{1,4}[.)](?= )|\(?[a-z]\)|[a-z]\. (?=[A-Z])) ?/i,
    'number',
  ],
];

const ABBREVIATION =
  /(^|[\s.("“])(\p{Lu}|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Inc|Ltd|Co|No|Capt|Sgt|Rev|vs|i\.e|[ap]\.m|sq)$/u;
const SHORT_MONTH = /\b(Jan|Feb|Mar|Apr|Ju[nl]|Aug|Sept?|Oct|Nov|Dec)$/;
/** Where lists or numbered clues that were run together on one line come apart. */
const RUN_ON = /(?<=[.;!?:]) (?=\d{1,3}[.)] \p{Lu})|(?<=[.;]) (?=\p{L}+( \p{L}+)?: )/gu;

/** The lines of a source, without markup, bullets or numbers. */
export function linesOf(source: string): Passage[] {
  const lines = visibleLines(source)
    .flatMap((line) => splitAt(line, RUN_ON))
    .map(unmarked);
  return lines.flatMap((line, index) => {
    if (!/[\p{L}\d]/u.test(line.text)) return [];
    if (isBareNumber(lines, index)) return [];
    if (isBareNumber(lines, index - 1)) return { ...line, marker: 'number' };
    const isUnderlined =
      /^(=+|-{3,})$/.test(lines[index + 1]?.text) && !lines[index + 1].opensBlock;
    return isUnderlined && !/[.,]/.test(line.text) ? { ...line, marker: 'heading' } : line;
  });
}

/** A clue's number on a line of its own. A list's last value comes after another number. */
function isBareNumber(lines: readonly Passage[], index: number): boolean {
  const [last, own, next] = [-1, 0, 1].map((offset) => lines[index + offset]);
  return (
    /^\d\d?$/.test(own?.text) &&
    !own.cell &&
    !own.marker &&
    !/^\d+$/.test(last?.text) &&
    /^\S+ \S+ [^:]+$/.test(next?.text)
  );
}

export function sentencesOf(passage: Passage): Passage[] {
  return splitAt(passage, /(?<=[.!?]["”’)]?) (?!\p{Ll})/gu);
}

export function endsInAbbreviation(text: string, rest: string): boolean {
  return (
    ABBREVIATION.test(text) ||
    (/\bno$/.test(text) && /^ ?\d/.test(rest)) ||
    (SHORT_MONTH.test(text) && /^ \d\d?(?![\d)]|\. \p{Lu})/u.test(rest))
  );
}

export function lineOf({ points }: Passage): number {
  return points[0].line;
}

export function meaningsOf({ points }: Passage): StatedMeaning[] {
  return points.flatMap(({ meaning }) => meaning ?? []);
}

/** What the grammar reads of a clue: its stated meaning, or else its own words. */
export function textToRead(passage: Passage): string {
  const stated = meaningsOf(passage).map(({ text }) => text.replace(/(?<![.!])$/, '.'));
  return stated.join(' ') || passage.text;
}

/** The offset in the source that follows a character of a passage, which may be an entity there. */
export function offsetAfter({ points }: Passage, index: number, source: string): number {
  const { offset } = points[index];
  return offset + (/^&#?\w+;/.exec(source.slice(offset, offset + 12))?.[0].length ?? 1);
}

export function joined(passages: readonly Passage[]): Passage {
  if (passages.length === 1) return passages[0];
  return {
    ...passages[0],
    text: passages.map(({ text }) => text).join(' '),
    points: passages.flatMap(({ points }, index) =>
      index > 0 ? [{ ...points[0], meaning: undefined }, ...points] : points,
    ),
  };
}

export function sliced(passage: Passage, start: number, end?: number): Passage {
  return {
    ...passage,
    text: passage.text.slice(start, end),
    points: passage.points.slice(start, end),
  };
}

function visibleLines(source: string): Passage[] {
  const { masked, meanings } = takeMeanings(maskMarkup(source));
  const lines: (Passage & { points: SourcePoint[] })[] = [];
  let text = '';
  let points: SourcePoint[] = [];
  let marker: Marker | undefined;
  let opensBlock = true;
  let isAfterSpace = false;
  let indent = 0;
  let cell: Passage['cell'];

  for (let offset = 0, line = 1; offset <= masked.length; offset++) {
    const character = masked[offset] ?? '\n';
    const meaning = meanings.get(offset);
    const before = text ? points : lines.at(-1)?.points;
    if (meaning && before) before.push({ ...before.splice(-1)[0], meaning });
    const isSoftBreak = character === '\n' || character === MASK.lineBreak;
    if (isSoftBreak || EDGES.includes(character) || character in MARKER_OF_MASK) {
      if (text) lines.push({ text, points, marker, opensBlock, indent, cell });
      if (text) cell = undefined;
      if (character === MASK.row) cell = 'first';
      if (character === MASK.cell) cell ??= 'next';
      marker = MARKER_OF_MASK[character] ?? (text ? undefined : marker);
      opensBlock = !isSoftBreak || !text;
      text = '';
      points = [];
      indent = 0;
    } else if (/[\s\p{Cc}]/u.test(character)) {
      isAfterSpace = true;
      if (!text) indent++;
    } else if (character !== MASK.nothing) {
      const added = isAfterSpace && text ? ` ${character}` : character;
      text += added;
      while (points.length < text.length)
        points.push({ offset, line, isAfterTab: masked[offset - 1] === '\t' });
      isAfterSpace = false;
    }
    if (source[offset] === '\n') line++;
  }
  return lines;
}

function unmarked(line: Passage): Passage {
  return TYPED_MARKERS.reduce((rest, [pattern, marker]) => {
    const typed = pattern.exec(rest.text)?.[0];
    // "B. mangeris" and "J. Smith" begin with an initial, not with a clue's letter.
    if (!typed || /^[A-HJ-UWYZ]\. $/.test(typed) || rest.text.startsWith('---')) return rest;
    return { ...sliced(rest, typed.length), marker: marker ?? rest.marker };
  }, line);
}

/** Splits at each space that `pattern` matches, unless it follows an abbreviation or a number. */
function splitAt(passage: Passage, pattern: RegExp): Passage[] {
  const { text } = passage;
  const parts: Passage[] = [];
  let start = 0;
  const take = (end?: number): void => {
    const part = sliced(passage, start, end);
    parts.push(start > 0 ? { ...part, marker: undefined, opensBlock: false } : part);
  };
  for (const { index } of text.matchAll(pattern)) {
    const ending = text.slice(Math.max(start, index - 8), index - 1);
    if (
      text[index - 1] === '.' &&
      (endsInAbbreviation(ending, text.slice(index, index + 6)) || /^\d{1,3}$/.test(ending))
    )
      continue;
    take(index);
    start = index + 1;
  }
  take();
  return parts;
}
