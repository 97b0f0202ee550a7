import type { Work } from '../../core/shared/work.js';
import type { Fact, Puzzle } from '../../core/zebra/puzzle.js';
import { plainSentences, readPuzzle, type ClueReading } from '../reader/index.js';
import { inAuthorsManner } from './authors-manner.js';
import { meanTheSame } from './meaning.js';
import { asJson, asTyped, isJson, spanOfLine } from './plain-text.js';

/** A text that reads as a puzzle. */
export interface PuzzleText {
  readonly text: string;
  readonly puzzle: Puzzle;
  readonly clues: readonly ClueReading[];
}

/** The text with a change that has been read back, and is known to mean what it should. */
export interface Amendment {
  readonly text: string;
  /** The first line that changed. */
  readonly line: number;
}

export interface Addition {
  readonly sentences: readonly string[];
  /** Absent if the reader would not take the sentences as they are meant. */
  readonly amendment?: Amendment;
}

/** A clue may be wrapped over so many lines. */
const MOST_LINES = 4;
/** Each wording costs a reading of the whole text. */
const MOST_WORDINGS = 5;

/** New clues after the last one, each in the first wording that reads back as it is meant. */
export function* adding(parsed: PuzzleText, facts: readonly Fact[]): Work<Addition> {
  const sentences: string[] = [];
  let amended = parsed;
  let line: number | undefined;
  for (const fact of facts) {
    const next = yield* addingOne(amended, fact);
    if (!next) return { sentences: facts.map((each) => plainSentences(parsed.puzzle, [each])) };
    amended = next;
    const clue = next.clues[next.clues.length - 1];
    sentences.push(clue.text);
    line ??= clue.line;
  }
  return { sentences, amendment: { text: amended.text, line: line ?? 1 } };
}

function* addingOne(parsed: PuzzleText, fact: Fact): Work<PuzzleText | undefined> {
  const { puzzle, clues } = parsed;
  const wordings = [...inAuthorsManner(puzzle, clues, fact)].slice(0, MOST_WORDINGS);
  wordings.push({ text: plainSentences(puzzle, [fact]) });
  for (const { text, meaning } of wordings) {
    const wanted = { ...puzzle, clues: [...puzzle.clues, { text, facts: [fact] }] };
    const typed = asTyped(meaning ? `${text} (means: ${meaning})` : text);
    for (const draft of isJson(parsed.text) ? [asJson(wanted)] : withSentence(parsed, typed)) {
      yield;
      const reading = readPuzzle(draft);
      if (reading.puzzle && meanTheSame(reading.puzzle, wanted)) {
        return { text: draft, puzzle: reading.puzzle, clues: reading.clues };
      }
    }
  }
  return undefined;
}

/** The text with "directly" before each bare "left of" or "right of" in these clues. */
export function* makingDirect(
  { text, puzzle, clues }: PuzzleText,
  chosen: readonly number[],
): Work<Amendment | undefined> {
  let amended = text;
  for (const clue of chosen) {
    const { line } = clues[clue];
    const [start] = spanOfLine(amended, line);
    const [, end] = spanOfLine(amended, Math.max(line, (clues[clue + 1]?.line ?? Infinity) - 1));
    const passage = amended
      .slice(start, end)
      .replace(/\b(?:(?:to|on|at)\s+the\s+)?(?:left|right)\s+of\b/gi, 'directly $&');
    amended = amended.slice(0, start) + passage + amended.slice(end);
  }
  const direct = (fact: Fact): Fact => ({
    ...fact,
    kind: fact.kind === 'before' ? 'just-before' : 'just-after',
  });
  const wanted = puzzle.clues.map((clue, index) => {
    const bare = chosen.includes(index) ? clues[index].bareSides : undefined;
    return {
      ...clue,
      facts: clue.facts.map((fact, at) => (bare?.includes(at) ? direct(fact) : fact)),
    };
  });
  yield;
  const isRight = meanTheSame(readPuzzle(amended).puzzle, { ...puzzle, clues: wanted });
  return isRight ? { text: amended, line: clues[chosen[0]].line } : undefined;
}

/** The places where the last clue may end, each with the sentence put there and marked like it. */
function* withSentence({ text, clues }: PuzzleText, sentence: string): Iterable<string> {
  const { line } = clues[clues.length - 1];
  const [start, lineEnd] = spanOfLine(text, line);
  const splice = (at: number, added: string): string => text.slice(0, at) + added + text.slice(at);
  const lastItem = Math.max(start, text.lastIndexOf('<li'));
  const listEnd = text.slice(lastItem).search(/<\/[ou]l>/);
  if (listEnd >= 0) yield splice(lastItem + listEnd, `<li>${sentence}</li>\n`);

  const [, before = '', number, after = ''] =
    /^(\s*(?:clue |[(#[])?)(\d+)([.):\]]+ +| [-–] )/i.exec(text.slice(start, lineEnd)) ??
    /^(\s*(?:[-*+•] +)?)/.exec(text.slice(start, lineEnd)) ??
    [];
  const added = `\n${before}${number ? Number(number) + 1 : ''}${after}${sentence}`;
  const isWrapped = (at: number): boolean =>
    !/[.!>"”)]\s*$/.test(text.slice(...spanOfLine(text, at))) &&
    /^\n *\p{Ll}/u.test(text.slice(spanOfLine(text, at)[1]));
  let last = line;
  while (last < line + MOST_LINES && isWrapped(last)) last++;
  for (const at of [last, last + 1]) yield splice(spanOfLine(text, at)[1], added);
}
