import { finish } from '../../core/shared/work.js';
import { negationOf, simpleFactsIn } from '../../core/zebra/facts.js';
import { KINDS } from '../../core/zebra/clues/kinds.js';
import { comparingWithAnswer } from '../diagnosis/against-answer.js';
import {
  plainSentences,
  readPuzzle,
  withMeaning,
  withOrder,
  type Reading,
} from '../reader/index.js';
import { doubtfulClues } from './doubts.js';
import { factsOf, firstPicks, listsToPickFrom, newOrders, withNewOrders } from './picked-facts.js';
import type { Lists, PickedFacts } from './picked-facts.js';

/** The form in which an author says what one clue of a text means. */
export interface FormState {
  readonly text: string;
  readonly reading: Reading;
  readonly clue: number;
  readonly lists: Lists;
  readonly mode: 'pick' | 'write';
  readonly picked: PickedFacts;
  readonly sentence: string;
  /** The text with the meaning written in, how that is read, and whether the author's answer denies it. */
  readonly result?: { readonly text: string; readonly reading: Reading; readonly isFalse: boolean };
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
  const asRead = { text, reading, clue, lists, mode, picked, sentence };
  const isGuess = doubtfulClues(reading).includes(clue);
  const state = withResult(isGuess ? { ...asRead, picked: trueInAnswer(asRead) } : asRead);
  // The first picks are our guess, and a fault in them is none of the author's.
  return state.result?.reading.clues[clue]?.facts?.length ? state : { ...state, result: undefined };
}

export function withResult(state: FormState): FormState {
  const text = state.mode === 'write' ? withSentence(state) : withPicks(state);
  if (!text) return { ...state, result: undefined };
  const reading = readPuzzle(text);
  return { ...state, result: { text, reading, isFalse: isFalseInAnswer(reading, state.clue) } };
}

function isFalseInAnswer({ puzzle }: Reading, clue: number): boolean {
  const own = puzzle?.clues.at(clue);
  if (!puzzle || !own) return false;
  return finish(comparingWithAnswer({ ...puzzle, clues: [own] }, [])).falseClues.length > 0;
}

/** The picks, with each statement denied that is false in the author's answer. */
function trueInAnswer(state: FormState): PickedFacts {
  const { picked, reading } = state;
  if (!reading.puzzle?.answer || picked.joining !== 'all') return picked;
  const facts = picked.facts.map((fact) => {
    const { result } = withResult({ ...state, mode: 'pick', picked: { ...picked, facts: [fact] } });
    return result?.isFalse ? negationOf(fact) : fact;
  });
  return { ...picked, facts };
}

function withSentence({ text, clue, sentence }: FormState): string {
  return sentence.trim() && withMeaning(text, clue, sentence.trim());
}

function withPicks({ text, clue, lists, picked }: FormState): string | undefined {
  const facts = factsOf(lists, picked);
  if (!facts) return undefined;
  const meant = withMeaning(text, clue, plainSentences(withNewOrders(lists, picked), facts));
  return newOrders(lists, picked).reduce((ordered, { name }) => withOrder(ordered, name), meant);
}

const SPEAKS_OF_HOUSES = /\b(?:houses?|lives?|left|right)\b/i;

/** Whether a written "before" or "next to" would give the puzzle houses that nobody spoke of. */
export function inventsHouses({ mode, sentence, clue, lists, result }: FormState): boolean {
  if (mode !== 'write' || !result?.reading.street || lists.usualOrder === 0) return false;
  const { categories, clues } = result.reading;
  const facts = clues[clue].facts?.flatMap(simpleFactsIn) ?? [];
  const houses = categories[0].name;
  return (
    !SPEAKS_OF_HOUSES.test(sentence) &&
    facts.some(({ kind, by = houses }) => KINDS[kind].ordered && by === houses)
  );
}

/** The written sentence as picks that compare by the list `by`. */
export function comparedBy(state: FormState, by: number): FormState {
  const picked = firstPicks(state.lists, state.result?.reading ?? state.reading, state.clue);
  const facts = picked.facts.map((fact) => (KINDS[fact.kind].ordered ? { ...fact, by } : fact));
  return { ...state, mode: 'pick', picked: { ...picked, facts } };
}

/** The next clue that was guessed at or not understood. */
export function nextInDoubt({ reading, clue }: FormState): number | undefined {
  return doubtfulClues(reading).find((other) => other > clue);
}
