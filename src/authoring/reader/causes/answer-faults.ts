// Tells an author which lines under "Answer" were taken for its rows, and why they are not enough.
import type { Span } from '../../../core/zebra/public-text.js';
import { hasOnlyNames, type AnswerRows } from '../answer/answer-rows.js';
import { clashIn, problemAt } from '../read-english.js';
import type { ReadingProblem } from '../reading.js';
import { lineOf } from '../text/passages.js';

/** Where the rows stand in the source, even if they are no whole answer. */
export function spansOf({ rows, rowLines, lines }: AnswerRows): Span[] {
  return (rows ? rowLines : lines.filter(hasOnlyNames)).map(({ passage: { points } }) => ({
    start: points[0].offset,
    end: points[points.length - 1].offset + 1,
  }));
}

/** Why lines that name values are no answer. It quotes no value. */
export function faultOf(answer: AnswerRows, size: number): ReadingProblem | undefined {
  const { rows, rowLines, lines } = answer;
  const partial =
    lines.find((line) => line.names.length > 0 && !rowLines.includes(line)) ?? rowLines.at(-1);
  if (rows || !partial) return undefined;
  const cause = `The answer needs ${size} lines that each name one value of every list, and it has ${rowLines.length}.`;
  return clashIn(answer, size) ?? problemAt(lineOf(partial.passage), 'answer', cause);
}
