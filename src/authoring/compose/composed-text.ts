// Writes a composed puzzle's new clues, question and answer into the text that it was made from.
import { plainSpacing } from '../../core/shared/text.js';
import type { Work } from '../../core/shared/work.js';
import { keyOfFacts, negationOf } from '../../core/zebra/facts.js';
import { KINDS } from '../../core/zebra/clues/kinds.js';
import { isJsonText } from '../../core/zebra/json-text.js';
import { nameFact, numberFact } from '../../core/zebra/naming.js';
import type { Category, Clue, Fact, NumberedFact, Puzzle } from '../../core/zebra/puzzle.js';
import { formatPuzzle } from '../format-puzzle.js';
import { answerSectionOf } from '../reader/answer/answer-section.js';
import { plainSentences, readingPuzzle, withAnswer, type Reading } from '../reader/index.js';
import { bareLabel } from '../reader/lists/typed-list.js';
import { escaped, hasBlocks } from '../reader/text/markup.js';

const NUMBERED = /^(\s*)\d+([.)] )/;

/**
 * The author's text, changed to read as `puzzle` for certain: a new clue has a "(means: …)" where
 * its own words would not do. The text is laid out anew only if it cannot be amended as it stands.
 */
export function* composedText(given: string, puzzle: Puzzle): Work<string> {
  const source = plainSpacing(given);
  if (isJsonText(source)) return JSON.stringify(puzzle, null, 2);
  const amended = hasBlocks(source) ? undefined : yield* amending(source, puzzle);
  return amended ?? formatPuzzle(puzzle);
}

function* amending(source: string, puzzle: Puzzle): Work<string | undefined> {
  const before = yield* readingPuzzle(source);
  const [old, wanted] = [before.clues, puzzle.clues].map(
    (all: readonly Pick<Clue, 'text' | 'fromStory'>[]) =>
      all.filter(({ fromStory }) => !fromStory).map(({ text }) => text),
  );
  const start = firstDifference(old, wanted);
  const kept = firstDifference(old.slice(start).reverse(), wanted.slice(start).reverse());
  const added = puzzle.clues.slice(start, wanted.length - kept);
  const layOut = layout(source, before, puzzle, start, old.length - kept);

  // How plainly each new clue is put: in its own words, with a meaning, or with every list named.
  const plainness = added.map(() => 0);
  let lists = before.categories;
  while (plainness.every((level) => level <= 2)) {
    const named = { street: puzzle.street, categories: renamed(puzzle.categories, lists) };
    const text = layOut(
      added.map(({ text, facts }, at) => {
        const own = facts.map((fact) =>
          nameFact(named.categories, numberFact(puzzle.categories, fact)),
        );
        const meaning = plainness[at]
          ? ` (means: ${plainSentences(named, own, plainness[at] > 1)})`
          : '';
        return escaped(text + meaning);
      }),
    );
    const reading = yield* readingPuzzle(text);
    if (reading.categories.length < puzzle.categories.length) return undefined;
    const misread = [...puzzle.clues.keys()].filter(
      (clue) => !isReadAsMeant(reading, puzzle, clue),
    );
    if (misread.length === 0 && reading.clues.length === puzzle.clues.length)
      return withAnswer(text, answerIn(puzzle, reading.categories));
    const mendable = misread.filter((clue) => clue >= start && clue < start + added.length);
    if (mendable.length === 0) return undefined;
    // A list's name loses its verb once a clue uses that, and then the meanings must be written again.
    const areRenamed =
      String(reading.categories.map(({ name }) => name)) !== String(lists.map(({ name }) => name));
    lists = reading.categories;
    for (const clue of mendable)
      if (!areRenamed || plainness[clue - start] !== 1) plainness[clue - start]++;
  }
  return undefined;
}

/** A way to put sentences in place of the clues from `start` up to `end`, and to add the question. */
function layout(
  source: string,
  { clues, draft, puzzle: read = draft }: Reading,
  { question }: Puzzle,
  start: number,
  end: number,
): (sentences: readonly string[]) => string {
  const { heading } = answerSectionOf(source);
  const body = source.slice(0, heading?.start).trimEnd().split('\n');
  const answer = source.slice(heading?.start ?? source.length);
  const lastLineOf = (clue: number): number =>
    clues[clue].passage?.points.at(-1)?.line ?? body.length;
  const hasClues = end > 0;
  const asking = read?.question
    ? body.findLastIndex((line) => line.includes(read.question?.slice(0, 20) ?? ''))
    : -1;
  const to = hasClues
    ? lastLineOf(end - 1)
    : asking > 0 && body.slice(asking + 1).every((line) => !line.includes(':'))
      ? asking
      : body.length;
  const from = start < end ? clues[start].line - 1 : to;
  const [marker] = hasClues
    ? (/^\s*(\d+[.)] |[-*+•] )?/.exec(body[clues[end - 1].line - 1]) ?? [''])
    : ['1. '];

  return (sentences) => {
    const lines = sentences.map((sentence) => marker + sentence);
    const block = hasClues
      ? lines
      : [...(body[to - 1]?.trim() ? [''] : []), ...lines, ...(to < body.length ? [''] : [])];
    const first = hasClues ? clues[0].line - 1 : from;
    let number = 0;
    const all = body
      .toSpliced(from, to - from, ...block)
      .map((line, at) =>
        at < first
          ? line
          : line.replace(NUMBERED, (_, indent, stop) => `${indent}${++number}${stop}`),
      );
    const asked = question && !read?.question ? ['', escaped(question)] : [];
    return [...all, ...asked, '', answer].join('\n');
  };
}

function firstDifference(one: readonly string[], other: readonly string[]): number {
  const at = one.findIndex((text, index) => text !== other[index]);
  return at < 0 ? one.length : at;
}

/** The lists under the names that a reading gives them. */
function renamed(own: readonly Category[], read: readonly Category[]): Category[] {
  return own.map((list) => ({
    ...list,
    name: read.find((each) => keyOfList(each) === keyOfList(list))?.name ?? list.name,
  }));
}

/** The reader may give a list its name with or without the verb in brackets. */
function keyOfList({ name, values }: Category): string {
  return JSON.stringify([bareLabel(name), values]);
}

function answerIn(
  { categories, answer = [] }: Puzzle,
  read: readonly Category[],
): NonNullable<Puzzle['answer']> {
  const lists = renamed(categories, read);
  return answer.map((row) =>
    row.map((name, list) => [lists[list].name, [name].flat().at(-1) ?? ''] as const),
  );
}

function isReadAsMeant({ categories, clues }: Reading, puzzle: Puzzle, clue: number): boolean {
  const { facts, guesses = [] } = clues.at(clue) ?? {};
  return (
    !!facts &&
    guesses.length === 0 &&
    meaningOf(categories, facts) === meaningOf(puzzle.categories, puzzle.clues[clue].facts)
  );
}

function meaningOf(categories: readonly Category[], facts: readonly Fact[]): string {
  const names = categories.flatMap((list) => list.values.map((value) => keyOfList(list) + value));
  const orderOf = (fact: NumberedFact): unknown =>
    KINDS[fact.kind].ordered && keyOfList(categories[fact.by ?? 0]);
  return keyOfFacts(
    facts.map((fact) => plainest(numberFact(categories, fact))),
    (value) => names[value],
    orderOf,
  );
}

/** "Two of these three are true" and "one of them is false" come out alike. */
function plainest(fact: NumberedFact): NumberedFact {
  const { kind, of = [], min = 0, max = of.length } = fact;
  return kind === 'count' && min + max > of.length
    ? { ...fact, of: of.map(negationOf), min: of.length - max, max: of.length - min }
    : fact;
}
