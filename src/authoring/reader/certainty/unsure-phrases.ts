// Words that are each harmless may still be put together so that they do not join two values.
import type { DoubtKind } from '../causes/doubt-words.js';
import { conjuncts, isOrder, objectsOf, ownersIn } from '../grammar/build.js';
import type { Word } from '../grammar/lexicon.js';
import { isWord, type Phrase } from '../grammar/parser.js';
import type { Claim, Owner, Phrases, Predicate, Statement } from '../grammar/syntax.js';
import { hasMeasure, type ValueList } from '../lists/value-lists.js';
import type { Doubt } from '../meaning/ambiguity.js';
import { senseOf } from '../meaning/senses.js';
import { anyOf, PERSON, PLACE } from '../text/english.js';
import { listWith, type Context } from '../values/sentence.js';
import { pointsAt } from '../values/surroundings.js';
import { AGENTS, DWELLING, LIKING, MEASURING, PASSIVE, WITH_PARTICLE } from './harmless-words.js';
import { declares, suits, type Parse } from './unknown-words.js';

const VERB = /^(Finite|Verb|Participle)$/;
const HAVE = /^ha(s|ve|d|ving)$/;
const GO = /^(go(es|ing)?|went)$/;
/** These verbs say nothing of which list is compared. */
const NEUTRAL = anyOf('ha[sd] have gets? got c[ao]mes? did do does finish\\w* arriv\\w+ placed');
const OF_TIME = /^(before|after|earl|lat|soon|ahead|behind|last|numbered)/;

export function doubtsOfPhrases(parse: Parse): Doubt[] {
  const visit = (phrase: Phrase): Doubt[] => {
    if (isWord(phrase)) return [];
    const words = parse.words.slice(phrase.start, phrase.end);
    const why = phrase.isGuess ? 'ambiguous' : doubtOf(phrase, words, parse);
    const span = { start: words[0]?.start, end: words[words.length - 1]?.end };
    return why ? [{ ...span, why }] : phrase.parts.flatMap(visit);
  };
  return visit(parse.phrase);
}

function doubtOf(phrase: Phrase, words: readonly Word[], parse: Parse): DoubtKind | false {
  const { symbol, parts, meaning, start } = phrase;
  switch (symbol) {
    case 'Sentence':
      return (meaning as Statement).type === 'speech' && !parse.context.liars && 'speech';
    case 'Clause':
      return belongsToAnother(meaning as Statement, parse) && 'two-people';
    case 'Predicates':
      return hasEmptyPart((meaning as Predicate).claim) && 'no-value';
    case 'Gap':
      // "On a floor above" is not "a floor above".
      return (
        /^an?$/.test(words[0].text) && /^(on|in|at)$/.test(parse.words[start - 1]?.text) && 'any'
      );
    case 'Prepositional':
      return !namesAPlace(words) && 'no-place';
    case 'Owner':
      return (
        (meaning as Owner).claims.some(
          (claim) =>
            'word' in claim && !OF_TIME.test(claim.word) && comparesSomethingElse(claim, parse),
        ) && 'other-order'
      );
    case 'Nominal':
      return describesAThing(meaning as Owner, words) && 'thing';
    case 'Predicate':
    case 'Infinitive':
    case 'Participial': {
      const verb = parts.filter(isWord).find((part) => VERB.test(part.symbol))?.meaning.text;
      const after = parts.find((part) => part.symbol === 'AfterVerb');
      if (verb && after && !isJoining(verb, after, parse)) return 'no-link';
      return comparesSomethingElse((meaning as Predicate).claim, parse) && 'other-order';
    }
    default:
      return false;
  }
}

/** In "Ada is the vet's favourite", Ada is not the vet. In "tea is the vet's favourite", tea is theirs. */
function belongsToAnother(statement: Statement, { used }: Parse): boolean {
  if (statement.type !== 'says-of' || !ownersIn(statement.subject).some(({ isPerson }) => isPerson))
    return false;
  return objectsOf(statement.claim).some(
    ({ isPossession, isPerson, topic }) =>
      isPossession && !isPerson && !topic.some((noun) => used.some((list) => declares(list, noun))),
  );
}

function hasEmptyPart(claim: Claim): boolean {
  return claim.type === 'joined' && claim.of.some(({ type }) => type === 'aside');
}

/** "In the end" and "at last" lack the preposition or the article that a place in a row has. */
function namesAPlace(words: readonly Word[]): boolean {
  const text = words.map((word) => word.text).join(' ');
  // Who drinks tea "at the vet's" is a visitor.
  if (/^at .* 's$/.test(text)) return false;
  return (
    !/ (end|last)$/.test(text) ||
    /^((at|on) (the|one|an?|n?either) |in last$)/.test(text) ||
    words.some(({ list }) => list)
  );
}

/** "The oldest cat" and "green tea" say nothing sure of an owner, as "the Swedish vet" does. */
function describesAThing({ claims }: Owner, words: readonly Word[]): boolean {
  const [first, second] = claims.filter(({ type }) => type === 'value' || type === 'rank');
  if (!second) return false;
  if (first.type === 'rank' || second.type === 'rank') return first.type !== second.type;
  const last = words[words.length - 1];
  const isPriceOrTime = hasMeasure(words[0].list, 'money') || hasMeasure(words[0].list, 'moment');
  return !last.isPerson && !last.isRole && !isPriceOrTime && !PLACE.test(last.text);
}

/** Whether a verb, with what follows it, only says that values belong together. */
function isJoining(verb: string, after: Phrase, parse: Parse): boolean {
  const { particle, rest } = after.meaning as Phrases['AfterVerb'];
  const isDeclared = (word: string): boolean => parse.used.some((list) => declares(list, word));
  if (particle && !WITH_PARTICLE.test(`${verb} ${particle}`) && !isDeclared(particle)) return false;
  if (!rest) return true;
  const { claim, openings: [opening] = [], lead } = rest;
  const objects = objectsOf(claim);

  if (LIKING.has(verb)) {
    const [article, noun] = parse.words.slice(after.start, after.end);
    // A list of trades may have any name, and "the baker" is then still a person.
    const mayBePerson = /^(the|a)$/.test(article.text) && /^one$|(er|or|ist|ian)$/.test(noun?.text);
    const isThing = (object: Owner): boolean =>
      !isSomebody(object, parse) &&
      !object.isPossession &&
      !isPlace(object) &&
      !listOfObject(object, parse)?.scale;
    return !mayBePerson && ordersIn(claim).length === 0 && objects.every(isThing);
  }
  const hasSecondVerb = lead === 'to' || (!opening && (claim.type === 'is' || 'verbs' in claim));
  if (hasSecondVerb)
    return lead === 'to'
      ? verb.startsWith('happen')
      : HAVE.test(verb) || GO.test(verb) || isDeclared(verb);

  if (opening === 'by' || /^(named|called|belong)/.test(verb)) return true;
  if (opening === 'as') return verb.startsWith('work') || isDeclared(verb);
  if (opening === 'with') {
    if (GO.test(verb)) return true;
    if (!particle && !DWELLING.has(verb) && !/^c[ao]me/.test(verb) && !isDeclared(verb))
      return false;
  }
  return objects.every((object) => leadsTo(verb, object, opening === 'object', parse));
}

function leadsTo(verb: string, object: Owner, isDirect: boolean, parse: Parse): boolean {
  const list = listOfObject(object, parse);
  const isOwnVerb = (each: ValueList): boolean => pointsAt(verb, each) || suits(each, verb);
  if (isSomebody(object, parse))
    return isDirect
      ? HAVE.test(verb) && object.topic.some((noun) => parse.context.labels.has(noun))
      : DWELLING.has(verb) && !!object.isPerson;
  if (object.isPossession) return DWELLING.has(verb) && isPlace(object);
  if (isPlace(object))
    return (
      DWELLING.has(verb) ||
      PASSIVE.has(verb) ||
      /^(drunk|eaten|smoked|played|worn|driven|grown|raised)$/.test(verb) ||
      parse.used.some(
        (each) => hasMeasure(each, 'rank') && (isOwnVerb(each) || /^(took|takes?|got)$/.test(verb)),
      ) ||
      (!!list && declares(list, verb))
    );
  if (!list || !isDirect) return true;
  // With no list of times, "had the cat before the fox" is still about time.
  const isInTime = object.claims.some((claim) => 'word' in claim && OF_TIME.test(claim.word));
  if (isInTime && !list.scale && !parse.used.some((each) => hasMeasure(each, 'moment')))
    return false;
  if (isOwnVerb(list)) return true;
  // "Finished the milk" takes a thing, and "brought $10" an amount, that is not the verb's own.
  return list.scale
    ? !hasMeasure(list, 'money') || MEASURING.has(verb) || HAVE.test(verb)
    : !MEASURING.has(verb);
}

function isPlace({ topic, units = [] }: Owner): boolean {
  return [...topic, ...units].some((noun) => PLACE.test(noun) && noun !== 'home');
}

function listOfObject(
  { claims: [first] }: Owner,
  { mentions, context }: Parse,
): ValueList | undefined {
  return first?.type === 'value'
    ? listWith(context, mentions[first.mention].options[0])
    : undefined;
}

/** The object is a person, or is only named by its rank: "the winner". */
function isSomebody(object: Owner, parse: Parse): boolean {
  const { isPerson, isBare, claims, topic, units = [] } = object;
  const people = peopleOf(parse.context);
  const nouns = [...topic, ...units];
  const list = listOfObject(object, parse);
  if (nouns.length > 0) {
    const isOfPeople = (noun: string): boolean =>
      (AGENTS.has(noun) && !(list && declares(list, noun))) ||
      people.some((each) => declares(each, noun) && topic.includes(noun) && noun !== 'name');
    return !!isPerson || nouns.some(isOfPeople);
  }
  const [first] = claims;
  if (first?.type === 'rank') {
    const isAmountOrSide = /^(most|least|fewest|last|numbered|middle|left|right)$/.test(first.word);
    return !isBare && !isAmountOrSide && (first.nouns ?? []).every((noun) => PERSON.test(noun));
  }
  if (isPerson || first?.type === 'next-to') return true;
  return (
    !!list &&
    (/job|occupation|profession/i.test(list.name) ||
      (people.includes(list) && !/^national|country/i.test(list.name)))
  );
}

/** Where no list is called "Name", the first list of capital words most likely holds the people. */
function peopleOf({ people, lists }: Context): readonly ValueList[] {
  const named = lists.filter(({ scale, values }) => !scale && /^\p{Lu}/u.test(values[0]));
  return people.length > 0 ? people : named.slice(0, 1);
}

/** "More" and "before" take their list from the words around them, which must then point at it. */
function comparesSomethingElse(claim: Claim, { used }: Parse): boolean {
  const ordered = used.filter(({ scale }) => scale);
  return ordersIn(claim).some((order) => {
    if (order.type !== 'compare' && order.type !== 'rank') return false;
    const { word, nouns = [], verbs = [], scope = [] } = order;
    const isOfTime = OF_TIME.test(word);
    if (!senseOf(word)?.isVague && !isOfTime) return false;
    const units = order.type === 'compare' ? (order.gap?.units ?? []) : [];
    const pointsAtList = (cue: string): boolean =>
      ordered.some((list) => pointsAt(cue, list) || declares(list, cue));
    if ([...nouns, ...verbs, ...scope, ...units].some(pointsAtList)) return false;
    if (isOfTime && ordered.some((list) => hasMeasure(list, 'moment'))) return false;
    const isOwner = (noun: string): boolean =>
      order.type === 'rank' && PERSON.test(noun) && !noun.endsWith('s');
    return (
      !nouns.every(isOwner) || !verbs.every((verb) => NEUTRAL.test(verb) || DWELLING.has(verb))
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
