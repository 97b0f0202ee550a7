import {
  anyOf,
  ARTICLE,
  BE,
  either,
  isContent,
  mayBeVerb,
  PEOPLE,
  PERSON,
  PREPOSITION,
  PREPOSITIONS,
  RELATIVE,
} from '../text/english.js';
import { MENTION, mentionsIn, wordsIn } from '../values/sentence.js';
import { checkPlain } from './plain-words.js';
import { missingValue, unclear } from './refusals.js';
import { listsOf, type Scope, type Statement } from './statement.js';

/** Where two values of one owner may be joined without a verb: "the Swede in the red house". */
const ATTACHED =
  /^the$|^(\w+ )?(('s|(\w+ing )?(in|with|from|at|of)|\w+ing|aged|named|called)( the| an?)?|(who|whose|that|which)( \S+){0,4})?$/;
/** At the end of a sentence, "with the cat" could belong to either side, so it takes a "who". */
const FIRMLY_ATTACHED = /^((\w+ )?(who|whose|that|which)( \S+){0,4}|'s)?$/;

const AGENT = anyOf(
  `${PEOPLE} lover drinker smoker fan keeper eater player enthusiast driver wearer`,
);
const SOMEBODY = new RegExp(
  `\\b(the|an?) (\\w+ )?(${either(PEOPLE)}|(\\w+ )?who(se)?|house (with|where|of))\\b|\\b(some(one|body)|whoever)\\b`,
);
/** What may stand before a second person or house, if it is the same one as the first. */
const IS_THE_SAME = endingIn(
  `${BE} as named called : own\\w* ha[sd] have adopt\\w+ keeps? (belong\\w*|home).to (house|home|owner).of (is|not|goes|go).with`,
);
const IS_INSIDE = endingIn('in at on inside into occup\\w+ rent\\w+ bought built');
const IS_ITS_OWNER = endingIn(`${PREPOSITIONS} hosts? houses holds? contains?`);
const WHEREABOUTS =
  /\b(?:lives?|living|sits?|sitting|stands?|standing|resides?|located|situated) (?!(?:in|at|on|with|inside|there|is|has|the|an?|not|for|\w+s)\b)(\w+)/;
const ROLES = /job|occupation|profession|career|nationalit/i;

/** The one value in a noun phrase or a predicate. */
export function onlyMention(text: string, scope: Scope): number {
  const { owner, links } = ownerIn(text, scope, 'object');
  if (links.length > 0) throw tooManyValues(text, scope);
  return owner;
}

/**
 * Reads a stretch in which all values have one owner. A `clause` may hold one verb between its
 * values, a `subject` none, and an `object` only takes what cannot belong elsewhere.
 */
export function ownerIn(
  text: string,
  scope: Scope,
  role: 'clause' | 'subject' | 'object',
): { owner: number; links: Statement[] } {
  checkPlain(text, scope);
  const [owner, ...others] = mentionsIn(text);
  if (owner === undefined) throw missingValue(text, scope);
  const joins = joinsIn(text);
  const verbs = joins.filter(
    (join) => !(role === 'object' ? FIRMLY_ATTACHED.test(join) : isAttached(join)),
  );
  const isSure = (mention: number): boolean => !scope.sentence.mentions[mention].isLoose;
  const isPair = role === 'clause' && others.length === 1;
  if (
    verbs.length > (role === 'clause' ? 1 : 0) ||
    (others.length > 0 && !isPair && ![owner, ...others].every(isSure))
  ) {
    throw tooManyValues(text, scope);
  }
  others.forEach((_, index) => checkSameOwner(text, index, scope));
  return { owner, links: others.map((other) => ({ kind: 'same', mentions: [owner, other] })) };
}

/** The words between each two values. */
export function joinsIn(text: string): string[] {
  return text
    .split(MENTION)
    .slice(1, -1)
    .map((join) => join.trim());
}

export function isAttached(join: string): boolean {
  return ATTACHED.test(join) && !mayBeVerb(join.split(' ')[0]);
}

/** "The cat owner" or "the one who drinks tea", with no verb of its own after the value. */
export function isNounPhrase(text: string): boolean {
  const [before, after, ...rest] = text.split(MENTION).map(wordsIn);
  if (!after || rest.length > 0) return false;
  const [first] = before;
  const opens =
    !first ||
    ARTICLE.test(first) ||
    PERSON.test(first) ||
    /^(some(one|body)|whoever|mrs?|ms|dr)$/.test(first);
  const hasVerb =
    before.some(mayBeVerb) && !before.some((word) => RELATIVE.test(word) || PREPOSITION.test(word));
  return (
    opens &&
    !hasVerb &&
    after.filter(isContent).length <= 2 &&
    !after.some((word) => mayBeVerb(word) && !/^(years|points|dollars)$/.test(word))
  );
}

/** "Ada visits the cat owner" is about two people, though it has the form of "Ada owns the cat". */
export function checkSameOwner(text: string, index: number, scope: Scope): void {
  const [lead, join, trail] = text
    .split(MENTION)
    .slice(index)
    .map((part) => part.trim());
  const [first, second] = mentionsIn(text).slice(index);
  const isNamed = (mention: number): boolean =>
    listsOf(scope, mention).every(({ holdsNames }) => holdsNames);
  const hasRole = (mention: number, before: string): boolean =>
    /\bthe$/.test(before) && listsOf(scope, mention).every(({ name }) => ROLES.test(name));

  const somebody = SOMEBODY.exec(join);
  const isFirstPerson =
    isNamed(first) || hasRole(first, lead) || SOMEBODY.test(lead) || AGENT.test(wordsIn(join)[0]);
  const isOwnThing = /^'s \w/.test(trail) || /^'s \w+ /.test(join);
  const isAgent =
    AGENT.test(wordsIn(trail)[0]) && !trail.startsWith('people') && /\bthe$/.test(join);
  const isHouse =
    /house (with|where|of)/.test(somebody?.[0] ?? '') ||
    (!somebody && /^(house|home)\b/.test(trail) && ARTICLE.test(wordsIn(join).at(-1) ?? ''));
  const isSecondPerson =
    somebody ||
    isAgent ||
    (isFirstPerson && !isOwnThing && (isNamed(second) || hasRole(second, join)));

  const link = join.slice(0, somebody?.index).trim();
  const isOne =
    !link ||
    IS_THE_SAME.test(link) ||
    (isHouse
      ? IS_INSIDE.test(link)
      : !isSecondPerson || (!isFirstPerson && IS_ITS_OWNER.test(link)));
  if (isOne && !WHEREABOUTS.test(link)) return;
  const [a, b] = [first, second].map((mention) => scope.sentence.mentions[mention].typed);
  throw unclear(
    `"${link}" does not say whether "${a}" and "${b}" are one person or two.`,
    'position',
    scope,
  );
}

function tooManyValues(text: string, scope: Scope): Error {
  const values = mentionsIn(text).map((mention) => `"${scope.sentence.mentions[mention].typed}"`);
  return unclear(`It is not clear how ${values.join(', ')} belong together here.`, 'link', scope);
}

function endingIn(words: string): RegExp {
  return new RegExp(`(^| )${either(words)}( (also|not|the|an?))*$`);
}
