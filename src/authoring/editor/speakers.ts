// A "(means: …)" says how many statements are true. Hints also need who made each, to name the liar.
import { numberFact } from '../../core/zebra/naming.js';
import type { Clue, Fact, Puzzle } from '../../core/zebra/puzzle.js';
import { shortestName } from '../../core/zebra/value-names.js';
import { knownLists } from '../../language/composed/subjects.js';
import { wordPattern } from './plain-text.js';

/** The words before a quotation, and the quotation, in the marks of any built-in language. */
const SPEECH = /([^„“«"]*)(„[^“]*“|“[^”]*”|«[^»]*»|"[^"]*")/g;

/** The puzzle with a speaker for each statement of a clue in which several people speak and one lies. */
export function withSpeakers(puzzle: Puzzle): Puzzle {
  const people = knownLists(puzzle).findIndex(({ subject }) => subject === 'name');
  if (people < 0) return puzzle;
  const clues = puzzle.clues.map((clue) => {
    const of = statementsOf(puzzle, clue, people);
    return of ? { ...clue, facts: [{ ...clue.facts[0], of }] } : clue;
  });
  return { ...puzzle, clues };
}

/** Each quotation must follow a name, and be about the values of the statement in its place. */
function statementsOf(
  { categories }: Puzzle,
  { text, facts }: Clue,
  people: number,
): Fact[] | undefined {
  const { kind, of = [], min, max, not } = facts.at(0) ?? {};
  const hasOneLie =
    kind === 'count' && !not && of.length > 2 && min === of.length - 1 && max === min;
  if (facts.length > 1 || !hasOneLie) return undefined;
  const speeches = [...text.matchAll(SPEECH)];
  if (speeches.length !== of.length) return undefined;

  const labels = categories.flatMap(({ values }) => values);
  const names = categories[people].values;
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  const statements = of.flatMap((part, at) => {
    const [, lead, quotation] = speeches[at];
    const speaker = longestFirst.find((name) => wordPattern(name).test(lead));
    const { values } = numberFact(categories, part);
    const isQuoted = values.some((value) => wordPattern(labels[value]).test(quotation));
    if (!speaker || !isQuoted || part.saidBy || part.deniedBy) return [];
    return {
      ...part,
      saidBy: shortestName(categories, people * names.length + names.indexOf(speaker)),
    };
  });
  return statements.length === of.length ? statements : undefined;
}
