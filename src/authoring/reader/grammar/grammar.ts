import { AMOUNTS } from './amounts.js';
import { ASIDES } from './asides.js';
import { DISTANCES } from './distances.js';
import { ELLIPSES } from './ellipses.js';
import { HONESTY } from './honesty.js';
import type { Word } from './lexicon.js';
import { MODIFIERS } from './modifiers.js';
import { NOUN_PHRASES } from './noun-phrases.js';
import { ORDER_VERBS } from './order-verbs.js';
import { ORDERS } from './orders.js';
import { parse, type Parses, type Phrase, type Rule } from './parser.js';
import { RANKS } from './ranks.js';
import { SEVERAL_OWNERS } from './several-owners.js';
import { STATEMENTS } from './statements.js';
import type { Phrases } from './syntax.js';
import { VERB_PHRASES } from './verb-phrases.js';

/** All the rules. Their order makes no difference to what is read. */
export const RULES = [
  ...STATEMENTS,
  ...SEVERAL_OWNERS,
  ...ELLIPSES,
  ...ASIDES,
  ...HONESTY,
  ...NOUN_PHRASES,
  ...MODIFIERS,
  ...VERB_PHRASES,
  ...ORDER_VERBS,
  ...ORDERS,
  ...DISTANCES,
  ...RANKS,
  ...AMOUNTS,
];

const GRAMMAR = new Map<string, Rule[]>();
for (const rule of RULES) GRAMMAR.set(rule.symbol, [...(GRAMMAR.get(rule.symbol) ?? []), rule]);

export interface ParsesOf<Meaning> extends Parses {
  readonly phrases: readonly Phrase<Meaning>[];
}

export function parseAs<Goal extends keyof Phrases>(
  goal: Goal,
  words: readonly Word[],
): ParsesOf<Phrases[Goal]> {
  return parse(GRAMMAR, goal, words) as ParsesOf<Phrases[Goal]>;
}
