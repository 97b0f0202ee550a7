import { atLine, InputError } from '../../shared/input-error.js';

export const MOST_BYTES = 10_000_000;

/** The last is for 1s that are not written out one by one, which the text's size does not limit. */
const MOST = { columns: 100_000, rows: 500_000, '1s from ranges or pieces': 1_000_000 };

/** Refuses text that stands for too large a matrix, at the line that goes past the limit. */
export function checkCount(what: keyof typeof MOST, count: number, line?: number): void {
  if (count <= MOST[what]) return;
  const cause = `A problem can have ${MOST[what].toLocaleString('en')} ${what} at most.`;
  throw new InputError(line ? atLine(line, cause) : { place: 'the problem', cause });
}
