import type { Span } from '../../../core/zebra/public-text.js';
import { meaningsOf, offsetAfter, textToRead, type Passage } from '../text/passages.js';

/** Where some characters of `textToRead` stand in the source. They begin and end with no space. */
export function spanInSource(passage: Passage, start: number, end: number, source: string): Span {
  const meanings = meaningsOf(passage);
  if (meanings.length === 0)
    return { start: passage.points[start].offset, end: offsetAfter(passage, end - 1, source) };
  const offsets = meanings.flatMap(({ text, typed, start: from }) => {
    const words = typed.indexOf(':') + 1;
    const seen = [...typed.slice(words).matchAll(/[^\s\ue000\ue001]/g)];
    const own = seen.map(({ index }) => from + words + index);
    // `textToRead` adds any full stop that a meaning lacks.
    return /[.!]$/.test(text) ? own : [...own, own.at(-1) ?? from];
  });
  const offsetOf = (index: number): number =>
    offsets[textToRead(passage).slice(0, index).replaceAll(' ', '').length];
  return { start: offsetOf(start), end: offsetOf(end - 1) + 1 };
}
