import { MASK } from './markup.js';

/** The "(means: …)" after a clue: a sentence that is read in its place, and that no player sees. */
export interface StatedMeaning {
  readonly text: string;
  /** It as typed, from its opening bracket, with its markup masked. */
  readonly typed: string;
  /** Where it stands in the source, brackets included. */
  readonly start: number;
  readonly end: number;
}

const OPENING = /\([ \ue000]{0,20}means[ \ue000]{0,20}:/gi;
/** A bracket, or what ends a meaning that was never closed: a new paragraph or a new item. */
const BRACKET_OR_END = /[()\ue002-\ue007]|\n(?= {0,8}(\n|\d{1,3}[.)] |[-*•] ))|$/g;

/** Masks the stated meanings in a text whose markup is masked, and gives them by their offsets. */
export function takeMeanings(text: string): {
  masked: string;
  meanings: Map<number, StatedMeaning>;
} {
  const meanings = new Map<number, StatedMeaning>();
  let masked = '';
  for (const { 0: opening, index: start } of text.matchAll(OPENING)) {
    if (start < masked.length) continue;
    const stop = stopAfter(text, start + opening.length);
    const end = text[stop] === ')' ? stop + 1 : stop;
    const words = text.slice(start + opening.length, stop).replaceAll(MASK.nothing, '');
    const typed = text.slice(start, stop);
    meanings.set(start, { text: words.replace(/[\s\ue001]+/g, ' ').trim(), typed, start, end });
    masked += text.slice(masked.length, start) + MASK.nothing.repeat(end - start);
  }
  return { masked: masked + text.slice(masked.length), meanings };
}

function stopAfter(text: string, start: number): number {
  const marks = new RegExp(BRACKET_OR_END);
  marks.lastIndex = start;
  for (let depth = 0; ;) {
    const { 0: mark = '', index = text.length } = marks.exec(text) ?? {};
    if (mark === '(') depth++;
    else if (mark !== ')' || depth-- === 0) return index;
  }
}
