import type { Amount } from '../grammar/syntax.js';
import { MOST_WORDS } from '../values/sentence.js';

/** What an author is told of a clue that is not understood, by the kind of its `Refusal`. */
export const REFUSAL_WORDS = {
  'too-long': () => `A clue can have ${MOST_WORDS} words in a sentence at most. Split it.`,
  'too-deep': () => 'This says too much at once. Split it.',
  'too-many-parses': () => 'This sentence can be taken apart in too many ways. Split it.',
  ambiguous: () => 'This can be read in more than one way. Write one statement a sentence.',
  'unclear-word': (word: string) => `"${word}" may change what the clue means, and cannot be read.`,

  unlisted: (typed: string) => `"${typed}" is not in any list.`,
  'no-value-fits': () => 'No value in the lists fits this.',
  'both-sides': (typed: string) =>
    `"${typed}" stands on both sides of this clue. Name two different values.`,
  'same-list': (a: string, b: string, list: string) =>
    `"${a}" and "${b}" are both in "${list}", so they cannot belong together.`,
  'unclear-letters': () =>
    'It is not clear which list\'s letters are meant. Name it, as in "Ada\'s pet starts with…".',

  'unclear-pronoun': () =>
    'It is not clear who the pronoun stands for. Repeat the name in its place.',
  'one-person-or-two': (verb: string) =>
    `"${verb}" does not say whether this is one person or two.`,
  'too-many-owners': (named: number, size: number) =>
    `This names ${named} different owners, and the puzzle has ${size}.`,

  'rank-in-group': () => 'In a group, only the first and the last can be named by their rank.',

  'unclear-denial': () =>
    'It is not clear how far the denial reaches. Write one statement a sentence.',
  'denied-noun': (nouns: readonly string[]) =>
    `It is not clear what "no ${nouns.join(' ')}" denies.`,
  'double-denial': () => 'This denies a denial. Say what is so.',
  'stray-nor': () => '"nor" has no "neither" or "not" before it.',
  'wrong-count': (count: number) => `The count does not fit ${count} statements.`,

  'unclear-order': (word: string) =>
    `It is not clear which list "${word}" is about, or which way it points.`,
  'two-orders': (word: string, a: string, b: string) =>
    `"${word}" could be about "${a}" or "${b}".`,
  'no-order': (words: readonly string[]) => `No list is in order of "${words.join(' ')}".`,
  'no-gap': (list: string, gap?: Amount) =>
    `No two values of "${list}" are ${[gap?.numbers.join(' or '), ...(gap?.units ?? [])].join(' ')} apart. Check the number and its unit.`,
  'unclear-gaps': () =>
    'It is not clear whose difference is which. Add "respectively" or "in some order".',
  'no-rank': (word: string, nth: number, size: number) =>
    `There is no ${word === 'middle' ? '"middle"' : `number ${nth}`} among ${size}. Name the value itself.`,
  'unclear-middle': (size: number) => `It is not clear which of ${size} are the "middle" ones.`,
  'more-in-ranking': () =>
    'In a ranking, more may be better or worse. Write "third or better", or the like.',
  'as-much': () => 'No two amounts are equal, so "as… as" cannot be read.',
  'not-much': () => 'It is not clear what "not much" allows.',
  'falling-ratio': (word: string) => `"as ${word} as" cannot be multiplied.`,
  'inexact-total': () => 'A total must be an exact number.',

  'no-opposite': () =>
    '"opposite" needs an even number of places in a circle, such as "Seat (in a circle): 1, 2, 3, 4".',
  'no-ring': (word: string) => `"${word}" needs places in a circle.`,
  'in-ring': (word: string) =>
    `"${word}" is not clear in a circle. Use "next to", "opposite", "directly between" or "directly clockwise from".`,
  'how-far-round': () => 'In a circle, everybody is somewhere clockwise of everybody. Say how far.',
  'other-shape': () =>
    'Houses can only stand in a row, numbered from left to right, or in a circle, numbered clockwise. Word the story and the clues for that.',

  'unclear-speaker': () => 'It is not clear who says this. Write it as: Ada says, "…".',
  'unclear-speech': () =>
    'It is not clear where the speech ends. Name the speaker of each sentence.',
};
