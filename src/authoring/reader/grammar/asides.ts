import { is, joined, mentioning, saysOf, valueOf } from './build.js';
import type { Rule } from './parser.js';
import { guessed, rule, wordings } from './rule.js';
import type { Modifier, Predicate, Statement } from './syntax.js';

/** An aside is the last resort: any parse that accounts for its words comes first. */
const ASIDE_COST = 6;
const SET_OFF: Modifier = { claims: [], isSetOff: true };

/** The storytelling around a clue. Words that are passed over make it a guess. */
export const ASIDES: readonly Rule[] = [
  // Words that name no value. Only a mark or the end of the sentence closes them.
  ...wordings('Idling', 'Idle Idling?', true),
  rule('Reason', 'because|since|although|though|while|when|as Idling', () => true, ASIDE_COST),
  rule('Predicates', 'Predicate ,|(? Reason ,|)|$', (predicate) => predicate),
  rule('Modifier', ',|( who|whom|whose|which|being Idling ,|)|$', () => SET_OFF, ASIDE_COST),
  rule('Introduction', 'Reason ,', () => true),
  rule('Introduction', 'Adverb for Idling ,', () => true, ASIDE_COST),
  rule(
    'Clauses',
    'Clause ,? and|but|so together|then? he|she|they|it|everyone Idling $',
    (clause) => clause,
    ASIDE_COST,
  ),
  rule('Sentence', 'Idling', () => joined('and', []), 2 * ASIDE_COST),

  ...guessed(
    // "Her cat" is hers, whatever she thinks of it.
    rule(
      'Clause',
      'Base Finite that? Owner is|was|are|were Idling ,|$',
      (thinker, _, thing) => saysOf(thinker, { claim: is(thing) }),
      ASIDE_COST,
    ),
    // In a puzzle of guesses, "thought it was the owl" joins the guesser to the guess.
    rule(
      'Predicate',
      'is|was? thought|thinks|guessed|convinced|sure that? it Predicate',
      ({ claim }) => ({ claim }),
      -2,
    ),
    rule('Predicate', 'can|could not resist Owner', (whom) => ({ claim: is(whom) }), -2),
    rule(
      'Modifier',
      'each|every|this morning|afternoon|evening|night|day|week|season|year',
      () => ({
        claims: [],
      }),
    ),
    rule('AfterVerb', 'Particle and Particle', () => ({})),
    // "When" may be an "if".
    rule('Clauses', 'when|as|once Clause , Clauses', both),
    rule('Prepositional', 'while|when Prepositional', during),
    rule('Prepositional', 'while|when Participial', during, 1),
    rule('Prepositional', 'while|when Value', (value) => during({ claim: valueOf(value) })),
    rule('Prepositional', 'while|when Pronoun Predicate', (_, predicate) => during(predicate)),
  ),

  // A reason that names values is as true as the rest.
  rule('Clauses', 'even? although|though|because|since|while Clause , Clauses', both),
  rule('Clauses', 'Clause ,? even though Clause', both),
  rule('Clauses', 'Clause ,? since Clause', both),
  rule('Clauses', 'as for Owner , Clauses', (subject, rest) => both(mentioning(subject), rest)),

  // The "if" of a question gives one more clue: "If Ada has the cat, who has the fox?"
  rule(
    'Sentence',
    'if|given|knowing|assuming that? Clauses , then? who|what|which|how|where|when|whose Question',
    (given) => given,
    -ASIDE_COST,
  ),
  ...wordings('Question', 'Anything Question?', true),
];

function both(...statements: Statement[]): Statement {
  return joined('and', statements);
}

/** "While in Oslo" says no more than "in Oslo". */
function during({ claim }: Predicate): Predicate {
  return { claim, openings: ['in'] };
}
