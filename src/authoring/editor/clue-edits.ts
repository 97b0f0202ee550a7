// Changes to single clues of a text, which leave the rest as the author typed it.
import { plainSpacing } from '../../core/shared/text.js';
import type { Work } from '../../core/shared/work.js';
import type { Puzzle } from '../../core/zebra/puzzle.js';
import { plainSentences, readingPuzzle, readPuzzle, spanOfClue } from '../reader/index.js';
import { doubtfulClues } from './doubts.js';
import { meanTheSame } from './meaning.js';
import { asTyped } from './plain-text.js';

/** What stands before a clue on its line, and after it, and goes when the clue goes. */
const LEAD = /(?:^ *(?:[-*+•]|(?:clue )?[(#[]?\d+[.):\]]+)? *|<(?:li|p)>\s*)$/i;
const TAIL = /^ *(?:<\/(?:li|p)>)? *\n?/i;

/**
 * The text with another sentence for one clue of `wanted`, which holds what each clue is to mean.
 * Gives nothing if the sentence would not stay that one clue.
 */
export function* rewording(
  text: string,
  clue: number,
  sentence: string,
  wanted: Puzzle,
  { alwaysMeaning = false } = {},
): Work<string | undefined> {
  const source = plainSpacing(text);
  const span = spanOfClue((yield* readingPuzzle(source)).clues[clue], source);
  if (!span || !/[\p{L}\d]/u.test(sentence)) return undefined;
  const { facts } = wanted.clues[clue];
  const meanings = [false, true].map(
    (isQualified) => ` (means: ${plainSentences(wanted, facts, isQualified)})`,
  );
  for (const meaning of alwaysMeaning ? meanings : ['', ...meanings]) {
    const changed =
      source.slice(0, span.start) + asTyped(sentence.trim() + meaning) + source.slice(span.end);
    const reading = yield* readingPuzzle(changed);
    if (meanTheSame(reading.puzzle, wanted) && !doubtfulClues(reading).includes(clue))
      return changed;
  }
  return undefined;
}

/** The text without some clues. The others are numbered anew. */
export function withoutClues(text: string, isDropped: (sentence: string) => boolean): string {
  const source = plainSpacing(text);
  const spans = readPuzzle(source)
    .clues.filter((clue) => !clue.fromStory && isDropped(clue.text))
    .flatMap((clue) => spanOfClue(clue, source) ?? []);
  const rest = spans.reduceRight((kept, { start, end }) => {
    const [before, after] = [kept.slice(0, start), kept.slice(end)];
    const lead = LEAD.exec(before.slice(before.lastIndexOf('\n') + 1))?.[0];
    if (lead === undefined || !/^ *(?:<\/|\n|$)/.test(after))
      return before + after.replace(/^ +/, '');
    return before.slice(0, start - lead.length) + after.replace(TAIL, '');
  }, source);
  return spans.length > 0 ? renumbered(rest.replace(/\n{3,}/g, '\n\n')) : text;
}

function renumbered(text: string): string {
  const lines = text.split('\n');
  readPuzzle(text).clues.forEach(({ line, fromStory }, index) => {
    if (!fromStory)
      lines[line - 1] = lines[line - 1].replace(/(?<=^ *)\d+(?=[.)] )/, `${index + 1}`);
  });
  return lines.join('\n');
}
