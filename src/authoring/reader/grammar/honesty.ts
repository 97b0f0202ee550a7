import { ownersIn } from './build.js';
import type { Rule } from './parser.js';
import { rule, wordings } from './rule.js';

/** The rules of a puzzle of liars: "Whoever has the cat is lying", "Only one tells the truth". */
export const HONESTY: readonly Rule[] = [
  rule('Honesty', 'HonestyRule', (only) => [only]),
  rule('Honesty', 'HonestyRule ,|;? and|but|while? Honesty', (first, rest) => [first, ...rest]),
  rule('HonestyRule', 'Subject Lies', (whom, lies) =>
    ownersIn(whom).every(({ claims }) => claims.some(({ type }) => type === 'value'))
      ? { type: 'named', whom, lies }
      : undefined,
  ),
  rule('HonestyRule', 'only Subject Lies', (whom, lies) => ({ type: 'named', whom, lies })),
  rule('HonestyRule', 'Amount Lies', (count, lies) => ({ type: 'counted', count, lies })),
  rule('HonestyRule', 'Amount of them|the|these Number? Nouns? Lies', (count, _, __, lies) => ({
    type: 'counted',
    count,
    lies,
  })),
  rule('HonestyRule', 'all? the others|other|rest Number? Nouns? Lies', (_, __, lies) => ({
    type: 'the-rest',
    lies,
  })),
  rule('HonestyRule', 'everyone|everybody else Lies', (lies) => ({ type: 'the-rest', lies })),
  ...wordings(
    'Lies',
    'always? lies|lie|lied / is|are|was|were always? lying|liars / is|was a|the liar / never tells|tell the truth',
    true,
  ),
  ...wordings(
    'Lies',
    'always? tells|tell|told the truth / is|are|was|were telling the truth / is|are|was|were truthful|honest / never lies|lie',
    false,
  ),
];
