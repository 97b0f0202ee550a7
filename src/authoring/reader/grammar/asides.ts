import { isContent } from '../text/english.js';
import { conjuncts, joined, mentioning, ownersIn } from './build.js';
import type { Rule } from './parser.js';
import { rule, wordings } from './rule.js';
import type { Predicate, Statement } from './syntax.js';

/** An aside is the last resort: any parse that accounts for its words comes first. */
const ASIDE_COST = 6;

/** The storytelling around a clue: reasons, occasions, feelings and opinions. */
export const ASIDES: readonly Rule[] = [
  // Words that name no value and tell no order. Only a mark or the end of the sentence closes them.
  rule('Idling', 'Idle Idling?', (word, rest = []) => [word, ...rest]),
  rule('Chatter', 'Idling', (words) =>
    words.some(({ parts }) => parts.has('Lead')) ? undefined : words.map(({ text }) => text),
  ),
  rule('Reason', 'because|since|although|though|while|when|as Idling', () => true, ASIDE_COST),
  rule('Reason', 'even though Idling', () => true, ASIDE_COST),
  rule('Predicates', 'Predicate ,|(? Reason ,|)|$', (predicate) => predicate),
  rule('Modifier', ',|( Reason ,|)', () => ({ claims: [], isSetOff: true })),
  rule(
    'Modifier',
    ',|( who|whom|whose|which|being Chatter ,|)|$',
    (words) => (words.some(isDenial) ? undefined : { claims: [], isSetOff: true }),
    ASIDE_COST,
  ),
  rule('Introduction', 'Reason ,', () => true),
  rule('Introduction', 'Adverb for Idling ,', () => true, ASIDE_COST),
  rule('Introduction', 'after|before Participle Idling? ,', () => true, ASIDE_COST),
  rule(
    'Clauses',
    'Clause ,? and|but|so together|then? he|she|they|it|everyone Chatter $',
    (clause, words) => (words.some(isDenial) ? undefined : clause),
    ASIDE_COST,
  ),
  // A sentence after the clue. A short one may take the clue back: "That is not so."
  rule(
    'Sentence',
    'Chatter',
    (words) => (words.filter(isContent).length > 2 ? joined('and', []) : undefined),
    2 * ASIDE_COST,
  ),
  ...wordings(
    'Occasion',
    `this|each|every|all morning|afternoon|evening|night|season|weekend|day|week|month|year|time /
    as usual / before|after school|work|breakfast|lunch|dinner|bed`,
    true,
    -1,
  ),
  // These tell no rank and no end of the row.
  ...wordings(
    'Occasion',
    'for the first|last time / at the end of the day / first thing',
    true,
    -6,
  ),
  ...wordings('Introduction', 'at first|last , / in the end ,', true, -2),
  rule('Modifier', 'Occasion', () => ({ claims: [] }), 2),
  rule('Complement', 'Occasion Complement', (_, rest) => rest, 2),

  // A reason or an occasion that names values is as true as the rest.
  rule('Clauses', 'although|though|because|since|while Clause , Clauses', both),
  rule('Clauses', 'even though Clause , Clauses', both),
  rule('Clauses', 'Clause ,? even though Clause', both),
  rule('Clauses', 'Clause ,? since Clause', both),
  // With two subjects, "when" may be an "if".
  rule('Clauses', 'when|as|once Clause , Clauses', (first, rest) =>
    rest.type === 'says-of' && ownersIn(rest.subject).at(0)?.pronoun
      ? both(first, rest)
      : undefined,
  ),
  rule('Clauses', 'as for Owner , Clauses', (subject, rest) => both(mentioning(subject), rest)),
  rule('Prepositional', 'while|when Prepositional', during),
  rule('Prepositional', 'while|when Participial', during, 1),
  rule('Prepositional', 'while|when Value', ({ mention = 0, text }) =>
    text.endsWith('ing') ? during({ claim: { type: 'value', mention } }) : undefined,
  ),
  rule('Prepositional', 'while|when Pronoun Predicate', (subject, predicate) =>
    subject.pronoun === 'subject' ? during(predicate) : undefined,
  ),

  // The "if" of a question gives one more clue: "If Ada has the cat, who has the fox?"
  rule(
    'Sentence',
    'if|given|knowing|assuming that? Clauses , then? who|what|which|how|where|when|whose Question',
    (given) => given,
    -ASIDE_COST,
  ),
  ...wordings('Question', 'Anything Question?', true),

];

function isDenial(word: string): boolean {
  return word === 'not' || word === 'never';
}

function both(...statements: Statement[]): Statement {
  return joined('and', statements);
}

/** "While in Oslo" says no more than "in Oslo". */
function during({ claim }: Predicate): Predicate | undefined {
  const isPlain =
    conjuncts(claim).every(({ type }) => type === 'value') &&
    (claim.type !== 'is' || ownersIn(claim.whom).every(({ isPerson }) => !isPerson));
  return isPlain ? { claim, openings: ['in'] } : undefined;
}
