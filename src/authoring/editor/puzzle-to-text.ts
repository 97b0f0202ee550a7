import type { Work } from '../../core/shared/work.js';
import { answerOf } from '../../core/zebra/answer.js';
import type { Category, Puzzle } from '../../core/zebra/puzzle.js';
import { solving } from '../../core/zebra/solve.js';
import { formatPuzzle } from '../format-puzzle.js';
import {
  plainSentences,
  readPuzzle,
  withAnswer,
  withMeaning,
  withOrder,
  withoutAnswer,
  type Reading,
} from '../reader/index.js';
import { doubtfulClues } from './doubts.js';
import { keyOfFacts } from './meaning.js';
import { asJson, commonEnds } from './plain-text.js';

/** A text that reads as this puzzle, with its clues in their own words. JSON is the last resort. */
export function* writingOut(puzzle: Puzzle): Work<string> {
  return (yield* formatting(puzzle)) ?? asJson(puzzle);
}

/**
 * The author's text with the meanings of an assistant's puzzle written in. It is laid out anew where
 * its lists or clues are not found as it stands. It is always text.
 */
export function* writingInto(source: string, reply: Puzzle): Work<string> {
  const puzzle = withPicturesOf(source, reply);
  const annotated = yield* annotating(withOrdersOf(puzzle, source), puzzle);
  if (readsAs(annotated, puzzle)) return annotated;
  const exact = yield* formatting(puzzle);
  const [bodyLength] = commonEnds(source, withoutAnswer(source));
  const answerAndNotes = source.slice(bodyLength).trim();
  const text =
    (exact ?? withoutWrongMeanings(formatPuzzle(puzzle), puzzle)) +
    (answerAndNotes && `\n${answerAndNotes}\n`);
  if (exact || readPuzzle(text).puzzle?.answer) return text;
  // Some meaning cannot be written as a sentence, so the game is judged by the solution.
  const { status, placements } = yield* solving(puzzle);
  return status === 'unique' ? withAnswer(text, answerOf(puzzle.categories, placements[0])) : text;
}

/** The reader knows a street by its name. Under any other, it is still an ordered list. */
function* formatting(puzzle: Puzzle): Work<string | undefined> {
  for (const street of new Set([puzzle.street, undefined])) {
    yield;
    const formatted = formatPuzzle({ ...puzzle, street });
    yield;
    if (readsAs(formatted, puzzle)) return formatted;
  }
  return undefined;
}

/** A meaning is trusted, so one that reads as something else is worse than none. */
function withoutWrongMeanings(text: string, puzzle: Puzzle): string {
  const reading = readPuzzle(text);
  return [...reading.clues.keys()]
    .filter((clue) => !meansTheSame(reading, puzzle, clue))
    .reduce((kept, clue) => withMeaning(kept, clue, undefined), text);
}

function meansTheSame({ categories, clues }: Reading, puzzle: Puzzle, clue: number): boolean {
  return (
    keyOfFacts(categories, clues[clue].facts ?? []) ===
    keyOfFacts(puzzle.categories, puzzle.clues.at(clue)?.facts ?? [])
  );
}

/** An assistant is not told of pictures. */
function withPicturesOf(source: string, puzzle: Puzzle): Puzzle {
  const own = readPuzzle(source).categories;
  const categories = puzzle.categories.map((list) => {
    const { values = [], pictures } =
      own.find(
        (each) => each.values.every((value) => list.values.includes(value)) && each.pictures,
      ) ?? {};
    return pictures
      ? { ...list, pictures: list.values.map((value) => pictures[values.indexOf(value)]) }
      : list;
  });
  return { ...puzzle, categories };
}

function withOrdersOf({ categories }: Puzzle, source: string): string {
  const lacksOrder = ({ name, amounts }: Category): boolean =>
    !amounts && categories.some((list) => list.name === name && list.amounts);
  const lists = readPuzzle(source).categories.filter(lacksOrder);
  return lists.reduce((text, { name }) => withOrder(text, name), source);
}

/** A meaning can change how other clues are read, so the text is read again after each. */
function* annotating(source: string, puzzle: Puzzle): Work<string> {
  let text = source;
  for (const [index, { facts }] of puzzle.clues.entries()) {
    yield;
    const reading = readPuzzle(text);
    if (reading.clues.length !== puzzle.clues.length) break;
    const isRight = meansTheSame(reading, puzzle, index) && !doubtfulClues(reading).includes(index);
    if (!isRight) text = withMeaning(text, index, plainSentences(puzzle, facts));
  }
  return text;
}

function readsAs(text: string, wanted: Puzzle): boolean {
  const keyOf = ({ categories, clues }: Puzzle): string =>
    JSON.stringify([
      categories.map(({ name }) => name).sort(),
      clues.map(({ text, facts }) => [text, keyOfFacts(categories, facts)]),
    ]);
  const { puzzle } = readPuzzle(text);
  return puzzle !== undefined && keyOf(puzzle) === keyOf(wanted);
}
