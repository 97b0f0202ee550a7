// Finds the sentences of a story that are clues, or that may be.
import { words } from '../grammar/vocabulary.js';
import type { Sections } from '../sections/sections.js';
import { IN_NO_ORDER, traitsOf } from '../sections/traits.js';
import { sortsIntoGroups } from '../story/groups.js';
import { honestyIn } from '../story/liars.js';
import type { Passage } from '../text/passages.js';
import type { Context, Sentence } from '../values/sentence.js';
import { names } from '../values/surroundings.js';
import { isPlainWord } from './unknown-words.js';

/** Beside the harmless words, those of a sentence that sets the scene or cheers the player on. */
const OF_THE_SCENE =
  words(`side clue clues hint hints puzzle riddle solve solving luck fun here following
  follow below help can will know known need out figure`);
const OF_LOGIC =
  /\b(not|never|no(?! @\d+ \w+ (have|has|share))|nobody|none|only|same|next|beside|than|between|before|after|neighbors?|n?either|exactly|ends?|middle|odd|even|last|opposite|left of|right of)\b/;
const GIVES_ORDER =
  /\b(respectively|(that|this|same|reverse|alphabetical) order|left to right|one after)\b/;

export function storyCluesIn(
  { title, story, question, amongClues, afterClues }: Sections,
  read: (passage: Passage) => Sentence,
  context: Context,
): Passage[] {
  const mayBeClue = (passage: Passage): boolean => {
    const sentence = read(passage);
    const { text, terms } = sentence;
    if (honestyIn(sentence, context) || sortsIntoGroups(sentence, context)) return false;
    const { values, namesWholeLists } = traitsOf(sentence, context);
    if (namesWholeLists) return GIVES_ORDER.test(text.replace(IN_NO_ORDER, ''));
    if (values > 1) return true;
    const isLogic = OF_LOGIC.test(
      text.replace(/\bnext to each other|\bexactly @?\w+ (\w+ )?(each|\.)/, ''),
    );
    const namesAList = terms.some((term) => context.lists.some((list) => names(term.text, list)));
    if (!amongClues.includes(passage))
      return afterClues.includes(passage)
        ? values > 0 || (isLogic && namesAList)
        : values > 0 && isLogic;
    const isPlain = ({ text: word, mention }: Sentence['terms'][number]): boolean =>
      mention !== undefined ||
      !/^\p{L}/u.test(word) ||
      OF_THE_SCENE.has(word) ||
      isPlainWord(word, context);
    return (
      values > 0 || isLogic || /on the (far )?(left|right)/.test(text) || !terms.every(isPlain)
    );
  };
  const hasCondition = (passage: Passage): boolean =>
    /\b(if|given|knowing|assuming|since|because)\b[^,]*@[^,]*@/.test(read(passage).text) &&
    traitsOf(read(passage), context).values > 1;
  const isAsking = ({ text }: Passage): boolean => /\?["”’)]?$/.test(text);
  // A first clue that lacks its full stop passes for a title.
  const isClause =
    title && !title.marker && /@.* (is|was|has|had|does|did|\w+s) .*@/.test(read(title).text);
  return [
    ...(isClause && !isAsking(title) && mayBeClue(title) ? [title] : []),
    ...story.filter((passage) => (isAsking(passage) ? hasCondition(passage) : mayBeClue(passage))),
    ...question.filter(hasCondition),
  ];
}
