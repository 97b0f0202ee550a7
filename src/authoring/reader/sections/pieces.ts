import { isList, type Part } from '../lists/typed-list.js';
import { isContent, mayBeVerb } from '../text/english.js';
import { joined, sliced, type Passage } from '../text/passages.js';

/** A heading, a paragraph or an item, whole again if it was wrapped over lines. */
export interface Piece extends Passage {
  readonly isAfterLists: boolean;
  /** It stands under a heading such as "Clues". */
  readonly isUnderClues: boolean;
}

const CLUES =
  /^(?:(?:the|your|some|more|here are the) )?(?:clues|clue\(s\)|hints|facts|statements|constraints|conditions)(?: ?[:.]| ?$) ?/i;
const SECTION =
  /^(?:the )?(?:story|questions?|title|categories|lists|values|puzzle|rules|backstory)(?: ?:| ?$) ?|^\w+:$/i;
const FINISHED = /[.!?;:]["”’)]?$/;
const OPENS_A_SENTENCE = /^(The|There|N?[Ee]ither|Of|Who|Which|What) /;
const LOWER_CASE = /^\p{Ll}/u;
const MOST_LINES_IN_SENTENCE = 6;

/** Joins wrapped lines, and drops the names of sections. */
export function piecesIn(parts: readonly Part[], joinsValues: (line: Passage) => boolean): Piece[] {
  const runs: Piece[][] = [];
  let run: Piece[] = [];
  let isAfterLists = false;
  let isUnderClues = false;
  for (const [index, part] of parts.entries()) {
    if (isList(part)) {
      [isAfterLists, isUnderClues, run] = [true, false, []];
      continue;
    }
    const section = (CLUES.exec(part.text) ?? SECTION.exec(part.text))?.[0];
    if (section) [isUnderClues, run] = [CLUES.test(section), []];
    const line = section ? withoutSection(part, section) : part;
    if (!line.text) continue;

    const ahead = parts.slice(index, index + MOST_LINES_IN_SENTENCE);
    // Two lines that each join values are two clues, with or without their full stops.
    const isNextClue = (last: Passage): boolean =>
      !run[0].marker &&
      !isBrokenOff(last.text) &&
      !LOWER_CASE.test(line.text) &&
      [last, line].every(joinsValues);
    if (
      run.length === 0 ||
      isNextClue(run[run.length - 1]) ||
      !wraps(run, line, runs.length === 1, ahead)
    )
      runs.push((run = []));
    run.push({ ...line, isAfterLists, isUnderClues });
  }
  return runs.map((lines) => ({ ...lines[0], ...joined(lines) }));
}

export function looksLikeTitle(text: string): boolean {
  return text.split(' ').length <= 10 && !/[.:;,]$|\D[.!?] /.test(text);
}

function withoutSection(line: Passage, section: string): Passage {
  return {
    ...sliced(line, section.length),
    marker: /^title/i.test(section) ? 'heading' : undefined,
  };
}

/** Whether a line goes on with the sentence of the lines before it. */
function wraps(
  run: readonly Passage[],
  line: Passage,
  isFirst: boolean,
  ahead: readonly Part[],
): boolean {
  const [{ marker, text: opening }] = run;
  const { text } = run[run.length - 1];
  if (line.marker || line.opensBlock || marker === 'heading') return false;
  if (run[run.length - 1].points.at(-1)?.meaning) return false;
  if (isBrokenOff(text)) return true;

  // A small letter only tells anything where the author starts sentences with capitals.
  const goesOn = LOWER_CASE.test(line.text);
  if (FINISHED.test(text)) return goesOn && !!marker && !LOWER_CASE.test(opening);
  if (goesOn && (marker || !LOWER_CASE.test(opening))) return true;
  if (OPENS_A_SENTENCE.test(line.text)) return false;
  if (marker) return true;
  return !(run.length === 1 && standsAlone(text, line.text, isFirst)) && endsInFullStop(ahead);
}

function isBrokenOff(text: string): boolean {
  const word = text.slice(text.lastIndexOf(' ') + 1);
  const isSmallWord =
    /^\p{Ll}+$/u.test(word) && !isContent(word) && !/^(one|other|it|her|too)$/.test(word);
  return isSmallWord || /,$|^(Mrs?|Ms|Dr|St|Mt)\.$/.test(word);
}

/** A title, or a clue that only lacks its full stop, for the next has a subject and a verb. */
function standsAlone(text: string, next: string, isFirst: boolean): boolean {
  if (/\b(who|whose|that)\b/.test(text)) return false;
  const isTitle = isFirst && text.length < 45 && looksLikeTitle(text) && !/ (is|has) /.test(text);
  return isTitle || (text.split(' ').length > 2 && mayBeVerb(next.split(' ')[1] ?? ''));
}

function endsInFullStop(ahead: readonly Part[]): boolean {
  for (const [index, part] of ahead.entries()) {
    if (isList(part) || (index > 0 && (part.opensBlock || part.marker))) return false;
    if (part.text.endsWith('.')) return true;
  }
  return false;
}
