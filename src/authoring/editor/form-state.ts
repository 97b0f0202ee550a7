import { plainSentences, readPuzzle, withMeaning, type Reading } from '../reader/index.js';
import {
  factsOf,
  firstPicks,
  listsToPickFrom,
  type Lists,
  type PickedFacts,
} from './picked-facts.js';

/** The form in which an author says what one clue of a text means. */
export interface FormState {
  readonly text: string;
  readonly reading: Reading;
  readonly clue: number;
  readonly lists: Lists;
  readonly mode: 'pick' | 'write';
  readonly picked: PickedFacts;
  readonly sentence: string;
  /** The text with the meaning written in, and how that is read. */
  readonly result?: { readonly text: string; readonly reading: Reading };
}

export function formFor(
  text: string,
  clue: number,
  mode: FormState['mode'],
): FormState | undefined {
  const reading = readPuzzle(text);
  if (!reading.clues[clue]) return undefined;
  const lists = listsToPickFrom(reading);
  const picked = firstPicks(lists, reading, clue);
  const sentence = reading.clues[clue].meaning ?? '';
  const state = withResult({ text, reading, clue, lists, mode, picked, sentence });
  // The first picks are our guess, and a fault in them is none of the author's.
  return state.result?.reading.clues[clue]?.facts ? state : { ...state, result: undefined };
}

export function withResult(state: FormState): FormState {
  const { text, clue, lists, mode, picked } = state;
  const facts = factsOf(lists, picked);
  const sentence = mode === 'write' ? state.sentence.trim() : facts && plainSentences(lists, facts);
  const amended = sentence && withMeaning(text, clue, sentence);
  return {
    ...state,
    result: amended ? { text: amended, reading: readPuzzle(amended) } : undefined,
  };
}

/** The next clue that was refused, or read on an assumption. */
export function nextInDoubt({ reading: { clues, assumptions }, clue }: FormState): number {
  return clues.findIndex(
    ({ facts }, index) =>
      index > clue && (!facts || assumptions.some((each) => each.clue === index)),
  );
}
