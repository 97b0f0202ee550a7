import { range } from '../shared/range.js';
import { numberFact } from './naming.js';
import { checkPuzzle } from './puzzle-json.js';
import type { Category, Clue, Fact, Puzzle } from './puzzle.js';
import { readPuzzle } from './reader/read-puzzle.js';
import { describeFact } from './wording/describe-fact.js';
import { restate } from './wording/restate.js';

/** A puzzle carries no language, and the reader would take many a foreign sentence for a plain one. */
const ENGLISH_WORD = /\b(the|is|was|of|and|has|not|than|in|with)\b/i;
const HOUSES = /\b(house|position)s?\b/i;

/** A text, and how many of its clues the reader does not read as they are meant. */
interface Draft {
  readonly text: string;
  readonly faults: number;
}

/**
 * The puzzle as English text that `parsePuzzle` reads back to the same facts. Each clue keeps its
 * own sentence if the reader understands that, and is otherwise restated.
 */
export function formatPuzzle(data: Puzzle): string {
  const puzzle = checkPuzzle(data);
  let best = draftOf(puzzle);
  // The reader knows a street by its name, and can take a line of the story for a list or a clue.
  const renamed = withHouses(puzzle);
  for (const plainer of [renamed, { ...renamed, story: undefined, question: undefined }]) {
    if (best.faults === 0) break;
    const draft = draftOf(plainer);
    if (draft.faults < best.faults) best = draft;
  }
  return best.text;
}

/** One clue can change how another is read, so the whole text is read again after each change. */
function draftOf(puzzle: Puzzle): Draft {
  const isEnglish = puzzle.clues.some(({ text }) => ENGLISH_WORD.test(text));
  const wordings = puzzle.clues.map(({ text, facts }) => [
    ...(isEnglish ? [text] : []),
    restate(puzzle, facts, false),
    restate(puzzle, facts, true),
    facts.map((fact) => describeFact(puzzle, fact)).join(' '),
  ]);
  for (;;) {
    const text = textOf(
      puzzle,
      wordings.map(([sentence]) => sentence),
    );
    const misread = misreadClues(puzzle, text);
    const mendable = misread.filter((clue) => wordings[clue].length > 1);
    if (mendable.length === 0) return { text, faults: misread.length };
    for (const clue of mendable) wordings[clue].shift();
  }
}

function textOf(
  { title, story, question, categories }: Puzzle,
  sentences: readonly string[],
): string {
  const blocks = [
    title ? [`# ${title}`] : [],
    story ? [story] : [],
    categories.map(listOf),
    ['Clues:', ...sentences.map((sentence, index) => `${index + 1}. ${sentence}`)],
    question ? [question] : [],
  ];
  const paragraphs = blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(asText).join('\n'));
  return `${paragraphs.join('\n\n')}\n`;
}

/** Numbers and dates show their own order. Other ordered values are listed in order, and say so. */
function listOf({ name, values, amounts }: Category): string {
  const separator = values.some((value) => value.includes(',')) ? '; ' : ', ';
  const line = `${name}: ${values.join(separator)}`;
  if (!amounts || readPuzzle(line).categories.at(0)?.amounts) return line;
  const rising = range(values.length).sort((a, b) => amounts[a] - amounts[b]);
  return `${name} (in order): ${rising.map((index) => values[index]).join(separator)}`;
}

/** One line, in which nothing can be taken for HTML. */
function asText(line: string): string {
  return line
    .replace(/\s+/g, ' ')
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replace(/<(?=[a-z/!])/gi, '&lt;');
}

function misreadClues(puzzle: Puzzle, text: string): number[] {
  const { categories, clues } = readPuzzle(text);
  const isAligned =
    clues.length === puzzle.clues.length && categories.length === puzzle.categories.length;
  return range(puzzle.clues.length).filter((index) => {
    const facts = isAligned ? clues[index].facts : undefined;
    return (
      !facts ||
      meaningOf({ ...puzzle, categories }, facts) !== meaningOf(puzzle, puzzle.clues[index].facts)
    );
  });
}

/** Facts in a form to compare, in which two ways to record one thing come out alike. */
function meaningOf({ categories, street }: Puzzle, facts: readonly Fact[]): string {
  const size = categories[0].values.length;
  const meanings = facts.map((fact) => {
    const { kind, values, by = 0, gap, not = false } = numberFact(categories, fact);
    const names = values.map((value) => {
      const category = Math.floor(value / size);
      return `${category} ${categories[category].values[value % size]}`;
    });
    if (kind === 'same' || kind === 'next-to' || kind === 'apart') names.sort();
    const isNextDoor = street && by === 0 && gap === 1;
    const relation = isNextDoor
      ? [kind === 'apart' ? 'next-to' : `just-${kind}`, undefined]
      : [kind, gap];
    return JSON.stringify([relation, names, by, not]);
  });
  return meanings.sort().join();
}

/** The same puzzle, with its street called "House". */
function withHouses(puzzle: Puzzle): Puzzle {
  const [first, ...others] = puzzle.categories;
  if (!puzzle.street || puzzle.categories.some(({ name }) => HOUSES.test(name))) return puzzle;
  const rename = (name: string): string => (name === first.name ? 'House' : name);
  const clues = puzzle.clues.map(({ text, facts }): Clue => ({
    text,
    facts: facts.map((fact) => ({
      ...fact,
      by: fact.by && rename(fact.by),
      values: fact.values.map((value) =>
        typeof value === 'string' ? value : [rename(value[0]), value[1]],
      ),
    })),
  }));
  return { ...puzzle, categories: [{ ...first, name: 'House' }, ...others], clues };
}
