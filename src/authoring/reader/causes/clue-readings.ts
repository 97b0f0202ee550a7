// Tells an author why each clue is a guess or is not understood. A game never says so, and imports
// nothing from this folder but types.
import type { InputProblem } from '../../../core/shared/input-error.js';
import { isPlainWord } from '../certainty/unknown-words.js';
import { openMentions, valueOf, type Doubt, type Draft } from '../meaning/ambiguity.js';
import { factsOfClues, type PuzzleDraft } from '../meaning/puzzle-draft.js';
import { Refusal, type Cause } from '../meaning/refusal.js';
import type { ClueReading, Guess } from '../reading.js';
import { lineOf, meaningsOf, textToRead, type Passage } from '../text/passages.js';
import { wordsOf } from '../text/tokens.js';
import { listWith, type Context, type Mention } from '../values/sentence.js';
import { root } from '../values/word-forms.js';
import { DOUBT_WORDS, type DoubtKind } from './doubt-words.js';
import { missingValue, unplaced, type Advice } from './near-misses.js';
import { nearestValue } from './nearest-value.js';
import { REFUSAL_WORDS } from './refusal-words.js';
import { spanInSource } from './source-spans.js';

/** These doubts come from the rest of the puzzle, so no doubt of a word stands in for them. */
const OF_THE_SETTING: DoubtKind[] = ['no-group', 'other-row', 'other-rules', 'turned', 'usage'];

export function cluesOf(whole: PuzzleDraft, source: string): ClueReading[] {
  const { sections, told, known, drafts } = whole;
  const passages = [...sections.clues, ...told];
  const lines = passages.map(lineOf);
  return factsOfClues(whole).map((facts, index): ClueReading => {
    const [passage, draft] = [passages[index], drafts[index]];
    const clue = {
      line: lines[index],
      text: passage.text,
      passage,
      guesses: [],
      ...(index >= sections.clues.length && { fromStory: true }),
      ...(meaningsOf(passage).length > 0 && { meaning: textToRead(passage) }),
    };
    const where = placeOf(lines, index);
    if (draft instanceof Refusal) {
      const cause = causeOf(draft, textToRead(passage), whole);
      return { ...clue, problem: { ...where, cause, topic: 'clue' } };
    }
    if (!facts) {
      const [open] = openMentions(draft);
      const wordings = open.options.map((value) => qualified(open, value, known));
      const cause = `"${open.typed}" fits more than one list. Write ${wordings.join(' or ')}.`;
      return { ...clue, problem: { ...where, cause, topic: 'ambiguous' } };
    }
    const guesses = guessesIn(draft, passage, whole, source);
    const bareSides = draft.facts.flatMap(({ isBareSide }, at) => (isBareSide ? at : []));
    return { ...clue, facts, guesses, ...(bareSides.length > 0 && { bareSides }) };
  });
}

/** HTML often comes on a single line, where the line alone would not find the clue. */
export function placeOf(lines: readonly number[], index: number): Omit<InputProblem, 'cause'> {
  const line = lines[index];
  const isShared = lines[index - 1] === line || lines[index + 1] === line;
  return { line, place: isShared ? `line ${line}, clue ${index + 1}` : `line ${line}` };
}

function guessesIn(
  draft: Draft,
  passage: Passage,
  { known, picks }: PuzzleDraft,
  source: string,
): Guess[] {
  const guess = (start: number, end: number, why: string): Guess => {
    const words = textToRead(passage).slice(start, end);
    const cause = `"${words}" ${why}.${slipIn(words, known)}`;
    return { words, ...spanInSource(passage, start, end, source), cause };
  };
  const ofSetting = draft.doubts.filter(({ why }) => OF_THE_SETTING.includes(why));
  const ofWords = draft.doubts.filter((doubt) => !ofSetting.includes(doubt));
  return [
    ...[...withoutOverlaps(ofWords), ...ofSetting].map(({ start, end, why, rival }) =>
      guess(start, end, DOUBT_WORDS[why](rival)),
    ),
    ...openMentions(draft).map((mention) => {
      const picked = qualified(mention, valueOf(mention, picks), known);
      return guess(
        mention.end - mention.typed.length,
        mention.end,
        `fits more than one list, and was read as ${picked}`,
      );
    }),
  ];
}

/** A question about the first of some words that is nearly a value. */
function slipIn(words: string, known: Context): string {
  const nearest = wordsOf(words)
    .filter((word) => word.length > 3 && !isPlainWord(word, known))
    .map((word) => ({ word, ...nearestValue(word, known) }))
    .find(({ word, value, share }) => share <= 0.25 && root(word) !== root(value.toLowerCase()));
  return nearest ? ` Did you mean "${nearest.value}"?` : '';
}

/** Neighbours with one cause become one doubt, and a phrase gives way to a doubt within it. */
function withoutOverlaps(doubts: readonly Doubt[]): Doubt[] {
  const inner = doubts
    .filter(
      (own, at) =>
        !doubts.slice(0, at).some(({ start, end }) => start < own.end && own.start < end),
    )
    .sort((a, b) => a.start - b.start);
  return inner.reduce<Doubt[]>((kept, doubt) => {
    const last = kept.at(-1);
    return last?.why === doubt.why && doubt.start - last.end < 2
      ? [...kept.slice(0, -1), { ...last, end: doubt.end }]
      : [...kept, doubt];
  }, []);
}

function qualified({ typed }: Mention, value: number, known: Context): string {
  return `"${typed} (${listWith(known, value).name})"`;
}

/** A rewording is offered only if it is read. */
function causeOf({ cause }: Refusal, text: string, whole: PuzzleDraft): string {
  const { message, rewordings = [] } = adviceFor(cause, whole);
  const offered = rewordings
    .map((reworded) => reworded(text))
    .filter((wording) => !(whole.draftOf(wording) instanceof Refusal))
    .map((wording) => `"${wording}"`);
  return offered.length > 0 ? `${message} Did you mean ${offered.join(' or ')}?` : message;
}

function adviceFor(cause: Cause, { known, sections }: PuzzleDraft): Advice {
  if (cause[0] === 'unplaced') return unplaced(cause[1], cause[2], known, sections.story);
  if (cause[0] === 'unnamed') return missingValue(cause[1] ?? [], known);
  const [kind, ...quoted] = cause;
  // `Cause` pairs each kind with its own parameters, which TypeScript forgets in a lookup.
  const wordsFor = REFUSAL_WORDS[kind] as (...quoted: unknown[]) => string;
  const lists = cause[0] === 'two-orders' ? [cause[2], cause[3]] : [];
  return {
    message: wordsFor(...quoted),
    rewordings: lists.map((name) => (clue) => clue.replace(/[.!]?$/, ` in order of ${name}.`)),
  };
}
