import {
  cued,
  denied,
  described,
  EACH_OTHER,
  is,
  joined,
  joinedPredicates,
  owner,
  saysOf,
  verbPhrase,
} from './build.js';
import { neighborOf } from './distances.js';
import { compare } from './orders.js';
import type { Rule } from './parser.js';
import { rule, wordings } from './rule.js';
import type { Claim } from './syntax.js';
import { direct } from './verb-phrases.js';

const WINS: Claim = is(owner([{ type: 'rank', word: 'winner' }]));

/** Verbs that say more than that values belong together: "beat", "add up to", "starts with". */
export const ORDER_VERBS: readonly Rule[] = [
  rule('Predicate', 'OrderPhrase', (phrase) => phrase),
  rule('Infinitive', 'OrderPhrase', (phrase) => phrase),

  rule(
    'OrderPhrase',
    'OrderVerb Compared Scope?',
    (direction, whom, scope) => ({
      claim: compare({}, { ...direction, ...(scope && { scope }) }, whom),
    }),
    -1,
  ),
  rule(
    'OrderPhrase',
    'OrderVerb Owner by Gap',
    (direction, whom, gap) => ({ claim: { type: 'compare', ...direction, whom, gap } }),
    -2,
  ),
  rule(
    'OrderPhrase',
    'OrderVerb Owner Scope ,? and Owner Scope',
    (direction, a, ofA, b, ofB) => ({
      claim: joined('and', [
        { type: 'compare', ...direction, whom: a, scope: ofA },
        { type: 'compare', ...direction, whom: b, scope: ofB },
      ]),
    }),
    -1,
  ),
  rule(
    'OrderPhrase',
    'border|borders|adjoin|adjoins|neighbors Compared',
    (whom) => ({ claim: { type: 'next-to', whom } }),
    -1,
  ),
  rule(
    'OrderPhrase',
    'shares|share|shared a wall|fence with Compared',
    (whom) => ({ claim: { type: 'next-to', whom } }),
    -2,
  ),
  rule(
    'OrderPhrase',
    'win|won|wins the? race|contest|competition|league|tournament?',
    () => ({ claim: WINS }),
    -1,
  ),
  rule(
    'OrderPhrase',
    'win|won|wins the OrderName race|contest|competition|league|tournament?',
    ({ text }) => ({
      claim: cued(WINS, { scope: [text] }),
    }),
  ),
  rule('Infinitive', 'not|never win any Nouns', () => denied({ claim: WINS }, true), -2),
  rule('Participial', 'named after Owner', (whom) => verbPhrase(['named'], direct(whom)), -1),
  rule(
    'OrderPhrase',
    'looks|looked after Owner',
    (whom) => verbPhrase(['looks'], direct(whom)),
    -1,
  ),
  rule('OrderPhrase', 'left behind Owner', (whom) => verbPhrase(['left'], direct(whom)), 1),

  // "Has a neighbour who…", "has Ben on her left".
  rule('OrderPhrase', 'has|have|had a Neighbor OnSide? Modifiers', (kind, side, modifier) => {
    const other = described(owner(), modifier);
    return other && { claim: neighborOf(other, side ?? kind, true) };
  }),
  rule('OrderPhrase', 'has|have|had Beside', (claim) => ({ claim })),
  rule('Predicates', 'Predicate , with Beside', (first, claim) =>
    joinedPredicates('and', [first, { claim }]),
  ),
  rule('Beside', 'Owner Manner? on|to Possessive Side', (whom, manner, _, { text }) =>
    compare(manner, { word: text, isReversed: true }, whom),
  ),
  rule('Beside', 'Owner on|to Possessive immediate Side', (whom, _, { text }) =>
    neighborOf(whom, text, true),
  ),
  rule(
    'OrderPhrase',
    'has|have|had Between between them?',
    (gap) => ({ claim: { type: 'apart', gap, whom: EACH_OTHER } }),
    -2,
  ),
  rule('OrderPhrase', 'differ|differs|differed Scope? by Gap', (scope, gap) => ({
    claim: { type: 'apart', gap, whom: EACH_OTHER, ...(scope && { scope }) },
  })),
  rule(
    'OrderPhrase',
    'add|adds|added|sum|sums up? to Amount Scope?',
    (total, scope) => ({ claim: { type: 'sum', total, scope } }),
    -1,
  ),
  rule('OrderPhrase', 'total|totals|totaled|totalled Amount', (total) => ({
    claim: { type: 'sum', total },
  })),

  // "Starts with a vowel", "ends in the same letter as their name".
  rule('OrderPhrase', 'Spelling', (claim) => ({ claim }), -3),
  ...wordings('AtEdge', 'start|starts|started|begin|begins|began with', false),
  ...wordings('AtEdge', 'end|ends|ended with|in', true),
  rule('Spelling', 'AtEdge Letter', (isLast, letter) => ({ type: 'letter', isLast, letter })),
  rule(
    'Spelling',
    'AtEdge the same letter|initial as Possessive own? Nouns',
    (isLast, _, letter) => ({
      type: 'letter',
      isLast,
      letter,
    }),
  ),
  rule(
    'Spelling',
    'has|have|had|share|shares|shared the same? Initial in|for|of Owner and in|for|of? Owner',
    (_, { topic }, other) => ({
      type: 'letter',
      isLast: false,
      topic,
      letter: other.topic,
    }),
  ),
  ...wordings('Spelling', 'has|have|had the same first and last Initial', {
    type: 'letter',
    isLast: false,
    topic: ['first'],
    letter: ['last'],
  }),
  rule('Clause', "Simple 's Paired AtEdge the same letter", (whom, [topic, letter], isLast) =>
    saysOf(whom, { claim: { type: 'letter', isLast, topic, letter } }),
  ),
  rule('Paired', 'Nouns and Nouns', (...both) => both),
  rule('Paired', 'first name? and Nouns', (last) => [['first'], last]),
  ...wordings('Initial', 'initial letter? / first letter', true, -1),
  rule('Letter', 'a|an|the? letter? Character', ({ text }) => text),
  ...wordings('Letter', 'a vowel', 'vowel'),
  ...wordings('Letter', 'a consonant', 'consonant'),
];
