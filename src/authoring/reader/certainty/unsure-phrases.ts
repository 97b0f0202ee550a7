// Words that are each harmless may still be put together so that they do not join two values.
import { conjuncts, isOrder, objectsOf } from '../grammar/build.js';
import type { Word } from '../grammar/lexicon.js';
import { isWord, type Phrase } from '../grammar/parser.js';
import type { Claim, Owner, Phrases, Predicate } from '../grammar/syntax.js';
import type { Doubt } from '../meaning/ambiguity.js';
import { senseOf } from '../meaning/senses.js';
import { anyOf, PERSON, PLACE } from '../text/english.js';
import { pointsAt } from '../values/surroundings.js';
import { AGENTS, DWELLING, LIKING, WITH_PARTICLE } from './harmless-words.js';
import { declares, type Parse } from './unknown-words.js';

const VERB = /^(Finite|Verb|Participle)$/;
/** After these verbs, a person is the subject or its owner. */
const NAMING = /^(nam|call|belong|go|went)/;
/** These verbs say nothing of which list is compared. */
const NEUTRAL = anyOf(
  'ha[sd] have gets? got c[ao]mes? did do does finish\\w* arriv\\w+ liv\\w+ s[ai]ts? sitting stands? stood standing seated placed located situated',
);
const OF_TIME = /^(before|after|earl|lat|soon|ahead|behind|last|numbered)/;

export function doubtsOfPhrases(parse: Parse): Doubt[] {
  const visit = (phrase: Phrase, start: number, parent?: Phrase): Doubt[] => {
    const words = parse.words.slice(start, phrase.end);
    const why = doubtOf(phrase, words, parent, parse);
    if (why) return [{ start: words[0].start, end: words[words.length - 1].end, why }];
    return phrase.parts.flatMap((part) => (isWord(part) ? [] : visit(part, part.start, phrase)));
  };
  return visit(parse.phrase, 0);
}

function doubtOf(
  phrase: Phrase,
  words: readonly Word[],
  parent: Phrase | undefined,
  parse: Parse,
): string | false {
  const { symbol, parts, meaning } = phrase;
  if (phrase.isGuess) return 'can mean more than one thing';
  const { type, claim } = meaning as Partial<Predicate> & { type?: string };
  if (type === 'speech' && !parse.context.liars) return 'is only what somebody says';
  if (
    (symbol === 'Predicate' &&
      claim?.type === 'aside' &&
      /Predicates?$/.test(parent?.symbol ?? '') &&
      parent?.parts.length !== 1) ||
    (symbol === 'AndPredicate' &&
      (meaning as Predicate[]).some((each) => each.claim.type === 'aside'))
  )
    return 'names no value';
  if (
    symbol === 'Gap' &&
    /^an?$/.test(words[0].text) &&
    /^(on|in|at)$/.test(parse.words[phrase.start - 1]?.text)
  )
    return 'may mean any, and not just one';
  if (symbol === 'Prepositional' && !namesAPlace(words)) return 'may not be a place';
  if (symbol === 'Nominal' && parts[0]?.symbol === 'Rank' && ranksAThing(meaning as Owner, words))
    return 'may not be the owner’s rank';

  const verb = parts.filter(isWord).find((part) => VERB.test(part.symbol))?.meaning.text;
  const after = parts.find((part) => part.symbol === 'AfterVerb');
  if (!verb || !after) return comparesSomethingElse(phrase, parse) && 'may be about something else';
  const { particle, rest } = after.meaning as Phrases['AfterVerb'];
  const isDeclared = (word: string): boolean => parse.used.some((list) => declares(list, word));
  if (particle && !WITH_PARTICLE.test(`${verb} ${particle}`) && !isDeclared(particle))
    return 'may not join the values';
  if (rest && !isJoining(verb, rest, parse.words.slice(after.start, after.end), parse))
    return 'may not join the values';
  return comparesSomethingElse(phrase, parse) && 'may be about something else';
}

/** "In the end" and "at last" lack the article or the noun that a place in a row has. */
function namesAPlace(words: readonly Word[]): boolean {
  const text = words.map((word) => word.text).join(' ');
  return (
    !/ (end|last)$/.test(text) ||
    /^(at|on) (the|one|an?|either|neither) /.test(text) ||
    /^in last$/.test(text) ||
    words.some(({ list }) => list)
  );
}

/** "The oldest cat" need not belong to the oldest owner. */
function ranksAThing({ claims, isPerson }: Owner, words: readonly Word[]): boolean {
  return (
    claims.slice(1).some(({ type }) => type === 'value') &&
    words.length > 1 &&
    !(isPerson && words.at(-1)?.isPerson && !words.at(-1)?.list && words.length === 2)
  );
}

function isJoining(verb: string, rest: Predicate, words: readonly Word[], parse: Parse): boolean {
  const { claim, openings = [], lead } = rest;
  const isPerfect = /^ha(s|ve|d|ving)$/.test(verb) && lead !== 'to';
  const hasSecondVerb =
    lead === 'to' || (openings.length === 0 && (claim.type === 'is' || 'verbs' in claim));
  const hasOrder = ordersIn(claim).length > 0;
  const objects = objectsOf(claim);
  const isPlace = ({ topic, units = [] }: Owner): boolean =>
    [...topic, ...units].some((noun) => PLACE.test(noun));
  const isDeclared = parse.used.some(
    (list) => !list.scale && declares(list, verb) && !LIKING.has(verb),
  );
  if (
    hasSecondVerb &&
    !isPerfect &&
    !LIKING.has(verb) &&
    !isDeclared &&
    !/^(go(es)?|went|happen\w*)$/.test(verb)
  )
    return false;
  if (LIKING.has(verb))
    return (
      !hasOrder &&
      !objects.some((each) => isSomebody(each, parse) || each.isPossession || isPlace(each)) &&
      !/^(the|a) (one|\w+(er|or|ist|ian))$/.test(
        words
          .slice(0, 2)
          .map(({ text }) => text)
          .join(' '),
      ) &&
      !words[0].list?.scale
    );
  if (hasSecondVerb || NAMING.test(verb) || /^(by|as)$/.test(openings[0])) return true;
  return objects.every(
    (object) =>
      (!isSomebody(object, parse) || (DWELLING.has(verb) && openings[0] !== 'object')) &&
      (!object.isPossession || (DWELLING.has(verb) && isPlace(object))) &&
      (!isPlace(object) ||
        DWELLING.has(verb) ||
        isDeclared ||
        parse.used.some((list) => list.scale && pointsAt(verb, list)) ||
        (/ed$|n$|t(ook|akes?)$|got$/.test(verb) && openings[0] !== 'to')),
  );
}

/** The object is a person, or is only named by its rank: "the winner". */
function isSomebody(object: Owner, { mentions, context }: Parse): boolean {
  const { isPerson, claims, topic, units = [] } = object;
  const { lists, size, people } = context;
  const nouns = [...topic, ...units];
  const isLabel = (noun: string): boolean => lists.some((list) => declares(list, noun));
  if (nouns.some((noun) => AGENTS.has(noun) && !isLabel(noun))) return true;
  if (nouns.length > 0) return !!isPerson && !nouns.every(isLabel);
  const [first] = claims;
  if (first?.type === 'rank')
    return (
      (first.nouns ?? []).every((noun) => PERSON.test(noun)) &&
      !/^(most|least|fewest|last|numbered|middle|left|right)$/.test(first.word) &&
      !object.isBare
    );
  if (first?.type === 'next-to' || isPerson) return true;
  if (first?.type !== 'value') return false;
  // Where no list is called "Name", the first list of capital words most likely holds the people.
  const named =
    people.length > 0
      ? people
      : lists.filter(({ scale, values }) => !scale && /^\p{Lu}/u.test(values[0])).slice(0, 1);
  return mentions[first.mention].options.every((value) => {
    const list = lists[Math.floor(value / size)];
    return (
      (named.includes(list) && !!object.isBare) || /job|occupation|profession/i.test(list.name)
    );
  });
}

/** "More" and "before" take their list from the words around them, which must then point at it. */
function comparesSomethingElse({ symbol, meaning }: Phrase, { used }: Parse): boolean {
  const { claim } = meaning as Partial<Predicate>;
  if (!claim || !/^(Predicate|Infinitive|Participial)$/.test(symbol)) return false;
  const ordered = used.filter(({ scale }) => scale);
  return ordersIn(claim).some((order) => {
    if (order.type !== 'compare' && order.type !== 'rank') return false;
    const { word, nouns = [], verbs = [], scope = [] } = order;
    if (!senseOf(word)?.isVague && !OF_TIME.test(word)) return false;
    const units = order.type === 'compare' ? (order.gap?.units ?? []) : [];
    const cues = [...nouns, ...verbs, ...scope, ...units];
    if (cues.some((cue) => ordered.some((list) => pointsAt(cue, list) || declares(list, cue))))
      return false;
    if (OF_TIME.test(word) && ordered.some(({ scale }) => scale?.measures.includes('moment')))
      return false;
    const isPlain = (noun: string): boolean =>
      PLACE.test(noun) || (order.type === 'rank' && PERSON.test(noun) && !noun.endsWith('s'));
    return (
      !nouns.every(isPlain) ||
      !(verbs.every((verb) => NEUTRAL.test(verb)) || nouns.some((noun) => PLACE.test(noun)))
    );
  });
}

function ordersIn(claim: Claim): Claim[] {
  if (claim.type === 'not' || claim.type === 'matched') return ordersIn(claim.of);
  if (claim.type === 'joined') return claim.of.flatMap(ordersIn);
  const own =
    claim.type === 'is' ? objectsOf(claim).flatMap(({ claims }) => claims) : conjuncts(claim);
  return own.filter(isOrder);
}
