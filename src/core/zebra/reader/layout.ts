import { isList, type Part } from './lists/list-lines.js';
import { isContent, mayBeVerb } from './text/english.js';
import { joined, sentencesOf, sliced, type Passage } from './text/passages.js';

/** The parts of a puzzle's text, but for its lists. */
export interface Layout {
  readonly title?: string;
  readonly story: readonly Passage[];
  readonly clues: readonly Passage[];
  readonly question: readonly Passage[];
}

/** What a first look at a sentence shows, before it is read as a clue. */
export interface Glance {
  readonly values: number;
  /** It only repeats one of the lists: "Their names are Ada, Ben and Cleo." */
  readonly repeatsList: boolean;
  /** It has a misspelt value, or words such as "next to". */
  readonly soundsLikeClue: boolean;
}

interface Piece extends Passage {
  readonly isAfterLists: boolean;
  readonly isUnderClues: boolean;
}

const CLUES =
  /^(?:(?:the|your|some|more|here are the) )?(?:clues|hints|facts|statements|constraints|conditions)(?: ?[:.]| ?$) ?/i;
const SECTION =
  /^(?:the )?(?:story|questions?|title|categories|lists|values|puzzle|rules|backstory)(?: ?:| ?$) ?|^\w+:$/i;
const ANSWER = /^(?:the )?(?:answers?|solutions?)(?: ?:| ?$)/i;
const QUESTION =
  /\?["”’)]?$|^(?:(?:now|so|can you),? )?(?:find|work out|figure out|determine|tell|guess|discover|identify)\b/i;
const SCENE =
  /^there (?:are|were) |\b(?:each|every\w*|no two|different|in a row|side by side|left to right)\b/i;
const FINISHED = /[.!?;:]["”’)]?$/;

/** Tells title, story, clues and question apart. */
export function layoutOf(parts: readonly Part[], glance: (text: string) => Glance): Layout {
  const pieces = piecesIn(parts);
  const isTitle = (piece?: Piece): piece is Piece =>
    !!piece &&
    (piece.marker === 'heading' ||
      (!piece.marker &&
        looksLikeTitle(piece.text) &&
        (!piece.isAfterLists ||
          (!piece.isUnderClues &&
            glance(piece.text).values < 2 &&
            !glance(piece.text).soundsLikeClue))));
  const title = isTitle(pieces[0]) ? pieces.shift()?.text : undefined;

  const items = pieces
    .flatMap((piece) =>
      piece.marker === 'number' || piece.marker === 'bullet'
        ? withQuestionApart(piece)
        : sentencesOf(piece).map((sentence) => ({ ...piece, ...sentence })),
    )
    .map((piece) => ({ ...piece, ...glance(piece.text), isQuestion: QUESTION.test(piece.text) }))
    .filter(({ marker, values }) => marker !== 'heading' || values > 1);
  type Item = (typeof items)[number];

  const isMarked = ({ marker }: Item): boolean => marker === 'number' || marker === 'bullet';
  const mayBeClue = (item: Item): boolean =>
    !item.isQuestion && !item.repeatsList && (item.values > 0 || item.soundsLikeClue);
  // The clues start where the author shows it best: under a heading, at a number, or after the lists.
  const starts: ((item: Item) => boolean)[] = [
    (item) => item.isUnderClues && !item.isQuestion && (mayBeClue(item) || isMarked(item)),
    (item) => mayBeClue(item) && isMarked(item) && (item.isAfterLists || item.values > 1),
    (item) =>
      item.isAfterLists &&
      mayBeClue(item) &&
      (item.values > 1 || item.soundsLikeClue || !SCENE.test(item.text)),
    (item) => mayBeClue(item) && item.values > 1,
  ];
  const first = starts.map((test) => items.findIndex(test)).find((index) => index >= 0) ?? Infinity;
  const hasMarks = first < items.length && isMarked(items[first]);
  const last = items.findLastIndex(
    (item) => mayBeClue(item) && (isMarked(item) || !hasMarks || item.values > 1),
  );

  const layout = { story: [] as Passage[], clues: [] as Passage[], question: [] as Passage[] };
  items.forEach((item, index) => {
    const isScene =
      item.repeatsList || (item.values === 0 && SCENE.test(item.text) && !item.soundsLikeClue);
    const isAmongClues =
      index >= first && index <= last && (isMarked(item) || !hasMarks || item.values > 1);
    const isClue =
      !isScene &&
      !item.isQuestion &&
      (isAmongClues || (item.marker === 'number' && (item.isAfterLists || index > first)));
    const isClosing = item.isQuestion && (item.isAfterLists || index > first);
    layout[isClue ? 'clues' : isClosing ? 'question' : 'story'].push(item);
  });
  return { title, ...layout };
}

/** Joins wrapped lines, drops the names of sections, and stops at the answer. */
function piecesIn(parts: readonly Part[]): Piece[] {
  const runs: Piece[][] = [];
  let isAfterLists = false;
  let isUnderClues = false;
  let isOpen = false;
  for (const [index, part] of parts.entries()) {
    if (isList(part)) {
      [isAfterLists, isUnderClues, isOpen] = [true, false, false];
      continue;
    }
    if (ANSWER.test(part.text) && isAfterLists) break;
    const heading = CLUES.exec(part.text) ?? SECTION.exec(part.text);
    if (heading) [isUnderClues, isOpen] = [CLUES.test(part.text), false];
    const line = heading
      ? {
          ...sliced(part, heading[0].length),
          marker: /^title/i.test(part.text) ? ('heading' as const) : undefined,
        }
      : part;
    if (!line.text) continue;
    const run = runs[runs.length - 1];
    const piece = { ...line, isAfterLists, isUnderClues };
    if (isOpen && wraps(run, line, runs.length === 1, parts.slice(index, index + 6)))
      run.push(piece);
    else runs.push([piece]);
    isOpen = true;
  }
  return runs.map((run) => ({ ...run[0], ...joined(run) }));
}

function wraps(
  run: readonly Passage[],
  line: Passage,
  isFirst: boolean,
  ahead: readonly Part[],
): boolean {
  const [{ marker, text: opening }] = run;
  const { text } = run[run.length - 1];
  if (line.marker || line.opensBlock || marker === 'heading') return false;
  if (/\b(Mrs?|Ms|Dr|St|Mt)\.$/.test(text)) return true;
  if (FINISHED.test(text))
    return /^\p{Ll}/u.test(line.text) && /^\p{Lu}/u.test(opening) && !!marker;
  const lastWord = text.slice(text.lastIndexOf(' ') + 1);
  const dangles =
    text.endsWith(',') ||
    (/^\p{Ll}/u.test(lastWord) &&
      !isContent(lastWord) &&
      !/^(one|other|it|her|too)$/.test(lastWord));
  if (dangles || (/^\p{Ll}/u.test(line.text) && (!!marker || /^\p{Lu}/u.test(opening))))
    return true;
  if (
    /^(The|There|N?[Ee]ither|Of|Who|Which|What) /.test(line.text) ||
    (isFirst &&
      !marker &&
      run.length === 1 &&
      text.length < 45 &&
      looksLikeTitle(text) &&
      !/ (is|has|who) /.test(text))
  )
    return false;
  // A clue that lacks its full stop is whole all the same, if the next one has a subject and a verb.
  const isWhole =
    text.split(' ').length > 2 &&
    !/\b(who|whose|that)\b/.test(text) &&
    mayBeVerb(line.text.split(' ')[1] ?? '');
  if (isWhole && !marker && run.length === 1) return false;
  const end = ahead.findIndex(
    (part, at) => isList(part) || (at > 0 && (part.opensBlock || part.marker)),
  );
  return (
    !!marker ||
    ahead
      .slice(0, end < 0 ? undefined : end)
      .some((part) => !isList(part) && part.text.endsWith('.'))
  );
}

function looksLikeTitle(text: string): boolean {
  return text.split(' ').length <= 10 && !/[.:;,]$|\D[.!?] /.test(text);
}

/** A question that was typed straight after the last clue is no part of it. */
function withQuestionApart(piece: Piece): Piece[] {
  const sentences = sentencesOf(piece);
  const cut = sentences.findIndex(({ text }) => QUESTION.test(text));
  if (cut < 1) return [piece];
  return [joined(sentences.slice(0, cut)), ...sentences.slice(cut)].map((passage) => ({
    ...piece,
    ...passage,
  }));
}
