import { distance } from 'fastest-levenshtein';
import type { PuzzleLists } from '../values/sentence.js';

const MOST_LETTERS = 40;

/** The value that a word may be a slip for. `share` is the part of the letters that would change. */
export function nearestValue(
  word: string,
  { lists }: PuzzleLists,
): { value: string; share: number } {
  const typed = word.slice(0, MOST_LETTERS);
  let nearest = { value: '', share: Infinity };
  for (const value of lists.flatMap(({ values }) => values)) {
    const other = value.slice(0, MOST_LETTERS).toLowerCase();
    const share = editsBetween(typed, other) / Math.max(typed.length, other.length);
    if (share < nearest.share) nearest = { value, share };
  }
  return nearest;
}

/** The slips that turn one word into the other. Two letters that changed places are one slip. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join() === [...b].sort().join() ? 1 : edits;
}
