const ONE = /^([x×✓✔●•*#]|1([.,]0*)?(e\+00)?|true)$/i;
const ZERO = /^([.·_–-]|0([.,]0*)?(e\+00)?|false)$/i;
const RUN = /^[01x#.·_-]+$/i;

export function isOne(cell: string): boolean {
  return cell === '1' || (cell !== '0' && ONE.test(cell));
}

export function isZero(cell: string): boolean {
  return cell === '0' || ZERO.test(cell);
}

/** What people write in one cell of a matrix. */
export function isMark(cell: string): boolean {
  return isOne(cell) || isZero(cell);
}

/** One mark, or several that are run together: `0110`. */
export function isMarks(cell: string): boolean {
  return isMark(cell) || RUN.test(cell);
}
