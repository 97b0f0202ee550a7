// How composed clues speak of an author's lists.
import type { Phrases } from '../../core/zebra/puzzle.js';
import {
  areColours,
  areProperNames,
  type ListWords,
  type ThingList,
} from '../composed/list-words.js';

/** Values that need their list's name after them: "the lemon cake". */
const MODIFIERS =
  /^(lemon|chocolate|vanilla|strawberry|cherry|apple|carrot|coffee|ginger|banana|almond|mint|toffee|coconut|cheese|ham|tomato|mushroom|onion|chicken|tuna|egg|wool|silk|straw|leather|paper|wooden|striped|spotted|plain|tiny|small|medium|large|big|huge|mild|hot|pirate|wizard|witch|robot|ghost|clown)$/i;
/** Lists whose values are whole things, although they may look like modifiers. */
const WHOLE = /^(thing|item|object|gift|present|prize|topping|filling|ingredient|toy)$/;
const UNCOUNTED = /^(jam|cheese|soup|rice|bread|pasta|ice cream|tea|coffee|juice|wine|hair)$/;
const ADJECTIVE =
  /(ed|ish|ous|ive|ful|less|ern|ing|[^aeiou]y|ic)$|^(tall|short|old|young|blonde?|(fe)?male|local|new|hot|cold|sweet|soft|wild|big|small|large|dark|light|red|green|blue|outdoor|indoor)$/;
const NOUN =
  /^(baby|lady|twin|sibling|king|mammal|bird|reptile|insect|fish|fruit|vegetable|flower|tree|tool|weapon|toy)$/;
/** Owners who are people by their list's name: runners, artists, knights. */
const PEOPLE = /([eo]r|ist|ian|[ae]nt|man|knight|witch|wizard|chef|pilot|pirate|athlete)$/;
const PLAYED =
  /ball$|^(tennis|golf|rugby|hockey|squash|polo|cricket|chess|soccer|badminton|darts)$/i;

function things({ subject, values }: ThingList, listName: string, verb?: string): Phrases {
  const noun = listName.replace(/^favou?rite | colou?r$/, '').replace(/(?<=[^su])s$/, '');
  const isProper = areProperNames(values);
  const hasArticles = values.some((value) => /^(an?|the) /i.test(value));
  const isModifier =
    !WHOLE.test(noun) &&
    !values.some((value) => value.toLowerCase().endsWith(noun)) &&
    (/^(costume|potion|spell)$/.test(noun) ||
      areColours(values) ||
      values.filter((value) => MODIFIERS.test(value)).length > values.length / 2);
  const modified = UNCOUNTED.test(noun) ? `{} ${noun}` : `the {} ${noun}`;
  const isBare =
    /^(drink|food|liking|nationality|colour)$/.test(subject) &&
    !/(?<!^favou?rite) colou?r$/.test(listName);
  const object =
    isBare || hasArticles
      ? '{}'
      : isModifier
        ? modified
        : isProper || UNCOUNTED.test(noun)
          ? '{}'
          : 'the {}';
  if (subject === 'name') return { who: '{}', does: 'is {}' };
  if (verb)
    return {
      does: `${verb} ${object}`,
      who:
        subject === 'thing' && object.startsWith('the ') ? `the person with ${object}` : undefined,
    };
  const called = (does: string, role: string): Phrases => ({
    does,
    who: hasArticles || (isProper && subject === 'pet') ? undefined : `the {} ${role}`,
  });
  switch (subject) {
    case 'surname':
      return { does: 'has the surname {}', who: 'the person surnamed {}' };
    case 'pet':
      return called(`owns ${object}`, 'owner');
    case 'drink':
      return called('drinks {}', 'drinker');
    case 'instrument':
      return called(`plays ${object}`, 'player');
    case 'food':
      return {
        does:
          values.every((value) => MODIFIERS.test(value)) || noun === 'fruit'
            ? 'eats the {}'
            : 'eats {}',
      };
    case 'job':
      return hasArticles ? { does: 'is {}' } : { who: 'the {}', does: 'is the {}' };
    case 'liking':
      return values.every((value) => PLAYED.test(value))
        ? called('plays {}', 'player')
        : called('likes {}', 'fan');
    case 'colour':
      return isBare
        ? { does: 'likes {}' }
        : { does: `has ${object}`, who: `the person with ${object}` };
    case 'clothing':
      return { does: `wears ${object}`, who: `the person in ${object}` };
    case 'nationality':
      return values.every((value) => /(ish|ese|an|ch|i|ss|ek)$/.test(value))
        ? { does: 'is {}', who: 'the {} person' }
        : { does: 'is the {}', who: 'the {}' };
    case 'origin':
      return { does: 'is from {}', who: 'the person from {}' };
    case 'destination':
      return { does: `goes to ${object}` };
    case 'place':
      return { does: `is in ${object}`, who: `the person in ${object}` };
    case 'thing':
      return isProper && !isModifier
        ? { does: `has the ${noun} {}`, who: `the person whose ${noun} is {}` }
        : { does: `has ${object}`, who: `the person with ${object}` };
  }
}

const withArticle = (words: string): string => `${/^[aeiou]/i.test(words) ? 'an' : 'a'} ${words}`;

const WHEN = {
  than: 'arrives (earlier|later) than {b}',
  by: 'arrives {} (before|after) {b}',
  ends: 'arrives (first|last)',
};

export const lists: ListWords = {
  verb: /^([a-z]+(s|ed)|ate|b[or]+ught|chose|drank|drove|got|had|made|met|paid|read|rode|sang|saw|sold|took|won|wore|wrote|left|came|spent|found|kept|grew)( [a-z]+){0,2}$/,
  things,
  group({ subject }, noun, group) {
    if (/^(in|out)(doors|side)$|stairs$/.test(group)) return `is ${group}`;
    if (/^(wears|has|is|likes|plays) /.test(group)) return group;
    if (/[^su]s$|men$/.test(group))
      return `${subject === 'name' ? 'is' : 'has'} one of the ${group}`;
    const isNoun = NOUN.test(group);
    if (subject === 'name')
      return `is ${ADJECTIVE.test(group) && !isNoun ? group : withArticle(group)}`;
    return `has ${withArticle(isNoun ? group : `${group} ${noun.replace(/(?<=[^su])s$/, '')}`)}`;
  },
  orders: {
    age: {
      does: ['is {} years old', 'is {}'],
      who: 'the {}-year-old',
      than: 'is (younger|older) than {b}',
      by: 'is {} (younger|older) than {b}',
      ends: 'is the (youngest|oldest)',
      sum: 'the ages of {values} add up to {}',
      twice: 'is twice as old as {b}',
      unit: ['one year', '{} years'],
    },
    price: {
      does: 'pays {}',
      than: 'pays (less|more) than {b}',
      by: 'pays {} (less|more) than {b}',
      ends: 'pays the (least|most)',
      sum: 'the total {noun} for {values} is {}',
      twice: 'pays twice as much as {b}',
    },
    height: {
      does: 'is {} tall',
      than: 'is (shorter|taller) than {b}',
      by: 'is {} (shorter|taller) than {b}',
      ends: 'is the (shortest|tallest)',
    },
    weight: {
      does: 'weighs {}',
      than: 'weighs (less|more) than {b}',
      by: 'weighs {} (less|more) than {b}',
      ends: 'is the (lightest|heaviest)',
      sum: '{values} weigh {} together',
      twice: 'weighs twice as much as {b}',
    },
    score: {
      does: 'scores {}',
      than: 'scores (less|more) than {b}',
      by: 'scores {} (less|more) than {b}',
      ends: 'has the (lowest|highest) score',
      sum: '{values} score {} between them',
      twice: 'scores twice as much as {b}',
      unit: ['{} point', '{} points'],
    },
    floor: {
      does: ['lives on floor {}', 'lives on the {} floor'],
      than: 'lives somewhere (below|above) {b}',
      by: 'lives {} (below|above) {b}',
      ends: 'lives on the (lowest|highest) floor',
      unit: ['one floor', '{} floors'],
    },
    rank: {
      does: ['finishes in place {}', 'finishes {}'],
      than: 'finishes somewhere (ahead of|behind) {b}',
      by: 'finishes {} (ahead of|behind) {b}',
      ends: 'finishes (first|last)',
      unit: ['one place', '{} places'],
    },
    numbered: {
      does: 'has {noun} {}',
      than: 'has a (lower|higher) {noun} number than {b}',
      by: 'has a {noun} number {} (lower|higher) than {b}',
      ends: 'has the (lowest|highest) {noun} number',
    },
    time: { does: 'arrives at {}', ...WHEN },
    day: { does: ['arrives on day {}', 'arrives on {}'], ...WHEN },
    month: { does: ['arrives in month {}', 'arrives in {}'], ...WHEN },
    year: { does: 'arrives in {}', ...WHEN },
    count: {
      does: 'has {} {noun}',
      than: 'has (fewer|more) {noun} than {b}',
      by: 'has {} (fewer|more) {noun} than {b}',
      ends: 'has the (fewest|most) {noun}',
      sum: '{values} have {} {noun} between them',
      twice: 'has twice as many {noun} as {b}',
    },
    amount: {
      does: 'has {aNoun} of {}',
      than: 'has a (smaller|greater) {noun} than {b}',
      by: 'has {aNoun} that is {} (smaller|greater) than that of {b}',
      ends: 'has the (smallest|greatest) {noun}',
      sum: 'the total {noun} of {values} is {}',
      twice: 'has twice the {noun} of {b}',
    },
  },
  indefinite: withArticle,
  ofThings(sentence, name) {
    const noun = name.replace(/(?<=[^su])s$/, '');
    const that = PEOPLE.test(noun) ? 'who' : 'that';
    return sentence
      .replace(
        /([Tt]he) person( who\b)?/g,
        (_, the, who) => `${the} ${noun}${who ? ` ${that}` : ''}`,
      )
      .replace(/^Whoever/, `The ${noun} ${that}`)
      .replace(/^Who /, `Which ${noun} `)
      .replace(/different people\.$/, `different ${noun}s.`);
  },
  celebrates: 'celebrates',
  units: {
    minute: ['{} minute', '{} minutes'],
    hour: ['one hour', '{} hours'],
    day: ['one day', '{} days'],
    month: ['one month', '{} months'],
    year: ['one year', '{} years'],
  },
  table: {
    ring: {
      before: '{a} sits {gap} anticlockwise from {b}',
      after: '{a} sits {gap} clockwise from {b}',
      apart: '{a} sits {gap} away from {b}, the short way round',
      'just-before': '{a} sits one place anticlockwise from {b}',
      'just-after': '{a} sits one place clockwise from {b}',
      'next-to': '{a} sits next to {b}',
      opposite: '{a} sits directly opposite {b}',
    },
    places: ['{} place', '{} places'],
    inPlace: 'sits in {category} {}',
  },
  oneLies: 'Exactly one of these three is lying.',
};
