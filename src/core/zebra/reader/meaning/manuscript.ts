import type { InputProblem } from '../../../shared/input-error.js';
import type { Puzzle } from '../../puzzle.js';
import type { Layout } from '../layout/layout.js';
import type { Choice, ClueReading } from '../reading.js';
import type { Arrangement } from '../setting.js';
import { lineOf, meaningsOf, textToRead, type Passage } from '../text/passages.js';
import { listWith, Refusal, type Mention, type Shelf } from '../values/sentence.js';
import { factsOf, openMentions, type Draft, type Picks } from './ambiguity.js';

/** A text that has been read as far as it can be without choosing between categories. */
export interface Manuscript {
  readonly layout: Layout;
  readonly shelf: Shelf;
  readonly arrangement: Arrangement;
  /** One for each clue of the layout. */
  readonly drafts: readonly (Draft | Refusal)[];
}

export function cluesOf(
  { layout, shelf, arrangement, drafts }: Manuscript,
  picks: Picks,
): ClueReading[] {
  return drafts.map((draft, index): ClueReading => {
    const passage = layout.clues[index];
    const clue = {
      line: lineOf(passage),
      text: passage.text,
      passage,
      ...(meaningsOf(passage).length > 0 && { meaning: textToRead(passage) }),
    };
    const where = placeOf(layout.clues, index);
    if (draft instanceof Refusal)
      return { ...clue, problem: { ...where, cause: draft.message, topic: 'clue' } };

    const facts = factsOf(draft, picks)?.map(arrangement.named);
    if (!facts) {
      const [mention] = openMentions(draft);
      const wordings = mention.options.map(
        (value) => `"${choiceOf(mention, value, passage, shelf).qualified}"`,
      );
      const cause = `"${mention.typed}" fits more than one list. Write ${wordings.join(' or ')}.`;
      return { ...clue, problem: { ...where, cause, topic: 'ambiguous' } };
    }
    const bareSides = draft.statements.flatMap(({ isBareSide }, at) => (isBareSide ? at : []));
    return { ...clue, facts, ...(bareSides.length > 0 && { bareSides }) };
  });
}

/** The puzzle of those clues that have facts. */
export function puzzleOf(
  { layout, arrangement }: Manuscript,
  clues: readonly ClueReading[],
): Puzzle {
  const { street, categories } = arrangement;
  const [story, question] = [layout.story, layout.question].map((passages) =>
    passages.map(({ text }) => text).join(' '),
  );
  return {
    ...(layout.title && { title: layout.title }),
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
  shelf: Shelf,
): Choice {
  const { name } = listWith(shelf, value);
  return { line: lineOf(passage), word: typed, category: name, qualified: `${typed} (${name})` };
}

/** HTML often comes on a single line, where the line alone would not find the clue. */
function placeOf(clues: readonly Passage[], index: number): Omit<InputProblem, 'cause'> {
  const line = lineOf(clues[index]);
  const isShared = [clues[index - 1], clues[index + 1]].some(
    (other) => other && lineOf(other) === line,
  );
  return { line, place: isShared ? `line ${line}, clue ${index + 1}` : `line ${line}` };
}
