import type { Fact, Puzzle } from '../../../core/zebra/puzzle.js';
import type { Arrangement } from '../context.js';
import type { Sections } from '../sections/sections.js';
import { lineOf, type Passage } from '../text/passages.js';
import type { Context } from '../values/sentence.js';
import { factsOf, openMentions, type Draft, type Picks } from './ambiguity.js';
import { Refusal } from './refusal.js';

/** A text with each of its clues read or refused. */
export interface PuzzleDraft {
  readonly sections: Sections;
  /** The sentences of the story that are clues, or may be. */
  readonly told: readonly Passage[];
  readonly known: Context;
  readonly arrangement: Arrangement;
  /** One for each clue of the sections, and then one for each of `told`. */
  readonly drafts: readonly (Draft | Refusal)[];
  readonly picks: Picks;
  /** Reads another sentence as a clue of this puzzle. */
  readonly draftOf: (text: string) => Draft | Refusal;
}

/** For each clue, its facts, unless it is refused or has a word that still fits two lists. */
export function factsOfClues({ drafts, picks, arrangement }: PuzzleDraft): (Fact[] | undefined)[] {
  return drafts.map((draft) =>
    draft instanceof Refusal ? undefined : factsOf(draft, picks)?.map(arrangement.named),
  );
}

/** The puzzle with the facts of its guesses. Each guessed clue is an assumption as a whole. */
export function puzzleOf(whole: PuzzleDraft): Puzzle {
  const {
    sections,
    told,
    drafts,
    arrangement: { street, categories },
  } = whole;
  const passages = [...sections.clues, ...told];
  const facts = factsOfClues(whole);
  const story = sections.story
    .map(({ text, opensBlock }) => (opensBlock ? '\n\n' : ' ') + text)
    .join('')
    .trim();
  const question = sections.question.map(({ text }) => text).join(' ');
  const assumptions = drafts.flatMap((draft, clue) =>
    draft instanceof Refusal ||
    !facts[clue] ||
    draft.doubts.length + openMentions(draft).length === 0
      ? []
      : { clue, line: lineOf(passages[clue]), words: passages[clue].text },
  );
  return {
    ...(sections.title && { title: sections.title.text }),
    ...(story && { story }),
    ...(question && { question }),
    ...(street && { street }),
    categories,
    clues: facts.map((own = [], index) => ({
      text: passages[index].text,
      facts: own,
      ...(index >= sections.clues.length && { fromStory: true }),
    })),
    ...(assumptions.length > 0 && { assumptions }),
  };
}
