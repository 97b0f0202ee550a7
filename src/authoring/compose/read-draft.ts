// Reads what an author gives the composer, as text or as data.
import * as v from 'valibot';
import { InputError, refuseIfAny } from '../../core/shared/input-error.js';
import { checkShape } from '../../core/shared/shape.js';
import { checkTextSize, plainSpacing } from '../../core/shared/text.js';
import type { Work } from '../../core/shared/work.js';
import { VALUE_NAME } from '../../core/zebra/fact-json.js';
import { isJsonText } from '../../core/zebra/json-text.js';
import { readPuzzleJson } from '../../core/zebra/puzzle-json.js';
import { LIMITS, type Puzzle, type PuzzleInput } from '../../core/zebra/puzzle.js';
import { checkUnworded } from '../../core/zebra/puzzle-json.js';
import { nameFact, numberFact } from '../../core/zebra/naming.js';
import { verbOf } from '../../language/composed/cast.js';
import { hasHouses, knownLists } from '../../language/composed/subjects.js';
import { bareLabel } from '../reader/lists/typed-list.js';
import { findLists, isList, linesOf, readingPuzzle, withoutAnswer } from '../reader/index.js';
import { rowsInData, rowsInText, type AnswerRow } from './partial-answer.js';

/** Lists, with any clues and any part of the answer: as text, or as data in the shape of a puzzle. */
export type PuzzleDraft =
  string | (Omit<PuzzleInput, 'clues'> & Partial<Pick<PuzzleInput, 'clues'>>);

export interface ReadDraft {
  /** It has no `answer`, and every clue has facts. */
  readonly puzzle: Puzzle;
  /** For each list, the verb or unit in brackets after its name. */
  readonly notes: readonly (string | undefined)[];
  readonly rows: readonly AnswerRow[];
  /** Where each clue stands, for a message. */
  readonly places: readonly { readonly place: string; readonly line?: number }[];
}

const DATA = v.looseObject({ answer: v.optional(v.array(v.array(v.nullish(VALUE_NAME)))) });
const ORDER_NOTE = /^(in order|ordered|left to right|in a (circle|ring)|clockwise)$/i;
const ONE_LIST = 'One list is not enough. Add another, such as "House: 1, 2, 3".';
const HOW_TO_MEND = 'Reword it, or add "(means: …)" after it.';

/** `lang` says which words in brackets are verbs. */
export function* readingDraft(draft: PuzzleDraft, lang = 'en'): Work<ReadDraft> {
  if (typeof draft !== 'string') return draftOfData(draft);
  checkTextSize(draft, LIMITS.bytes, 'A puzzle');
  const source = plainSpacing(draft);
  if (isJsonText(source)) return draftOfData(readPuzzleJson(source));

  const reading = yield* readingPuzzle(source);
  const { clues, problems, puzzle: whole, draft: read = whole } = reading;
  const faults = problems.filter(({ topic }) => topic !== 'no-clues' && topic !== 'answer');
  refuseIfAny(faults.map(({ place, cause, line }) => ({ place, cause, line })));
  if (!read || read.categories.length < 2)
    throw new InputError({ place: 'the lists', cause: ONE_LIST });
  const { answer, ...puzzle } = read;
  const places = clues.map(({ line }) => ({ place: `line ${line}`, line }));
  // A clue that is written around a guess would make the guess look right.
  refuseIfAny(
    clues.flatMap(({ problem, guesses }, at) => {
      const cause = problem?.cause ?? guesses.at(0)?.cause.concat(' ', HOW_TO_MEND);
      return cause ? { ...places[at], cause } : [];
    }),
  );

  const rows = answer ? rowsInData(puzzle, answer) : rowsInText(puzzle, source);
  const notes = notesIn(source, puzzle);
  return { puzzle: withHouses(withoutVerbs(puzzle, lang)), notes, rows, places };
}

/** For each list, the verb or unit that the text has in brackets after its name. */
export function notesIn(source: string, puzzle: Puzzle): (string | undefined)[] {
  const labels = findLists(linesOf(withoutAnswer(source))).filter(isList);
  return puzzle.categories.map(({ name }) => {
    const { label = '' } = labels.find(({ label }) => bareLabel(label) === bareLabel(name)) ?? {};
    return /\((.+)\)$/
      .exec(label)?.[1]
      .split(/, ?/)
      .find((note) => !ORDER_NOTE.test(note));
  });
}

/** The reader leaves a verb in its list's name until some clue uses it. */
function withoutVerbs(puzzle: Puzzle, lang: string): Puzzle {
  const known = knownLists(puzzle);
  const categories = puzzle.categories.map((list, at) => {
    const name = bareLabel(list.name);
    const isFree = puzzle.categories.every(
      (other) => other === list || bareLabel(other.name) !== name,
    );
    return isFree && verbOf(known[at], lang) ? { ...list, name } : list;
  });
  const clues = puzzle.clues.map((clue) => ({
    ...clue,
    facts: clue.facts.map((fact) => nameFact(categories, numberFact(puzzle.categories, fact))),
  }));
  return { ...puzzle, categories, clues };
}

/** A first list of numbered houses is a street, although no clue has yet said so. */
function withHouses(puzzle: Puzzle): Puzzle {
  const { amounts } = puzzle.categories[0];
  const street = { ...puzzle, street: true };
  const isRising = amounts?.every((amount, at) => amount === at + 1);
  return puzzle.street === undefined && isRising && hasHouses(street) ? street : puzzle;
}

function draftOfData(data: unknown): ReadDraft {
  const { answer = [], ...given } = checkShape(DATA, data, 'the draft');
  const { assumptions = [], ...puzzle } = checkUnworded({ ...given, clues: given.clues ?? [] });
  const places = puzzle.clues.map((_, at) => ({ place: `clue ${at + 1}` }));
  refuseIfAny(
    puzzle.clues.flatMap(({ facts }, at) =>
      facts.length === 0 || assumptions.some(({ clue }) => clue === at)
        ? { ...places[at], cause: 'Its meaning is not certain. Give its facts.' }
        : [],
    ),
  );
  return { puzzle: withHouses(puzzle), notes: [], rows: rowsInData(puzzle, answer), places };
}
