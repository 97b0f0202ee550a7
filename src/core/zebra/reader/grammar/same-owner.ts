import { anyOf, BE, either, isContent, PEOPLE, PERSON, PREPOSITIONS } from '../text/english.js';
import { MENTION, mentionsIn, wordsIn } from '../values/sentence.js';
import { unclear, unreadWord } from './refusals.js';
import { isName, listsOf, type Scope } from './statement.js';

const AGENTS = `${PEOPLE} lover drinker smoker keeper enthusiast wearer`;
/** These may also be things that somebody buys or likes. */
const AGENT = anyOf(`${AGENTS} fan eater player driver`);
const ROLES = /job|occupation|profession|career|nationalit/i;
const SOMEBODY = new RegExp(
  `\\b(the|an?) (\\w+ )?(${either(PEOPLE)}|(\\w+ )?who(se)?)\\b|\\b(some(one|body)|whoever)\\b`,
);
const A_HOUSE = /\b(the|an?) (\w+ )?house (with|where|of)\b/;

/** A list with such a label holds names, too. */
const CHILDREN = anyOf('boys? girls? kids? child(?:ren)? pupils? siblings?');
/** After these, "the 7-year-old" is an animal or a thing. */
const DEALS_IN = /\b(bought|sold|rides?|rode|own|adopt|train|goes by)/;
const ABOUT_THAT_AGE = endingIn('going.on pushing looks acts feels');
/** What people do with each other, and not with what is theirs. */
const KEEPS_COMPANY =
  endingIn(`visit(s|ed)? help(s|ed) cop(ies|ied) teas(es|ed) greet(s|ed) meets met
  marrie[sd] knows envie[sd] (sits|sat|chat\\w+|talk\\w+|spoke|argu\\w+|friends).(with|to)`);

/** What may stand before a second person or house, if it is the same one as the first. */
const IS_THE_SAME = endingIn(`${BE} as named called : own\\w* ha[sd] have adopt\\w+ keeps?
  (belong\\w*|home).to (house|home|owner).of (is|not|goes|go).with`);
const IS_INSIDE = endingIn('in at on inside into occup\\w+ rent\\w+ bought built');
const IS_ITS_OWNER = endingIn(`${PREPOSITIONS} hosts? houses holds? contains?`);
/** "Lives diagonal to": an unknown word where a word of position would stand. */
const WHEREABOUTS =
  /\b(lives?|living|sits?|sitting|stands?|standing|resides?|located|situated) (?!(in|at|on|with|inside|there|is|has|the|an?|not|for|\w+s)\b)\w/;

const MEETS_SOMEBODY = new RegExp(
  `\\b(?:who(?: is| was)?|${either(PEOPLE)}(?= \\w+ing )) (\\w+)(?: to| with| at| for)? ` +
    `(?:@(\\d+)\\b|the @\\d+ ${either(AGENTS)}\\b|the (?:one|${either(PEOPLE)}) who)`,
  'g',
);

/** "The one who visits Ada" is not Ada, and "the one who visits the cat owner" has no cat. */
export function checkOnePerson(text: string, scope: Scope): void {
  // Beside a list of owners or customers, the names are those of their pets or their boats.
  const areNamesOfThings = scope.setting.lists.some(
    ({ holdsNames, labelWords: [label] }) => !holdsNames && PERSON.test(label),
  );
  for (const [, verb, mention] of text.matchAll(MEETS_SOMEBODY)) {
    const isPerson = !mention || (isName(scope, Number(mention)) && !areNamesOfThings);
    if (isPerson && isContent(verb) && !IS_THE_SAME.test(verb))
      throw unclear(`"${verb}" speaks of somebody else, who is not in the lists.`, 'plain', scope);
  }
}

/**
 * "Ada visits the cat owner" is about two people, though it has the form of "Ada owns the cat".
 * This checks the words between the value at `index` in the text and the next one.
 */
export function checkSameOwner(text: string, index: number, scope: Scope): void {
  const [lead, join, trail] = text
    .split(MENTION)
    .slice(index)
    .map((part) => part.trim());
  const [first, second] = mentionsIn(text).slice(index);
  const isChild = (mention: number, before: string, after: string): boolean =>
    /\b(the|an?)$/.test(before) &&
    /^(years? )?old\b/.test(after) &&
    !DEALS_IN.test(join) &&
    isOwnName(mention === first ? second : first, scope);
  const isPerson = (mention: number, before: string, after: string): boolean =>
    isOwnName(mention, scope) ||
    isChild(mention, before, after) ||
    (/\bthe$/.test(before) && listsOf(scope, mention).every(({ name }) => ROLES.test(name)));

  const [somebody, house] = [SOMEBODY.exec(join), A_HOUSE.exec(join)];
  const link = join
    .slice(0, Math.min(somebody?.index ?? Infinity, house?.index ?? Infinity))
    .trim();
  const isHouse =
    house ?? (!somebody && /^(house|home)\b/.test(trail) && /\b(the|an?)$/.test(join));
  const isFirstPerson =
    isPerson(first, lead, join) ||
    SOMEBODY.test(lead) ||
    AGENT.test(wordsIn(join)[0]) ||
    (index > 0 && link === 'from');
  const isAgent =
    AGENT.test(wordsIn(trail)[0]) && !trail.startsWith('people') && /\bthe$/.test(join);
  const speaksOfThings = /^'s \w/.test(trail) || /^'s \w+ /.test(join);
  const isSecondPerson =
    somebody ?? (isAgent || (isFirstPerson && !speaksOfThings && isPerson(second, join, trail)));

  const isAllowed = isHouse
    ? IS_INSIDE.test(link)
    : !isSecondPerson || (!isFirstPerson && IS_ITS_OWNER.test(link));
  const [, beforeOther = ''] =
    /^(.+) (?:the one (?:with|in)(?: the| an?)?|house)$/.exec(join) ?? [];
  const isVisit = isSecondPerson
    ? KEEPS_COMPANY.test(link)
    : isOwnName(first, scope) && KEEPS_COMPANY.test(beforeOther);
  const isAge = listsOf(scope, second).some(({ scale }) => scale?.measures.includes('age'));
  if (isAge && ABOUT_THAT_AGE.test(link)) throw unreadWord(link, 'comparison', scope);
  const isPlace = WHEREABOUTS.test(link);
  if ((/^(the|an?)?$/.test(link) || IS_THE_SAME.test(link) || isAllowed) && !isPlace && !isVisit)
    return;
  const [a, b] = [first, second].map((mention) => scope.sentence.mentions[mention].typed);
  throw unclear(
    `"${link}" does not say whether "${a}" and "${b}" are one person or two.`,
    isPlace || isHouse ? 'position' : 'negative',
    scope,
  );
}

function isOwnName(mention: number, scope: Scope): boolean {
  return (
    isName(scope, mention) ||
    listsOf(scope, mention).every(({ labelWords }) => CHILDREN.test(labelWords.join()))
  );
}

function endingIn(words: string): RegExp {
  return new RegExp(`(^| )${either(words)}( (also|not|the|an?))*$`);
}
