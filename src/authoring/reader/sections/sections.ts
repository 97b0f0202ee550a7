import type { Part } from '../lists/typed-list.js';
import { joined, meaningsOf, sentencesOf, sliced, type Passage } from '../text/passages.js';
import { looksLikeTitle, piecesIn, type Piece } from './pieces.js';
import type { Traits } from './traits.js';

/** The parts of a puzzle's text, but for its lists. */
export interface Sections {
  readonly title?: Passage;
  readonly story: readonly Passage[];
  readonly clues: readonly Passage[];
  readonly question: readonly Passage[];
  /** The sentences of the story that stand between clues, or in a paragraph with one. */
  readonly amongClues: readonly Passage[];
  /** Those that stand anywhere after the first clue. */
  readonly afterClues: readonly Passage[];
}

/** A sentence of prose, or a whole numbered or bulleted item. */
type Item = Piece & Traits;

const QUESTION =
  /\?["”’)]?$|^(?:(?:now|so|can you),? )?(?:find|work out|figure out|determine|tell|guess|discover|identify)\b/i;
const SCENE =
  /^there (?:are|were) |\b(?:each|every\w*|no two|different|in a row|side by side|left to right)\b/i;

/** The clues start where the author shows it best: under a heading, at a mark, after the lists. */
const STARTS: readonly ((item: Item) => boolean)[] = [
  (item) => item.isUnderClues && (mayBeClue(item) || (isMarked(item) && !isQuestion(item))),
  (item) =>
    mayBeClue(item) &&
    isMarked(item) &&
    (item.marker === 'number' || item.isAfterLists || item.values > 1),
  (item) => mayBeClue(item) && item.isAfterLists && (isLikelyClue(item) || !SCENE.test(item.text)),
  (item) => mayBeClue(item) && item.values > 1,
  // In another language, no sentence may name a value just as it is listed.
  (item) => item.isAfterLists && !isQuestion(item) && !setsTheScene(item),
];

/** Tells title, story, clues and question apart. */
export function sectionsOf(parts: readonly Part[], traits: (passage: Passage) => Traits): Sections {
  const pieces = piecesIn(parts, (line) => traits(line).values > 1);
  const hasTitle = pieces.length > 0 && isTitle({ ...pieces[0], ...traits(pieces[0]) });
  const items = pieces
    .slice(hasTitle ? 1 : 0)
    .flatMap((piece) =>
      itemsIn(piece).map((passage) => ({ ...piece, ...passage, ...traits(passage) })),
    )
    .filter(({ marker, values }) => marker !== 'heading' || values > 1);

  const first =
    STARTS.map((test) => items.findIndex(test)).find((index) => index >= 0) ?? items.length;
  // Among marked clues, prose is only a clue if it has all the look of one.
  const hasMarks = first < items.length && isMarked(items[first]);
  const fits = (item: Item): boolean =>
    !hasMarks || isMarked(item) || item.values > 1 || (item.values > 0 && item.soundsLikeClue);
  const hasValues = items.some(mayBeClue);
  const last = items.findLastIndex((item) => (mayBeClue(item) || !hasValues) && fits(item));

  const sections = { story: [] as Passage[], clues: [] as Passage[], question: [] as Passage[] };
  items.forEach((item, index) => {
    const isLate = item.isAfterLists || index > first;
    const lacksItsNumber =
      index < first &&
      item.isAfterLists &&
      !items[first]?.isUnderClues &&
      !SCENE.test(item.text) &&
      (item.joinsLists || (item.values > 1 && item.soundsLikeClue));
    const isAmongClues =
      lacksItsNumber ||
      (index >= first && index <= last && fits(item)) ||
      (item.marker === 'number' && isLate);
    if (hasMeaning(item) || givesAClue(item, traits)) sections.clues.push(item);
    else if (isQuestion(item)) sections[isLate ? 'question' : 'story'].push(item);
    else sections[isAmongClues && !setsTheScene(item) ? 'clues' : 'story'].push(item);
  });
  const isClue = (item: Item): boolean => sections.clues.includes(item);
  const [start, end] = [items.findIndex(isClue), items.findLastIndex(isClue)];
  const from = items.findLastIndex(
    (item, at) => at <= start && (item.opensBlock || !items[at - 1]?.isAfterLists),
  );
  const to = items.findIndex((item, at) => at > end && item.opensBlock);
  const isAmongClues = (item: Item, at: number): boolean =>
    (isMarked(item) && item.isAfterLists && item.marker === items[start]?.marker) ||
    (start >= 0 && at >= (hasMarks ? start : from) && (to < 0 || at < to));
  return {
    title: hasTitle ? pieces[0] : undefined,
    ...sections,
    amongClues: items.filter(isAmongClues),
    afterClues: start < 0 ? [] : items.slice(start),
  };
}

/** A question that was typed straight after the last clue is no part of it. */
function itemsIn(piece: Piece): Passage[] {
  const sentences = sentencesOf(piece);
  if (!isMarked(piece)) return sentences;
  const cut = sentences.findIndex(isQuestion);
  return cut < 1 || sentences.slice(cut).some(hasMeaning)
    ? [piece]
    : [joined(sentences.slice(0, cut)), ...sentences.slice(cut)];
}

function isTitle(item: Item): boolean {
  if (hasMeaning(item)) return false;
  if (item.marker) return item.marker === 'heading';
  const isOfThePuzzle = item.isAfterLists && (isLikelyClue(item) || isQuestion(item));
  return looksLikeTitle(item.text) && !item.isUnderClues && !isOfThePuzzle;
}

function hasMeaning(passage: Passage): boolean {
  return meaningsOf(passage).length > 0;
}

function isMarked({ marker }: Passage): boolean {
  return marker === 'number' || marker === 'bullet';
}

/** "If Ada has the cat, who has the fox?" */
function givesAClue(item: Item, traits: (passage: Passage) => Traits): boolean {
  const [condition] = /^(if|given|knowing|assuming) [^,]+,/i.exec(item.text) ?? [];
  if (!condition || !isQuestion(item)) return false;
  // A bare number is no sure value, but beside one it is enough.
  return traits(sliced(item, 0, condition.length)).values > (/\d/.test(condition) ? 0 : 1);
}

function isQuestion({ text }: Passage): boolean {
  return QUESTION.test(text);
}

function mayBeClue(item: Item): boolean {
  return !isQuestion(item) && !item.repeatsList && (item.values > 0 || item.soundsLikeClue);
}

function isLikelyClue({ values, soundsLikeClue }: Item): boolean {
  return values > 1 || soundsLikeClue;
}

function setsTheScene({ repeatsList, values, soundsLikeClue, text }: Item): boolean {
  return repeatsList || (values === 0 && !soundsLikeClue && SCENE.test(text));
}
