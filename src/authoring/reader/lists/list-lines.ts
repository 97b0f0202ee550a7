import { joined, lineOf, meaningsOf, type Passage } from '../text/passages.js';
import { wordsOf } from '../text/tokens.js';
import { singular } from '../values/word-forms.js';
import { listsInStory } from './story-lists.js';
import { linesUnderLabelsAt, tableAt, type ListBlock } from './tables.js';
import { bareLabel, isList, type Part, type TypedList } from './typed-list.js';

interface Candidate extends TypedList {
  readonly lines: readonly Passage[];
}

const NOT_A_CATEGORY =
  /^((the|your|some|more) )?(clues?|hints?|notes?|questions?|rules?|facts?|task|story|answers?|solution|source|difficulty|remember|warning|tip|puzzle|ps|q|setup|scenario|background|intro|instructions|goal|categories|choice)$/i;
/** Such a line is a list only if it is as long as the others. */
const CREDIT = /^(source|from|by|author|date|published|copyright)$/i;
const LABELLED = /^(.{1,100}?) ?(?::(?!\d\d|\/)|(?<!\d):|=| [–—-] ) ?(.+)$/;
/** Programmers write their lists as arrays. */
const BRACKETED = /^[[{] ?([^[\]{}]+)[\]}][,;.]?$/;
const LEADS_TO_VALUE =
  /^(only )?(is (\w+ing|called|named)|\w+)( (in|on|at|to|from))? ((an?|the) )?((vase|bouquet|bunch|pair|cup|glass|bowl) of )?/;
const FOLLOWS_VALUE =
  / (lover|drinker|owner|player|reader|enthusiast|fan|fanatic|buff|bouquet|arrangement)$/;
const MOST_WORDS_IN_VALUE = 8;

/** Finds the lists among the lines. Only a text with one labelled list or none is searched for tables. */
export function findLists(lines: readonly Passage[]): Part[] {
  const labelled = labelledLists(lines);
  const count = labelled.filter(isList).length;
  if (count > 1) return withListsOfStory(labelled, lines);
  const parts: Part[] = [];
  for (let index = 0; index < lines.length;) {
    const block =
      tableAt(lines, index) ??
      linesUnderLabelsAt(lines, index) ??
      linesUnderHeadingAt(lines, index);
    parts.push(...(block?.lists ?? [lines[index]]));
    index += block?.length ?? 1;
  }
  if (parts.filter(isList).length > 1) return parts;
  const told = listsInStory(lines);
  return told.length > count &&
    (count === 0 ||
      labelled.filter(isList).every(({ label }) => wordCount(label) > 3 || label.endsWith(' are')))
    ? [...told, ...lines]
    : withListsOfStory(labelled, lines);
}

/**
 * Adds the lists that only the story above the list lines gives, where the clues name their values.
 * A line that repeats one of them, perhaps to put it in order, takes its place.
 */
function withListsOfStory(parts: Part[], lines: readonly Passage[]): Part[] {
  const first = parts.findIndex((part) => isList(part) && wordCount(bareLabel(part.label)) <= 3);
  if (first < 0) return parts;
  const [above, below] = [parts.slice(0, first), parts.slice(first)];
  const typed = below.filter(isList);
  const story = lines.slice(
    0,
    Math.max(
      0,
      lines.findIndex((line) => line === typed[0].head),
    ),
  );
  const found = listsInStory(story);
  // A sentence of the story with a colon passes for one list, and may hold several.
  if (found.length <= above.filter(isList).length) return parts;

  const wordsIn = (texts: readonly string[]): string =>
    ` ${texts.flatMap(wordsOf).map(singular).join(' ')} `;
  const listed = wordsIn(typed.flatMap(({ items }) => items));
  const clues = wordsIn(below.flatMap((part) => (isList(part) ? [] : part.text)));
  const told = found.filter(
    ({ label, items }) =>
      typed.some((list) => list.items.length === items.length) &&
      !typed.some((list) => list.label.toLowerCase() === label.toLowerCase()) &&
      !items.some((item) => listed.includes(wordsIn([item]))) &&
      (typed.length === 1 || items.some((item) => clues.includes(wordsIn([item])))),
  );
  return told.length > above.filter(isList).length ? [...told, ...story, ...below] : parts;
}

/** "Pets" over "cat", "fox" and "owl", each on a line with no bullet. */
function linesUnderHeadingAt(lines: readonly Passage[], index: number): ListBlock | undefined {
  const [head, ...below] = lines.slice(index, index + 12);
  const isShort = ({ text }: Passage): boolean => wordCount(text) <= 3 && !/[.,?!]$|: /.test(text);
  const isHead = ({ text, marker }: Passage): boolean => marker === 'heading' || text.endsWith(':');
  const end = below.findIndex(
    (line, at) =>
      !isShort(line) || isHead(line) || (at > 0 && line.opensBlock && !below[1].opensBlock),
  );
  const items = below.slice(0, end < 0 ? 0 : end).map(({ text }) => text);
  if (
    !isShort(head) ||
    !(isHead(head) || head.opensBlock) ||
    NOT_A_CATEGORY.test(head.text) ||
    items.length < 2
  )
    return undefined;
  return {
    lists: [{ label: head.text.replace(/ ?:$/, ''), items, line: lineOf(head), head }],
    length: items.length + 1,
  };
}

/** "Pet: cat, fox", or "Pet" with its values underneath. */
function labelledLists(lines: readonly Passage[]): Part[] {
  const parts: (Candidate | Passage)[] = [];
  for (let index = 0; index < lines.length;) {
    const list = listInLine(lines, index) ?? listUnderLabel(lines, index);
    parts.push(list ?? lines[index]);
    index += list?.lines.length ?? 1;
  }

  // Next to plain lists, a sentence with a colon and some commas is more likely prose.
  const isShort = ({ label, verbs }: Candidate): boolean =>
    !!verbs || wordCount(bareLabel(label)) <= 3;
  const isPlain = (part?: Candidate | Passage): part is Candidate =>
    !!part &&
    'lines' in part &&
    isShort(part) &&
    (part.items.length > 1 || part.label.endsWith(')'));
  const hasPlainLists = parts.filter(isPlain).length >= 2;
  const hasLongLists = parts.filter(isPlain).some(({ items }) => items.length > 2);
  return parts.flatMap((part, index): Part | readonly Passage[] => {
    if (!('lines' in part)) return part;
    const { marker, opensBlock, text } = part.lines[0];
    const follows = (other?: Candidate | Passage): boolean =>
      isPlain(other) && other.lines[0].marker === marker && (!!marker || !opensBlock);
    const isTitle = index === 0 && marker === 'heading' && part.lines.length === 1;
    const isCredit =
      CREDIT.test(part.label) &&
      !parts.some(
        (other) =>
          isPlain(other) && !CREDIT.test(other.label) && other.items.length === part.items.length,
      );
    if (isTitle || (isCredit && hasPlainLists)) return part.lines;
    if (part.items.length === 1) {
      const isPair = / (and|or) /.test(text) && wordCount(part.label) <= 3 && !hasLongLists;
      return isPair ||
        (follows(parts[index - 1]) && (wordCount(text) <= 3 || part.label.endsWith(')')))
        ? part
        : part.lines;
    }
    const leads = !text.endsWith('.') && isPlain(parts[index + 1]);
    return isShort(part) || !hasPlainLists || leads || follows(parts[index - 1])
      ? part
      : part.lines;
  });
}

function listInLine(lines: readonly Passage[], index: number): Candidate | undefined {
  if (!LABELLED.test(lines[index].text)) return undefined;
  let end = index + 1;
  while (end < index + 10 && continues(lines[end - 1], lines[end])) end++;
  const own = lines.slice(index, end);
  const [, label, values] = LABELLED.exec(joined(own).text) ?? [];
  if (/^one [^,]+(, one [^,]+)*,? and one /.test(values))
    return listOfSentences(label, values, own);
  return values ? candidate(label, itemsIn(values.replace(BRACKETED, '$1')), own) : undefined;
}

/** "Everyone has a pet: one keeps a goat, and one is a cat lover." */
function listOfSentences(label: string, text: string, lines: Passage[]): Candidate {
  const labelWords = label.toLowerCase().split(' ');
  const sentences = text.replace(/^one |\.$/g, '').split(/(?:,? and|,) one /);
  const phrases = sentences.map((sentence) =>
    sentence.replace(LEADS_TO_VALUE, '').replace(FOLLOWS_VALUE, ''),
  );
  // Each "mystery book" of a list of books is a "mystery".
  const noun = labelWords.find((word) => phrases.every((phrase) => phrase.endsWith(` ${word}`)));
  const items = phrases.map((phrase) => (noun ? phrase.slice(0, -noun.length - 1) : phrase));
  const verbs = sentences.map((sentence, at) => sentence.replace(items[at], ''));
  return { label, items, verbs, line: lineOf(lines[0]), lines };
}

function continues(last: Passage, next: Passage | undefined): boolean {
  if (!next || next.marker || next.opensBlock || LABELLED.test(next.text)) return false;
  return (
    /(,| and)$/.test(last.text) ||
    (!/[.;]$/.test(last.text) && /^[^ ]+( [^ ]+)?,( [^ ]+,)*( [^ ]+){1,2}$/.test(next.text))
  );
}

function listUnderLabel(lines: readonly Passage[], index: number): Candidate | undefined {
  const [head, ...below] = lines.slice(index, index + 40);
  if (wordCount(head.text) > 3 || /[.,?!]|:./.test(head.text) || !below[0]) return undefined;
  const label = head.text.replace(/ ?:$/, '');
  const items = itemsIn(below[0].text);
  if (items.length > 1 && !LABELLED.test(below[0].text)) {
    return items.every((item) => wordCount(item) <= 3)
      ? candidate(label, items, [head, below[0]])
      : undefined;
  }
  const end = below.findIndex(
    ({ text, marker, indent }, at) =>
      !marker ||
      (head.marker === marker && indent <= head.indent && !head.text.endsWith(':')) ||
      marker !== below[0].marker ||
      wordCount(text) > 3 ||
      /:( |$)/.test(text) ||
      (at > 0 && marker === 'heading'),
  );
  const bullets = end < 0 ? below : below.slice(0, end);
  const isList =
    bullets.length > 1 && !bullets.some(({ text }) => /\w \w+ \w+\.$| (is|has) /.test(text));
  return isList
    ? candidate(
        label,
        bullets.map(({ text }) => text),
        [head, ...bullets],
      )
    : undefined;
}

function candidate(label: string, items: string[], lines: Passage[]): Candidate | undefined {
  const words = items.map((item) => wordCount(item.replace(/\([^()]*\)$/, '')));
  const isProse =
    items.length === 0 ||
    lines.some((line) => meaningsOf(line).length > 0) ||
    (NOT_A_CATEGORY.test(label) && (items.length < 3 || words.some((count) => count > 2))) ||
    /^(clues?|hints?|notes?|tags|answers?|solution)$/i.test(label) ||
    /[.!?] |\?$/.test(label) ||
    /\?$/.test(lines[0].text) ||
    words.some((count) => count > MOST_WORDS_IN_VALUE) ||
    words.reduce((sum, count) => sum + count, 0) > items.length * 4.5;
  return isProse ? undefined : { label, items, line: lineOf(lines[0]), head: lines[0], lines };
}

function itemsIn(text: string): string[] {
  // Separators inside brackets or quotes belong to the value.
  const outside = text.replace(/\([^()]*\)|(?<!\d)"[^"]*"|“[^“”]*”/g, (inside) =>
    '_'.repeat(inside.length),
  );
  const hasThousands = /, |^[^,]*[$£€]/.test(outside);
  const separators = [
    /;(?!$)/g,
    hasThousands ? /,(?!\d{2,3}(?!\d)|\d ?€)|(?<!\d),/g : /,/g,
    /\|| [/·•] /g,
  ];
  const cuts =
    separators.map((pattern) => [...outside.matchAll(pattern)]).find(({ length }) => length) ?? [];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, at) => text.slice(start, cuts[at]?.index).trim()).filter(Boolean);
}

function wordCount(text: string): number {
  return text.trim().split(' ').length;
}
