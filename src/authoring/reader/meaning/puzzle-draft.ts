import type { InputProblem } from '../../../core/shared/input-error.js';
import type { Puzzle } from '../../../core/zebra/puzzle.js';
import type { Arrangement } from '../context.js';
import type { ClueReading, Guess } from '../reading.js';
import type { Sections } from '../sections/sections.js';
import { lineOf, meaningsOf, spanInSource, textToRead, type Passage } from '../text/passages.js';
import { listWith, Refusal, type Mention, type PuzzleLists } from '../values/sentence.js';
import { factsOf, openMentions, valueOf, type Doubt, type Draft, type Picks } from './ambiguity.js';

/** A text that has been read as far as it can be without choosing between categories. */
export interface PuzzleDraft {
  readonly sections: Sections;
  /** The sentences of the story that are clues, or may be. */
  readonly told: readonly Passage[];
  readonly known: PuzzleLists;
  readonly arrangement: Arrangement;
  /** One for each clue of the sections, and then one for each of `told`. */
  readonly drafts: readonly (Draft | Refusal)[];
}

export function cluesOf(
  { sections, told, known, arrangement, drafts }: PuzzleDraft,
  picks: Picks,
  source: string,
): ClueReading[] {
  const passages = [...sections.clues, ...told];
  const lines = passages.map(lineOf);
  const qualified = ({ typed }: Mention, value: number): string =>
    `"${typed} (${listWith(known, value).name})"`;
  return drafts.map((draft, index): ClueReading => {
    const passage = passages[index];
    const clue = {
      line: lines[index],
      text: passage.text,
      passage,
      guesses: [],
      ...(index >= sections.clues.length && { fromStory: true }),
      ...(meaningsOf(passage).length > 0 && { meaning: textToRead(passage) }),
    };
    const where = placeOf(lines, index);
    if (draft instanceof Refusal)
      return { ...clue, problem: { ...where, cause: draft.message, topic: 'clue' } };

    const open = openMentions(draft);
    const facts = factsOf(draft, picks)?.map(arrangement.named);
    if (!facts) {
      const wordings = open[0].options.map((value) => qualified(open[0], value));
      const cause = `"${open[0].typed}" fits more than one list. Write ${wordings.join(' or ')}.`;
      return { ...clue, problem: { ...where, cause, topic: 'ambiguous' } };
    }
    const picked = open.map((mention): Doubt => ({
      start: mention.end - mention.typed.length,
      end: mention.end,
      why: `fits more than one list, and was read as ${qualified(mention, valueOf(mention, picks))}`,
    }));
    const guesses = [...draft.doubts, ...picked].map(({ start, end, why }): Guess => {
      const words = textToRead(passage).slice(start, end);
      return { words, ...spanInSource(passage, start, end, source), cause: `"${words}" ${why}.` };
    });
    const bareSides = draft.facts.flatMap(({ isBareSide }, at) => (isBareSide ? at : []));
    return { ...clue, facts, guesses, ...(bareSides.length > 0 && { bareSides }) };
  });
}

export function puzzleOf(
  { sections, arrangement }: PuzzleDraft,
  clues: readonly ClueReading[],
): Puzzle {
  const { street, categories } = arrangement;
  const story = sections.story
    .map(({ text, opensBlock }) => (opensBlock ? '\n\n' : ' ') + text)
    .join('')
    .trim();
  const question = sections.question.map(({ text }) => text).join(' ');
  const assumptions = clues.flatMap(({ line, guesses }, clue) =>
    guesses.map(({ words }) => ({ clue, line, words })),
  );
  return {
    ...(sections.title && { title: sections.title.text }),
    ...(story && { story }),
    ...(question && { question }),
    ...(street && { street }),
    categories,
    clues: clues.map(({ text, facts = [], fromStory }) => ({
      text,
      facts,
      ...(fromStory && { fromStory }),
    })),
    ...(assumptions.length > 0 && { assumptions }),
  };
}

/** HTML often comes on a single line, where the line alone would not find the clue. */
export function placeOf(lines: readonly number[], index: number): Omit<InputProblem, 'cause'> {
  const line = lines[index];
  const isShared = lines[index - 1] === line || lines[index + 1] === line;
  return { line, place: isShared ? `line ${line}, clue ${index + 1}` : `line ${line}` };
}
