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
import { names } from '../values/cues.js';
import { mentionAt, mentionsIn, Refusal, wordsIn } from '../values/sentence.js';
import { singular } from '../values/word-forms.js';
import { nearestValue, unclear, unknownName, unreadWord } from './refusals.js';
import { listsOf, type Scope } from './statement.js';

/** No list or story can make these into ordinary words. */
const ALWAYS_GRAMMAR =
  anyOf(`not no never n?or n?either and but than more less left right next between
  before after other different without`);
const KIN =
  anyOf(`(grand|step)?(mother|father|son|daughter|parent|child)s? brothers? sisters? siblings? twins? wife husband
  spouse partner cousins? aunt uncle niece nephew (boy|girl)?friends? boss rival enemy colleague roommate opponent`);

const PLAIN_ADVERB = anyOf('\\w+ly still always now often already alone (him|her)self indeed');
const IRREGULAR_PAST = anyOf(
  'got took made went came won gave sold wore ate grew saw sent \\w+ought',
);

/** Phrases in which a doubtful word means nothing for the puzzle. */
const IDIOMS =
  /\b((?<!(?:gave|give[sn]?|is|lives?|sits?|@\d+|one|houses?|floors?|doors?) )up (?!from|the (?:street|road|row|hill|line)|to @)|(?<=(?:set|sets|took|takes?|dropped|kicks?|kicked|paid|shows?|showed) )off |(?<=(?:sat|cut|shot|touched|wrote|tracked) )down |(?<!(?:the|on|to|at|far|is|'s|his|her|its|their|lives?|sits?|stands?|\w+ly|just|somewhere|houses?|doors?) )left (?=at |on |in |for |an? |$)|side (?=dish|order)|top (?=speed|hat)|(exactly|precisely) (?=@)|final (?=score|grade|price)|last (?=name)|best (?=in)|(?<=to|in|of|from|the) (north|south|east|west)\w* (?!of|from|side|end|house)|each (?=day|week|month|year|morning|night)|every (?=day|morning|evening|night))/g;
const LOOSE_ENDS =
  /\b(at (least|most)|not (only|just(?! left| right| to| before| after)|always|necessarily(?! in that)|all|much|far|a lot)|(so|as|nor|neither) (is|was|does|did|has)(?! s?he| not)|(ruled|left|opt\w*|cross\w+|is) out|(done|fed up|through) with|has little|used to|objects? to|(gave|gives?|given|turn\w+|pass\w+) (up|down|on)|out of|as \w+( \w+)? as|about(?= @\d+ (years|dollars))|(do|does|did) (n\w{1,2}|\wot|ont)(?<!not|now)(?= ))\b/;

/** Refuses the phrases that no frame of the grammar reads, wherever they stand. */
export function checkSentence(scope: Scope): void {
  const { text } = scope.sentence;
  const phrase = LOOSE_ENDS.exec(text)?.[0];
  if (phrase) throw unreadWord(phrase, /^(at|as)/.test(phrase) ? 'comparison' : 'negative', scope);
  const negative = wordsIn(text).find(
    (word) =>
      doubtAbout(word) === 'negative' &&
      !/^(not?|neither|nor|other|different|distinct|separate|differs?)$/.test(word) &&
      doubtIn(word, scope),
  );
  if (negative) throw unreadWord(negative, 'negative', scope);
}

/** What the frames leave over may only be values, plain verbs and noun phrases. */
export function checkPlain(text: string, scope: Scope): void {
  const words = wordsIn(`${text} `.replace(IDIOMS, ''));
  // "And" is named last: with two statements in a sentence, the fault is likely in one of them.
  const doubts = words.flatMap((word, at) => {
    const isOfLabel =
      /^(final|top)$/.test(word) &&
      scope.setting.lists.some(
        (list) => !list.scale?.quantities && names(words[at + 1] ?? '', list),
      );
    const doubt = !isOfLabel && doubtIn(word, scope);
    return doubt ? { word, doubt } : [];
  });
  const worst = doubts.find(({ doubt }) => doubt !== 'link') ?? doubts[0];
  if (worst) throw unreadWord(worst.word, worst.doubt, scope);

  words.forEach((word, at) => {
    const [last, next] = [words[at - 1], words[at + 1]];
    const mention = mentionAt(scope.sentence, word);
    if (mention?.options.length === 0) {
      throw new Refusal(
        `"${mention.typed}" is not a value in any list, and not a difference such as "2 years older than". Use a listed value, or leave it out.`,
      );
    }
    if (
      word === 'one' &&
      !(
        last === 'the' ||
        last?.startsWith('@') ||
        /^(who|that|with)/.test(next) ||
        (words.slice(0, at).includes('the') && isContent(last) && (!next || AUXILIARY.test(next)))
      )
    )
      throw unreadWord(word, 'number', scope);
    if (
      KIN.test(word) &&
      !isTheme(word, scope) &&
      (next === 'of' ||
        words.slice(Math.max(0, at - 2), at).some((each) => /^('s|his|her|whose)$/.test(each)))
    ) {
      throw unclear(`"${word}" speaks of somebody else, who is not in the lists.`, 'plain', scope);
    }
    if (isAdverb(words, at, scope)) throw unreadWord(word, 'hedge', scope);
    if (isStranger(word, last, next, scope))
      throw unknownName(scope.sentence.capitals.get(word) ?? word, scope.setting);
  });
}

function doubtIn(word: string, scope: Scope): Doubt | undefined {
  const doubt = doubtAbout(word);
  if (!doubt || ALWAYS_GRAMMAR.test(word) || doubt === 'link') return doubt;
  const { sentence, setting } = scope;
  const isLabel = setting.lists.some(({ labelWords, scale }) =>
    [...labelWords, ...(scale?.affixes ?? [])].some((own) => singular(own) === singular(word)),
  );
  const isTitleCase =
    /^\p{Lu}\p{Ll}/u.test(sentence.capitals.get(word) ?? '') && !sentence.text.startsWith(word);
  const isProperNoun =
    isTitleCase && doubt !== 'negative' && setting.storyWords.has(singular(word));
  return isLabel || isProperNoun || (doubt === 'dislike' && isTheme(word, scope))
    ? undefined
    : doubt;
}

function isTheme(word: string, { setting }: Scope): boolean {
  return setting.themeWords.has(singular(word));
}

/** Between a person's name and the verb there is no room for a noun: "Ada nary has the cat". */
function isAdverb(words: readonly string[], at: number, scope: Scope): boolean {
  const [word, verb = '', object = ''] = words.slice(at);
  const [subject] = mentionsIn(words[at - 1] ?? '');
  const followsName =
    subject !== undefined &&
    at === 1 &&
    listsOf(scope, subject).every(({ holdsNames }) => holdsNames);
  const isUnknown =
    isContent(word) &&
    !mayBeVerb(word) &&
    !PLAIN_ADVERB.test(word) &&
    !scope.sentence.capitals.has(word) &&
    !scope.setting.storyWords.has(singular(word));
  return (
    followsName &&
    isUnknown &&
    mayBeVerb(verb) &&
    /^(@|the$|an?$|in$|$)/.test(object) &&
    !IRREGULAR_PAST.test(word)
  );
}

/** A capital word that stands where a name would, or is a letter away from a value. */
function isStranger(word: string, last = '', next = '', { sentence, setting }: Scope): boolean {
  const isKnown =
    setting.storyWords.has(singular(word)) ||
    [PERSON, PLACE, TITLE].some((kind) => kind.test(word));
  if (!sentence.capitals.has(word) || !isContent(word) || isKnown) return false;
  if (nearestValue(word, setting).share <= 0.25) return true;
  if (last.startsWith('@') || ARTICLE.test(last) || next.startsWith('@')) return false;
  return next === "'s" || (!last && (AUXILIARY.test(next) || mayBeVerb(next)));
}
