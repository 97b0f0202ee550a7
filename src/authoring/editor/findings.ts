import type { Work } from '../../core/shared/work.js';
import { diagnosing, type Diagnosis } from '../diagnosis/diagnose.js';
import { nameFact } from '../../core/zebra/naming.js';
import { readingPuzzle, readPuzzle, type Reading } from '../reader/index.js';
import { solving, type Solved } from '../../core/zebra/solve.js';
import { adding, makingDirect } from './amendments.js';
import type { Addition, Amendment, PuzzleText } from './amendments.js';
import { composing } from './embed-content.js';
import { likelyLists, linesToFill } from './likely-lists.js';

/** What is known of a text. The later fields come in as the work goes on. */
export interface Findings {
  readonly text: string;
  readonly reading: Reading;
  /** For a text with no lists: the lines to offer, and whether they hold any values. */
  readonly missingLists?: { readonly lines: string; readonly hasValues: boolean };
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

/** A puzzle is not published on a guess at what its words mean. */
export function hasOpenQuestions(findings: Partial<Findings> | undefined): boolean {
  return !!findings?.reading?.assumptions.length;
}

export function* reviewing(text: string, report: (findings: Findings) => void): Work<void> {
  const reading = yield* readingPuzzle(text, { feedback: true });
  let findings: Findings = { text, reading };
  const add = (more: Partial<Findings>): void => report((findings = { ...findings, ...more }));
  yield;
  if (reading.problems.some(({ topic }) => topic === 'no-lists')) {
    const lists = likelyLists(text);
    return add({ missingLists: { lines: linesToFill(lists), hasValues: lists.length > 0 } });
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
