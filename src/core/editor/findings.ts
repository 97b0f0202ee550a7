import type { Work } from '../shared/work.js';
import { diagnosing, type Diagnosis } from '../zebra/diagnosis/diagnose.js';
import { nameFact } from '../zebra/naming.js';
import { readingPuzzle, readPuzzle } from '../zebra/reader/read-puzzle.js';
import type { Reading } from '../zebra/reader/reading.js';
import { solving, type Solved } from '../zebra/solve.js';
import { adding, makingDirect } from './amendments.js';
import type { Addition, Amendment, PuzzleText } from './amendments.js';
import { composing } from './embed-content.js';
import { frameOf, likelyLists } from './likely-lists.js';

/** What is known of a text. The later fields come in as the work goes on. */
export interface Findings {
  readonly text: string;
  readonly reading: Reading;
  /** For a text with no lists: the lines to offer, and whether they hold any values. */
  readonly frame?: { readonly lines: string; readonly hasValues: boolean };
  /** With the reader's choices written in. */
  readonly parsed?: PuzzleText;
  readonly solved?: Solved;
  readonly diagnosis?: Diagnosis;
  readonly addition?: Addition;
  /** One for each of the diagnosis's `directSides`. */
  readonly directs?: readonly (Amendment | undefined)[];
  /** The HTML of a puzzle that plays. */
  readonly content?: readonly string[];
}

export function isPlayable(findings: Partial<Findings> | undefined): boolean {
  const status = findings?.solved?.status;
  return status === 'unique' || status === 'undecided';
}

export function* reviewing(text: string, report: (findings: Findings) => void): Work<void> {
  const reading = yield* readingPuzzle(text, { feedback: true });
  let findings: Findings = { text, reading };
  const add = (more: Partial<Findings>): void => report((findings = { ...findings, ...more }));
  yield;
  if (reading.problems.some(({ topic }) => topic === 'no-lists')) {
    const lists = likelyLists(text);
    return add({ frame: { lines: frameOf(lists), hasValues: lists.length > 0 } });
  }
  const { qualifiedText } = reading;
  const { puzzle, clues } = qualifiedText ? readPuzzle(qualifiedText) : reading;
  if (!puzzle) return add({});
  const parsed = { text: qualifiedText ?? text, puzzle, clues };
  add({ parsed });
  yield;
  const solved = yield* solving(puzzle);
  add({ solved });
  const bareSides = clues.map((clue) => clue.bareSides);
  const diagnosis = yield* diagnosing(puzzle, solved, { bareSides });
  add({ diagnosis });
  if (isPlayable(findings)) add({ content: yield* composing(parsed) });
  if (diagnosis.status !== 'many') return;

  const directs: (Amendment | undefined)[] = [];
  for (const chosen of diagnosis.directSides) directs.push(yield* makingDirect(parsed, chosen));
  const facts = diagnosis.settlement.facts.map((fact) => nameFact(puzzle.categories, fact));
  add({ directs, addition: yield* adding(parsed, facts) });
}
