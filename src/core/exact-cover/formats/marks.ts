const TICK = /^[✓✔☑✅]\ufe0f?$/;
const CROSS = /^[x×✕✖✗✘❌]\ufe0f?$/i;
const ONE = /^([x×✕✖✗✘❌✓✔☑✅]\ufe0f?|[●•*#]|1([.,]0*)?(e\+00)?|true)$/i;
const ZERO = /^([.·_–-]|0([.,]0*)?(e\+00)?|false)$/i;
const RUN = /^[01x×✗✓✔#.·_-]+$/i;

export function isOne(cell: string): boolean {
  return cell === '1' || (cell !== '0' && ONE.test(cell));
}

export function isZero(cell: string): boolean {
  return cell === '0' || ZERO.test(cell);
}

export function isTick(cell: string): boolean {
  return cell !== '0' && cell !== '1' && TICK.test(cell);
}

export function isCross(cell: string): boolean {
  return CROSS.test(cell);
}

/** What people write in one cell of a matrix. */
export function isMark(cell: string): boolean {
  return isOne(cell) || isZero(cell);
}

/** One mark, or several that are run together: `0110`. */
export function isMarks(cell: string): boolean {
  return isMark(cell) || RUN.test(cell);
}

/** The words for 1 and 0 that people type, and that spreadsheets write in other languages. */
const ANSWER_PAIRS = `yes/no y/n t/f sim/não sim/nao s/n v/f verdadeiro/falso verdadero/falso sí/no
  si/no oui/non vrai/faux ja/nein wahr/falsch vero/falso waar/onwaar истина/ложь`
  .split(/\s+/)
  .map((pair) => pair.split('/'));

/** The words for 1 and 0 that most of these cells hold, if they are such words. */
export function answerPairIn(cells: readonly string[]): readonly string[] | undefined {
  const words = cells.map((cell) => cell.toLowerCase());
  const uses = ANSWER_PAIRS.map((pair) => words.filter((word) => pair.includes(word)).length);
  const most = Math.max(...uses);
  return most * 2 > words.length ? ANSWER_PAIRS[uses.indexOf(most)] : undefined;
}
