// Finds the word to blame in a sentence that is not understood, and the value that it may be a slip for.
import { VERBS } from '../certainty/harmless-words.js';
import { RULES } from '../grammar/grammar.js';
import type { Word } from '../grammar/lexicon.js';

import { isContent, PERSON, PLACE, TITLE } from '../text/english.js';
import type { Passage } from '../text/passages.js';
import { wordsOf } from '../text/tokens.js';

import type { Context } from '../values/sentence.js';
import { singular } from '../values/word-forms.js';
import { nearestValue } from './nearest-value.js';

export interface Advice {
  readonly message: string;
  /** Changes to the clue that may mend it. */
  readonly rewordings?: readonly ((clue: string) => string)[];
}

const LITERALS = new Set(
  RULES.flatMap(({ pattern }) =>
    pattern.flatMap((element) => ('words' in element ? [...element.words] : [])),
  ),
);
/** The parts that a word has even where no rule reads its meaning. */
const PASSED_OVER = /^(Idle|Mention|Anything)$/;
const MOST_QUOTED = 30;
const SAY_WHAT_IT_MEANS = 'Reword the clue, or add a plain sentence after it as "(means: …)".';

/** No parse covers the sentence. `reach` is the first word that none of them got past. */
export function unplaced(
  words: readonly Word[],
  reach: number,
  context: Context,
  story: readonly Passage[],
): Advice {
  const storyWords = new Set(story.flatMap(({ text }) => wordsOf(text)).map(singular));
  const unknown = words.find(
    ({ parts, literal }) =>
      [...parts.keys()].every((part) => PASSED_OVER.test(part)) && !LITERALS.has(literal),
  );
  if (unknown?.isCapital && !isFirstAndCommon(unknown, words, context))
    return unlisted(unknown, context);
  const stranger = words.find(
    ({ text, parts, isCapital }, at) =>
      parts.has('Noun') &&
      !TITLE.test(text) &&
      !PLACE.test(text) &&
      !parts.has('Value') &&
      ![storyWords, context.labels].some((seen) => seen.has(singular(text))) &&
      ((isCapital && at > 0 && !words[at - 1].isCapital) ||
        (text.length > 4 && nearestValue(text, context).share <= 0.2)),
  );
  if (stranger && !unknown) return unlisted(stranger, context);
  // Where every word fits some parse and no parse fits them all, no one word is to blame.
  const isOwn = ({ parts }: Word): boolean => !parts.has('Value') && !parts.has('Determiner');
  const between = words.slice(words.findIndex(isOwn), words.findLastIndex(isOwn) + 1);
  const stuck = unknown
    ? [unknown]
    : reach < words.length
      ? words.slice(Math.max(0, reach - 1), reach + 2)
      : between.length > 0
        ? between
        : words;
  return { message: `"${quoted(stuck)}" cannot be read here. ${SAY_WHAT_IT_MEANS}` };
}

/** The sentence has a parse, in which a word that is in no list stands where a value must. */
export function missingValue(words: readonly Word[], context: Context): Advice {
  const nouns = words.filter(
    ({ text, parts, mention }) =>
      mention === undefined &&
      parts.get('Noun') === 0 &&
      isContent(text) &&
      !(
        PERSON.test(text) ||
        PLACE.test(text) ||
        VERBS.has(text) ||
        context.labels.has(singular(text))
      ),
  );
  const shares = nouns.map(({ text }) => nearestValue(text, context).share);
  const closest = Math.min(...shares);
  const likeliest =
    closest <= 0.4
      ? nouns[shares.indexOf(closest)]
      : (nouns.find(({ isCapital }) => isCapital) ??
        nouns.find((noun) =>
          ['Determiner', 'Possessive'].some((part) =>
            words[words.indexOf(noun) - 1]?.parts.has(part),
          ),
        ) ??
        nouns.at(-1));
  if (likeliest) return unlisted(likeliest, context);
  return {
    message: `"${quoted(words)}" does not join values from the lists. ${SAY_WHAT_IT_MEANS}`,
  };
}

function unlisted(word: Word, context: Context): Advice {
  const { text, start } = word;
  const typed = typedOf(word);
  const { value, share } = nearestValue(text, context);
  const respelled = (clue: string): string =>
    clue.slice(0, start) + value + clue.slice(start + typed.length);
  return share <= 0.5
    ? { message: `"${typed}" is not in any list.`, rewordings: [respelled] }
    : {
        message: `"${typed}" is not in any list. Use a listed value, or add this word in brackets after the value that it means.`,
      };
}

/** The capital of a sentence's first word does not make it a name. */
function isFirstAndCommon(word: Word, words: readonly Word[], context: Context): boolean {
  return (
    word === words[0] &&
    nearestValue(word.text, context).share > 0.25 &&
    !words[1]?.parts.has('Finite') &&
    !words[1]?.parts.has('Be')
  );
}

/** "Ada's" is two words, "Ada" and "'s". */
function typedOf({ text, typed }: Word): string {
  return text === "'s" ? text : typed.replace(/['’]s?$/, '');
}

/** The words as typed. The two words of "doesn't" were typed once. */
function quoted(words: readonly Word[]): string {
  return words
    .filter((word, at) => word.text === "'s" || word.end > (words[at - 1]?.end ?? 0))
    .map(typedOf)
    .slice(0, MOST_QUOTED)
    .join(' ')
    .replace(/ (?=[,;:)]|'s\b)|(?<=\() |^[,;] |[,;]$/g, '');
}
