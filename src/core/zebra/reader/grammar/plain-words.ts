import { doubtfulPhraseIn, withoutIdioms } from '../text/doubtful-phrases.js';
import { doubtAbout, type Doubt } from '../text/doubtful-words.js';
import {
  anyOf,
  ARTICLE,
  AUXILIARY,
  isContent,
  mayBeVerb,
  PERSON,
  PLACE,
  TITLE,
} from '../text/english.js';
import { names } from '../values/surroundings.js';
import { mentionAt, mentionsIn, Refusal, wordsIn } from '../values/sentence.js';
import { singular } from '../values/word-forms.js';
import { nearestValue, unclear, unknownName, unreadWord } from './refusals.js';
import { checkOnePerson } from './same-owner.js';
import { isName, listsOf, type Scope } from './statement.js';

/** No list or story can make these into ordinary words. */
const ALWAYS_GRAMMAR = anyOf(`not no never n?or n?either and but than more less left right next
  between before after other different without`);
const NEGATIVES_IN_FRAMES = anyOf('not no neither nor other different distinct separate differs?');

const KIN = anyOf(`(grand|step)?(mother|father|son|daughter|parent|child)s? brothers? sisters?
  siblings? twins? wife husband spouse partner cousins? aunt uncle niece nephew (boy|girl)?friends?
  boss rival enemy colleague (room|class|team|flat|house|play|school)mates? m[ou]m dad grand[mp]a granny
  nanny babysitter pal buddy opponent married engaged related`);
const ABOUT_A_PLACE = anyOf('near off around across along outside over towards?');
const ON_THE_MAP = anyOf(`towns? cit(y|ies) villages? countr(y|ies) states? islands? lakes? rivers?
  parks? mountains? locations? destinations? sites? regions? ports? planets? landmarks?`);
const WISH =
  /^((want|hop|long)\w+ to be|(dream|hop|long|yearn)(e?s|ed|ing) (of|for)|saving (up )?for)/;
const PLAIN_ADVERB = anyOf('\\w+ly still always now often already alone (him|her)self indeed');

/** Refuses what no frame of the grammar reads, wherever it stands. */
export function checkSentence(scope: Scope): void {
  const { text } = scope.sentence;
  const found = doubtfulPhraseIn(text);
  if (found) throw unreadWord(found.phrase, found.doubt, scope);
  const words = wordsIn(text);
  const negative = words.find(
    (word, at) => !NEGATIVES_IN_FRAMES.test(word) && doubtAt(words, at, scope) === 'negative',
  );
  if (negative) throw unreadWord(negative, 'negative', scope);
}

/** What the frames leave over may only be values, plain verbs and noun phrases. */
export function checkPlain(text: string, scope: Scope): void {
  const words = wordsIn(withoutIdioms(text));
  const doubts = words.flatMap((word, at) => {
    const doubt = doubtAt(words, at, scope);
    return doubt ? { word, doubt } : [];
  });
  // "And" is named last: with two statements in a sentence, the fault is likely in one of them.
  const worst = doubts.find(({ doubt }) => doubt !== 'link') ?? doubts[0];
  if (worst) throw unreadWord(worst.word, worst.doubt, scope);

  words.forEach((word, at) => {
    const mention = mentionAt(scope.sentence, word);
    if (mention?.options.length === 0) {
      throw new Refusal(
        `"${mention.typed}" is not in any list, and is no difference such as "2 years older than". Use a listed value, or leave it out.`,
      );
    }
    if (word === 'one' && !isPronounOne(words, at)) throw unreadWord(word, 'number', scope);
    if (isAdverb(words, at, scope) || isWish(words, at, scope))
      throw unreadWord(word, 'hedge', scope);
    if (isRelative(words, at, scope))
      throw unclear(`"${word}" speaks of somebody else, who is not in the lists.`, 'plain', scope);
    if (isStranger(words, at, scope)) throw unknownName(word, scope);
  });
  checkOnePerson(text, scope);
}

/** The lists and the story can vouch for a word: "pounds lost", "each hates one food". */
function doubtAt(words: readonly string[], at: number, scope: Scope): Doubt | undefined {
  const { sentence, setting } = scope;
  const [word, next = ''] = [words[at], words[at + 1]];
  const doubt = word.startsWith('@') ? undefined : doubtAbout(word);
  if (!doubt || doubt === 'link' || ALWAYS_GRAMMAR.test(word)) return doubt;

  const base = singular(word);
  const isLabel = setting.lists.some(({ labelWords, scale }) =>
    [...labelWords, ...(scale?.affixes ?? [])].some((own) => singular(own) === base),
  );
  const describesLabel =
    /^(final|top)$/.test(word) &&
    setting.lists.some((list) => !list.scale?.quantities && names(next, list));
  const isTitleCase =
    /^\p{Lu}\p{Ll}/u.test(sentence.capitals.get(word) ?? '') && !sentence.text.startsWith(word);
  const isProperNoun =
    isTitleCase && doubt !== 'negative' && (setting.storyWords.has(base) || /(ly|est)$/.test(word));
  const isTheme = doubt === 'dislike' && setting.themeWords.has(base);
  const isStoryNoun =
    /^(dis|mis|un|out|anti)/.test(word) &&
    /^(the|an?|'s)$/.test(words[at - 1]) &&
    setting.storyWords.has(base);
  const isVouchedFor = isLabel || describesLabel || isProperNoun || isTheme || isStoryNoun;
  return isVouchedFor || isOnTheMap(words.slice(at), scope) ? undefined : doubt;
}

/** Where nobody lives in a row, "found near Oslo" says no more than "found in Oslo". */
function isOnTheMap([word, ...rest]: readonly string[], scope: Scope): boolean {
  if (scope.setting.hasStreet || !ABOUT_A_PLACE.test(word)) return false;
  const [, place] = /^(?:the )?@(\d+)\b(?! 's)/.exec(rest.join(' ')) ?? [];
  return (
    !!place &&
    listsOf(scope, Number(place)).some(({ labelWords }) =>
      labelWords.some((label) => ON_THE_MAP.test(label)),
    )
  );
}

/** "The one who", "the red one", "the 5 m wide one is": no number is meant. */
function isPronounOne(words: readonly string[], at: number): boolean {
  const [last = '', next] = [words[at - 1], words[at + 1]];
  const endsPhrase =
    words.slice(0, at).includes('the') && isContent(last) && (!next || AUXILIARY.test(next));
  return last === 'the' || last.startsWith('@') || /^(who|that|with)/.test(next) || endsPhrase;
}

/** Between a person's name and the verb there is no room for a noun: "Ada nary has the cat". */
function isAdverb(words: readonly string[], at: number, scope: Scope): boolean {
  const [first, word, verb = '', object = ''] = words;
  const [subject] = mentionsIn(first);
  if (at !== 1 || subject === undefined || !isName(scope, subject)) return false;
  const isKnown =
    PLAIN_ADVERB.test(word) ||
    scope.sentence.capitals.has(word) ||
    scope.setting.storyWords.has(singular(word));
  return (
    isContent(word) &&
    !isKnown &&
    !mayBeVerb(word) &&
    mayBeVerb(verb) &&
    /^(@\d+|the|an?|in|)$/.test(object)
  );
}

/** Who "wants to be a vet" is none, unless the puzzle is about wishes. */
function isWish(words: readonly string[], at: number, { setting }: Scope): boolean {
  return (
    WISH.test(words.slice(at, at + 3).join(' ')) &&
    !['want', 'hope', 'dream', 'wish', 'save'].some((word) => setting.storyWords.has(word))
  );
}

/** "Ada's brother" is not Ada. */
function isRelative(words: readonly string[], at: number, scope: Scope): boolean {
  const isTeacher = words[at] === 'teacher' && words[at - 1] === "'s";
  if (!(KIN.test(words[at]) || isTeacher) || scope.setting.themeWords.has(singular(words[at])))
    return false;
  return (
    /^(of|to)$/.test(words[at + 1]) ||
    words.slice(Math.max(0, at - 2), at).some((word) => /^('s|his|her|whose)$/.test(word))
  );
}

/** A capital word that stands where a name would, or is a letter away from a value. */
function isStranger(words: readonly string[], at: number, { sentence, setting }: Scope): boolean {
  const [last = '', word, next = ''] = [words[at - 1], words[at], words[at + 1]];
  if (!sentence.capitals.has(word) || !isContent(word)) return false;
  if (
    setting.storyWords.has(singular(word)) ||
    [PERSON, PLACE, TITLE].some((kind) => kind.test(word))
  )
    return false;
  if (nearestValue(word, setting).share <= 0.25) return true;
  if (last.startsWith('@') || ARTICLE.test(last) || next.startsWith('@')) return false;
  return next === "'s" || (!last && mayBeVerb(next));
}
