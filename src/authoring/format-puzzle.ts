import { range } from '../core/shared/range.js';
import { keyOfFacts } from '../core/zebra/facts.js';
import { numberFact } from '../core/zebra/naming.js';
import { checkPuzzle } from '../language/zebra/clue-texts.js';
import type {
  Category,
  Clue,
  Fact,
  NumberedFact,
  Puzzle,
  ValueName,
} from '../core/zebra/puzzle.js';
import { solve } from '../core/zebra/solve.js';
import { answerLines, listed } from './reader/edits.js';
import { withPicture } from './reader/lists/pictures.js';
import { plainSentences } from './reader/plain-sentences.js';
import { readPuzzle } from './reader/read-puzzle.js';
import type { Reading } from './reader/reading.js';
import { escaped } from './reader/text/markup.js';

const HOUSES = /\b(house|position)s?\b/i;

/** A text, and how many of its clues, or its street, are not read for certain as they are meant. */
interface Draft {
  readonly text: string;
  readonly faults: number;
}

/**
 * The puzzle as English text that `parsePuzzle` reads back to the same facts. Each clue keeps its
 * own sentence, with a "(means: …)" where the reader does not take that as it is meant.
 */
export function formatPuzzle(data: Puzzle): string {
  const puzzle = withoutGuesses(checkPuzzle(data));
  let best = draftOf(puzzle);
  // The reader knows a street by its name, and can take a line of the story for a list or a clue.
  const renamed = withHouses(puzzle);
  const bare = {
    ...renamed,
    story: undefined,
    question: undefined,
    clues: renamed.clues.map(({ text, facts }) => ({ text, facts })),
  };
  for (const plainer of [() => renamed, () => withSolution(renamed), () => bare]) {
    if (best.faults === 0) break;
    const draft = draftOf(plainer());
    if (draft.faults < best.faults) best = draft;
  }
  return best.text;
}

/** A guess must not read back as certain, so it is left to its own words and the answer. */
function withoutGuesses({ assumptions = [], ...puzzle }: Puzzle): Puzzle {
  const clues = puzzle.clues.map((clue, index) =>
    assumptions.some((each) => each.clue === index) ? { ...clue, facts: [] } : clue,
  );
  return { ...puzzle, clues };
}

/** With the answer under it, a story may name values and still be taken for a story. */
function withSolution(puzzle: Puzzle): Puzzle {
  const { status, rows } = solve(puzzle);
  return status === 'unique' ? { ...puzzle, answer: puzzle.answer ?? rows } : puzzle;
}

/** One clue can change how another is read, so the whole text is read again after each change. */
function draftOf(puzzle: Puzzle): Draft {
  const wordings = puzzle.clues.map(({ text, facts }) => {
    if (facts.length === 0) return [text];
    const meanings = [false, true].map((isQualified) => plainSentences(puzzle, facts, isQualified));
    // A text with no words in it would be lost, so the meaning stands in its place.
    return /[\p{L}\d]/u.test(text)
      ? [text, ...meanings.map((meaning) => `${text} (means: ${meaning})`)]
      : meanings;
  });
  for (;;) {
    const text = textOf(
      puzzle,
      wordings.map(([sentence]) => sentence),
    );
    const reading = readPuzzle(text);
    const misread = misreadClues(puzzle, reading);
    const mendable = misread.filter((clue) => wordings[clue].length > 1);
    if (mendable.length === 0) {
      const added = reading.clues
        .slice(puzzle.clues.length)
        .filter(({ facts }) => !puzzle.answer || facts?.length).length;
      return {
        text,
        faults: misread.length + added + (!reading.street === !puzzle.street ? 0 : 1),
      };
    }
    for (const clue of mendable) wordings[clue].shift();
  }
}

function textOf(
  { title, story, question, categories, clues, answer }: Puzzle,
  sentences: readonly string[],
): string {
  const blocks = [
    title ? [`# ${title}`] : [],
    ...(story?.split(/\n\s*\n/).map((paragraph) => [paragraph]) ?? []),
    [...categories.map(listOf), ...categories.flatMap(groupsOf)],
    [
      'Clues:',
      ...sentences
        .filter((_, index) => !clues[index].fromStory)
        .map((sentence, index) => `${index + 1}. ${sentence}`),
    ],
    question ? [question] : [],
    answer ? answerLines(categories, answer) : [],
  ];
  const paragraphs = blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(escaped).join('\n'));
  return `${paragraphs.join('\n\n')}\n`;
}

/** Numbers and dates show their own order. Other ordered values are listed in order, and say so. */
function listOf({ name, values, amounts, ring, pictures }: Category): string {
  const items = values.map((value, index) => withPicture(value, pictures?.[index]));
  const line = `${name}: ${listed(items)}`;
  if (!amounts || (!ring && readPuzzle(line).categories.at(0)?.amounts)) return line;
  const rising = range(values.length).sort((a, b) => amounts[a] - amounts[b]);
  return `${name} (${ring ? 'in a circle' : 'in order'}): ${listed(rising.map((index) => items[index]))}`;
}

function groupsOf({ name, groups = {} }: Category): string[] {
  return Object.entries(groups).map(([group, members]) => `${group} (${name}): ${listed(members)}`);
}

function misreadClues(puzzle: Puzzle, { categories, clues }: Reading): number[] {
  const countOf = (all: readonly { fromStory?: boolean }[]): number =>
    all.filter(({ fromStory }) => !fromStory).length;
  const isAligned =
    countOf(clues) === countOf(puzzle.clues) && categories.length === puzzle.categories.length;
  return range(puzzle.clues.length).filter((index) => {
    const meant = puzzle.clues[index].facts;
    const { facts, guesses = [] } = (isAligned && clues.at(index)) || {};
    if (meant.length === 0) return !isAligned;
    return (
      !facts ||
      guesses.length > 0 ||
      meaningOf({ ...puzzle, categories }, facts) !== meaningOf(puzzle, meant)
    );
  });
}

/** Facts in a form to compare, in which two ways to record one thing come out alike. */
function meaningOf({ categories, street }: Puzzle, facts: readonly Fact[]): string {
  const size = categories[0].values.length;
  const labels = categories.flatMap(({ values }) => values);
  const plainest = (fact: NumberedFact): NumberedFact => {
    const { kind, of, by = 0, gap } = fact;
    if (!street || by !== 0 || gap !== 1) return { ...fact, of: of?.map(plainest) };
    const nextDoor =
      kind === 'apart' ? 'next-to' : kind === 'before' ? 'just-before' : 'just-after';
    return { ...fact, kind: nextDoor, gap: undefined };
  };
  return keyOfFacts(
    facts.map((fact) => plainest(numberFact(categories, fact))),
    (value) => `${Math.floor(value / size)} ${labels[value]}`,
  );
}

/** The same puzzle, with its street called "House". */
function withHouses(puzzle: Puzzle): Puzzle {
  const [first, ...others] = puzzle.categories;
  if (!puzzle.street || puzzle.categories.some(({ name }) => HOUSES.test(name))) return puzzle;
  const rename = (name: string): string => (name === first.name ? 'House' : name);
  const renamedValue = (value: ValueName): ValueName =>
    typeof value === 'string' ? value : [rename(value[0]), value[1]];
  const renamed = (fact: Fact): Fact => ({
    ...fact,
    by: fact.by && rename(fact.by),
    of: fact.of?.map(renamed),
    values: fact.values.map(renamedValue),
  });
  const clues = puzzle.clues.map((clue): Clue => ({ ...clue, facts: clue.facts.map(renamed) }));
  const answer = puzzle.answer?.map((row) => row.map(renamedValue));
  return { ...puzzle, categories: [{ ...first, name: 'House' }, ...others], clues, answer };
}
