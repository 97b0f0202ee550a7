import { distance } from 'fastest-levenshtein';

/** The slips that turn one word into the other. Two letters that changed places are one slip. */
export function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && [...a].sort().join() === [...b].sort().join() ? 1 : edits;
}
