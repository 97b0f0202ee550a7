import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { NUMBER_FIELDS } from '../../../../src/core/zebra/facts.js';
import { parsePuzzle } from '../../../../src/authoring/parse-puzzle.js';
import type { ClueReading } from '../../../../src/authoring/reader/reading.js';
import type { Fact, Puzzle } from '../../../../src/core/zebra/puzzle.js';
import { readPuzzle } from '../../../../src/authoring/reader/read-puzzle.js';

export const STREET = `Name: Ada, Ben, Cleo, Dev, Eve
Pet: cat, fox, zebra, mouse, pony
Drink: tea, boba tea, cocoa, juice, kefir
Colour: red, blue, green, grey, white
Age: 20, 22, 24, 26, 28
Job: baker, pilot, vet, judge, tailor`;

export const FAIR = `Name: Ada, Ben, Cleo, Dev
Toy: kite, drum, yo-yo, robot
Price: $2.50, $5, $7.50, $1,000
Time: 9:30 am, 10:00 am, noon, 1:30 pm
Height: 150 cm, 160 cm, 170 cm, 180 cm
Score: 10, 20, 30, 40`;

/** A fact in short: "not before Ada Ben by Age gap 2". */
export function short(fact: Fact): string {
  const { kind, values, of, by, not } = fact;
  const names = values.map((value) => (typeof value === 'string' ? value : value.join(':')));
  const numbers = NUMBER_FIELDS.map(
    (field) => fact[field] !== undefined && `${field} ${fact[field]}`,
  );
  return [
    not && 'not',
    kind,
    ...(of ? [`(${of.map(short).join('; ')})`] : names),
    by && `by ${by}`,
    ...numbers,
  ]
    .filter(Boolean)
    .join(' ');
}

function readingOf(lists: string, clue: string): ClueReading | undefined {
  // The second clue gives a street to the lists that have pets, whatever the first one says.
  const anchor = lists === STREET ? '\n2. Eve lives somewhere left of Dev.' : '';
  const { clues } = readPuzzle(`${lists}\n\nClues:\n1. ${clue}${anchor}`);
  return clues.find(({ line }) => line === lists.split('\n').length + 3);
}

/** What the reader makes of one clue, guessed or not: its facts in short, or "refused: " and the cause. */
export function readClue(lists: string, clue: string): string {
  const { facts, problem } = readingOf(lists, clue) ?? {};
  return facts ? facts.map(short).join('; ') : `refused: ${problem?.cause}`;
}

export function isCertain(lists: string, clue: string): boolean {
  const reading = readingOf(lists, clue);
  return !!reading?.facts && reading.guesses.length === 0;
}

/** The words that a clue's reading marks as guessed. */
export function guessesIn(lists: string, clue: string): string[] | undefined {
  return readingOf(lists, clue)?.guesses.map(({ words }) => words);
}

/** A puzzle with its guesses. */
export function guessPuzzle(text: string): Puzzle {
  return parsePuzzle(text, { strict: false });
}

/** Rows of "sentence => expected". */
export function table(text: string): string[][] {
  return text
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' => '));
}

/** A test for each row of a table. */
export function reads(title: string, lists: string, rows: string): void {
  describe(title, () => {
    for (const [clue, facts] of table(rows))
      it(clue, () => assert.equal(readClue(lists, clue), facts));
  });
}

/** `parsePuzzle` would refuse the clue, as one that it does not understand or as a guess. */
export function assertRefused(lists: string, clue: string, naming = ''): void {
  const { problem, guesses = [] } = readingOf(lists, clue) ?? {};
  const causes = (problem ? [problem] : guesses).map(({ cause }) => cause).join(' ');
  assert.ok(causes, `${clue} was read as: ${readClue(lists, clue)}`);
  assert.ok(causes.includes(naming), `${clue} ${causes}`);
}
