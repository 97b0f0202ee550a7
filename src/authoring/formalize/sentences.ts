import { plainSpacing } from '../../core/shared/text.js';
import { findLists, linesOf, withoutAnswer } from '../reader/index.js';

/** A sentence of the author's, or the part of one that stands on one line. */
export interface AuthorSentence {
  readonly text: string;
  /** Its letters alone: see `lettersOf`. */
  readonly letters: string;
  /** Paragraphs and list items are counted from 1. */
  readonly paragraph: number;
  /** The parts of a sentence that is wrapped over lines share this number. */
  readonly whole: number;
  readonly marker?: 'heading' | 'number' | 'bullet';
  readonly isInList: boolean;
  readonly isAfterLists: boolean;
}

const SENTENCE_END = /(?<=[.!?;:]["”’)]?)(?<!\b(?:Mrs?|Ms|Dr|St)\.) |(?<=[。！？])/;

/** All that a player may be shown of a text, in any language. */
export function sentencesIn(text: string): AuthorSentence[] {
  const lines = linesOf(withoutAnswer(text));
  const outsideLists = new Set(findLists(lines));
  let paragraph = 0;
  let whole = 0;
  let isAfterLists = false;
  return lines.flatMap((line, index) => {
    const { marker, opensBlock } = line;
    const isInList = !outsideLists.has(line);
    const isNew = marker || opensBlock || isInList;
    if (isNew) paragraph++;
    const isWrapped = !isNew && isBrokenOff(lines[index - 1]?.text ?? '', line.text);
    isAfterLists ||= isInList;
    const place = { paragraph, marker, isInList, isAfterLists };
    return line.text
      .split(SENTENCE_END)
      .map((text, at) => ({
        text,
        letters: lettersOf(text),
        whole: isWrapped && at === 0 ? whole : ++whole,
        ...place,
      }))
      .filter(({ letters }) => letters);
  });
}

function isBrokenOff(line: string, next: string): boolean {
  return /(?:,| \p{Ll}{1,2})$/u.test(line) || (/[^.!?]$/.test(line) && /^\p{Ll}/u.test(next));
}

/** A model's copy of a sentence, without the number or markup that it may have copied too. */
export function lettersOfCopy(copy: string): string {
  const lines = linesOf(plainSpacing(copy)).map(({ text }) => text);
  return lettersOf(lines.join(' '));
}

/** Two copies of a sentence may differ in case, spacing and punctuation. */
export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[\p{P}\s]/gu, '');
}

export function textOf(sentences: readonly AuthorSentence[]): string {
  const parts = sentences.map(({ text, paragraph }, index) =>
    index === 0 ? text : `${paragraph === sentences[index - 1].paragraph ? ' ' : '\n\n'}${text}`,
  );
  return parts.join('');
}
