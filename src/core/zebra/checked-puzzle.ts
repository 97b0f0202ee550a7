// A puzzle that is ready to play, and the string in which a page carries it.
import { fromBase64, toBase64 } from '../shared/base64.js';
import { hash } from '../shared/hash.js';
import { InputError } from '../shared/input-error.js';
import type { Placement } from './cell.js';
import type { Puzzle } from './puzzle.js';

/** What `checking` gives. A game plays it as it is, with no reading, validating or solving. */
export interface CheckedPuzzle {
  /** Every fact in it can be trusted. It has no `answer` or `assumptions`. */
  readonly puzzle: Puzzle;
  /** Absent where the clues do not give it and the author did not, or the solver spent its budget. */
  readonly solution?: Placement;
  /** The author's text without their notes, which the editor gives back. A game ignores it. */
  readonly source?: string;
}

/**
 * What a game judges by. With `answer`, some clue was not understood, so there is no solver. With
 * `nothing`, the game plays as on paper.
 */
export type JudgedBy = 'clues' | 'answer' | 'nothing';

export function judgedBy({ puzzle, solution }: CheckedPuzzle): JudgedBy {
  if (unreadClues(puzzle).length === 0) return 'clues';
  return solution ? 'answer' : 'nothing';
}

/** The indices of the clues that have no facts. */
export function unreadClues({ clues }: Puzzle): number[] {
  return clues.flatMap(({ facts }, index) => (facts.length === 0 ? index : []));
}

const VERSION = '1';

/** `zebra1.<data>.<checksum>` */
export function formatChecked({ puzzle, solution, source }: CheckedPuzzle): string {
  const data = toBase64(JSON.stringify({ puzzle, solution, source }));
  return `zebra${VERSION}.${data}.${checksumOf(data)}`;
}

export function isCheckedText(text: string): boolean {
  return /^\s*zebra\d+\.ey/.test(text);
}

export function readChecked(text: string): CheckedPuzzle {
  // A mail program or a formatter may have broken the line.
  const [start, data, checksum] = text.replace(/\s/g, '').split('.');
  if (start !== `zebra${VERSION}`) throw fault('It needs a newer version of this script.');
  if (checksum !== checksumOf(data))
    throw fault('It is damaged, perhaps cut short. Copy the whole code again.');
  return JSON.parse(fromBase64(data));
}

function checksumOf(data: string): string {
  return hash(data).toString(36);
}

function fault(cause: string): InputError {
  return new InputError({ place: 'the checked puzzle', cause });
}
