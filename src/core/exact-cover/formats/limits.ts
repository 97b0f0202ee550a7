import { atLine, InputError } from '../../shared/input-error.js';

export const MOST_BYTES = 10_000_000;

const MOST = { columns: 100_000, rows: 500_000 };

/** Refuses text that has too many columns or rows, at the line that goes past the limit. */
export function checkCount(what: keyof typeof MOST, count: number, line?: number): void {
  if (count <= MOST[what]) return;
  const cause = `A problem can have ${MOST[what].toLocaleString('en')} ${what} at most.`;
  throw new InputError(line ? atLine(line, cause) : { place: what, cause });
}
