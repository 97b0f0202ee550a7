import { isInputError } from '../../core/shared/input-error.js';
import type { Work } from '../../core/shared/work.js';
import { judgedBy, type CheckedPuzzle } from '../../core/zebra/checked-puzzle.js';
import { checking } from '../../core/zebra/checking.js';
import { nameFact } from '../../core/zebra/naming.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { solving, type Solved } from '../../core/zebra/solve.js';
import { comparingWithAnswer } from '../diagnosis/against-answer.js';
import { diagnosing, type Diagnosis } from '../diagnosis/diagnose.js';
import { readingPuzzle, type Reading } from '../reader/index.js';
import { adding } from './added-clues.js';
import { makingDirect } from './amendments.js';
import type { Addition, Amendment, PuzzleText } from './amendments.js';
import { doubtfulClues } from './doubts.js';
import { hintPhrases } from './hint-phrases.js';
import { likelyLists, linesToFill } from './likely-lists.js';
import { isJson } from './plain-text.js';
import { withSpeakers } from './speakers.js';

/** What is known of a text. The later fields come in as the work goes on. */
export interface Findings {
  readonly text: string;
  readonly reading: Reading;
  /** For a text with no lists: the lines to offer, and whether they hold any values. */
  readonly missingLists?: { readonly lines: string; readonly hasValues: boolean };
  readonly parsed?: PuzzleText;
  /** Of the clues as they were read, guesses included. */
  readonly solved?: Solved;
  /** Present if the puzzle plays. */
  readonly checked?: CheckedPuzzle;
  /** The clues that, as they were read, are false in the author's answer. */
  readonly falseClues?: readonly number[];
  readonly diagnosis?: Diagnosis;
  /** The clues that would settle a puzzle with several solutions. */
  readonly addition?: Addition;
  /** One for each of the diagnosis's `directSides`. */
  readonly directs?: readonly (Amendment | undefined)[];
}

/** How far the reading of a text can be trusted. */
export type Trust =
  /** Every clue is certain, and none is against the answer. */
  | 'certain'
  /** Some clues are guessed or not understood, and there is no answer. */
  | 'unconfirmed'
  /** The guesses lead to exactly the answer. */
  | 'confirmed'
  /** They do not, so the game goes by the answer. */
  | 'answer-only'
  /** A certain clue is false in the answer. */
  | 'contradicted';

export function trustOf({ reading, checked, falseClues = [] }: Findings): Trust {
  if (!checked && falseClues.length > 0) return 'contradicted';
  if (doubtfulClues(reading).length === 0) return 'certain';
  if (!checked || !reading.puzzle?.answer) return 'unconfirmed';
  return judgedBy(checked) === 'clues' ? 'confirmed' : 'answer-only';
}

/** Lists alone are no fault: the editor can write their clues. */
export function lacksOnlyClues({ reading: { problems } }: Findings): boolean {
  return problems.length === 1 && problems[0].topic === 'no-clues';
}

/** `lang` is the language of the phrases that the puzzle gets for its hints. */
export function* reviewing(
  text: string,
  report: (findings: Findings) => void,
  lang = 'en',
): Work<void> {
  const reading = yield* readingPuzzle(text);
  let findings: Findings = { text, reading };
  const add = (more: Partial<Findings>): void => report((findings = { ...findings, ...more }));
  yield;
  if (reading.problems.some(({ topic }) => topic === 'no-lists')) {
    const lists = likelyLists(text);
    return add({ missingLists: { lines: linesToFill(lists), hasValues: lists.length > 0 } });
  }
  if (!reading.puzzle) return add({});
  const { clues } = reading;
  // JSON has its own fields for speakers and phrases.
  const isText = !isJson(text);
  const puzzle = isText ? withSpeakers(reading.puzzle) : reading.puzzle;
  const parsed = { text, puzzle, clues };
  add({ parsed });
  yield;
  const solved = yield* solving(puzzle);
  const checked = yield* checkingIfItPlays(puzzle);
  const { falseClues, placement } = yield* comparingWithAnswer(puzzle, doubtfulClues(reading));
  yield;
  const phrases = checked && isText ? hintPhrases(text, checked.puzzle, lang) : undefined;
  add({
    solved,
    falseClues,
    checked: checked && phrases ? { ...checked, puzzle: { ...checked.puzzle, phrases } } : checked,
    parsed: phrases ? { ...parsed, puzzle: { ...puzzle, phrases } } : parsed,
  });

  // With a clue missing or misread, advice on the number of solutions would be about another puzzle.
  const isWhole = clues.every(({ problem, fromStory }) => !problem || fromStory);
  if (falseClues.length > 0 || (!isWhole && solved.status !== 'none')) return;
  const bareSides = clues.map((clue) => clue.bareSides);
  const diagnosis = yield* diagnosing(puzzle, solved, { bareSides, answer: placement });
  add({ diagnosis });
  if (diagnosis.status !== 'many') return;

  const directs: (Amendment | undefined)[] = [];
  for (const chosen of diagnosis.directSides) directs.push(yield* makingDirect(parsed, chosen));
  add({ directs });
  const facts = diagnosis.settlement.facts.map((fact) => nameFact(puzzle.categories, fact));
  add({ addition: yield* adding(parsed, facts) });
}

/** The diagnosis says why a puzzle is refused, in more detail than the error does. */
function* checkingIfItPlays(puzzle: Puzzle): Work<CheckedPuzzle | undefined> {
  try {
    return yield* checking(puzzle);
  } catch (error) {
    if (!isInputError(error)) throw error;
    return undefined;
  }
}

/** The number that the author gave a clue, or else the one that the game will give it. */
export function clueNumber(
  { text, reading: { clues } }: Pick<Findings, 'text' | 'reading'>,
  clue: number,
): string {
  const lines = text.split('\n');
  const typedOn = (line: number): string | undefined =>
    /^\s*(?:clue |[(#[])?(\d{1,3})(?:[.):\]]| [-–])(?!\d)/i.exec(lines[line - 1] ?? '')?.[1];
  const isFirstOnLine = clues[clue - 1]?.line !== clues[clue].line;
  return (isFirstOnLine && typedOn(clues[clue].line)) || `${clue + 1}`;
}
