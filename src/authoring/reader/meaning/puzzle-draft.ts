import type { InputProblem } from '../../../core/shared/input-error.js';
import type { Assumption, Puzzle } from '../../../core/zebra/puzzle.js';
import type { Arrangement } from '../context.js';
import type { Choice, ClueReading } from '../reading.js';
import type { UntoldSex } from '../story/groups.js';
import type { Sections } from '../sections/sections.js';
import { lineOf, meaningsOf, textToRead, type Passage } from '../text/passages.js';
import { listOf, listWith, Refusal, type Mention, type PuzzleLists } from '../values/sentence.js';
import { factsOf, mentionsIn, openMentions, valueOf, type Draft, type Picks } from './ambiguity.js';

/** A text that has been read as far as it can be without choosing between categories. */
export interface PuzzleDraft {
  readonly sections: Sections;
  readonly known: PuzzleLists;
  readonly arrangement: Arrangement;
  /** One for each clue of the sections. */
  readonly drafts: readonly (Draft | Refusal)[];
  /** For each clue, a word such as "girl" that names a group which the puzzle does not give. */
  readonly untoldSexes: readonly (UntoldSex | undefined)[];
  /** A sentence of the story that may make clues false, and that was not understood. */
  readonly unreadRule?: Passage;
}

export function cluesOf(
  { sections, known, arrangement, drafts }: PuzzleDraft,
  picks: Picks,
): ClueReading[] {
  return drafts.map((draft, index): ClueReading => {
    const passage = sections.clues[index];
    const clue = {
      line: lineOf(passage),
      text: passage.text,
      passage,
      ...(meaningsOf(passage).length > 0 && { meaning: textToRead(passage) }),
    };
    const where = placeOf(sections.clues, index);
    if (draft instanceof Refusal)
      return { ...clue, problem: { ...where, cause: draft.message, topic: 'clue' } };

    const facts = factsOf(draft, picks)?.map(arrangement.named);
    if (!facts) {
      const [mention] = openMentions(draft);
      const wordings = mention.options.map(
        (value) => `"${choiceOf(mention, value, passage, known).qualified}"`,
      );
      const cause = `"${mention.typed}" fits more than one list. Write ${wordings.join(' or ')}.`;
      return { ...clue, problem: { ...where, cause, topic: 'ambiguous' } };
    }
    const bareSides = draft.facts.flatMap(({ isBareSide }, at) => (isBareSide ? at : []));
    return { ...clue, facts, ...(bareSides.length > 0 && { bareSides }) };
  });
}

/** What the clues take for granted. A draft keeps only the links that are not known. */
export function assumptionsOf(
  { sections, known, arrangement, drafts }: PuzzleDraft,
  picks: Picks,
): Assumption[] {
  return drafts.flatMap((draft, clue) => {
    if (draft instanceof Refusal) return [];
    const passage = sections.clues[clue];
    const mentions = mentionsIn(draft).sort((a, b) => a.end - b.end);
    return draft.links.flatMap(({ start, end, mention }): Assumption | [] => {
      const to = mentions.find((other) => other.end === mention.end);
      if (!to) return [];
      const others = mentions.filter(
        (other) => listOf(known, valueOf(other, picks)) !== listOf(known, valueOf(to, picks)),
      );
      const from =
        others.findLast((other) => other.end > 0 && other.end < to.end) ?? others.at(-1) ?? to;
      const values = [from, to].map((each) => valueOf(each, picks));
      const [a, b] = arrangement.named({ kind: 'same', values }).values;
      const [first, second] = values.map((value) => listWith(known, value).name);
      return {
        clue,
        line: lineOf(passage),
        words: textToRead(passage).slice(start, end),
        values: [a, b],
        lists: [first, second],
      };
    });
  });
}

/** The puzzle of those clues that have facts. */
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
  return {
    ...(sections.title && { title: sections.title }),
    ...(story && { story }),
    ...(question && { question }),
    ...(street && { street }),
    categories,
    clues: clues.flatMap(({ text, facts }) => (facts ? { text, facts } : [])),
  };
}

export function choiceOf(
  { typed }: Mention,
  value: number,
  passage: Passage,
  known: PuzzleLists,
): Choice {
  const { name } = listWith(known, value);
  return { line: lineOf(passage), word: typed, category: name, qualified: `${typed} (${name})` };
}

/** HTML often comes on a single line, where the line alone would not find the clue. */
export function placeOf(clues: readonly Passage[], index: number): Omit<InputProblem, 'cause'> {
  const line = lineOf(clues[index]);
  const isShared = [clues[index - 1], clues[index + 1]].some(
    (other) => other && lineOf(other) === line,
  );
  return { line, place: isShared ? `line ${line}, clue ${index + 1}` : `line ${line}` };
}
