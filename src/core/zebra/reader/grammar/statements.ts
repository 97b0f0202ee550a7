import { listOf, MOST_WORDS, Refusal, type Sentence, type Setting } from '../values/sentence.js';
import { readCompound } from './compound.js';
import { withNamedOrder } from './named-order.js';
import { withoutRemarks } from './paraphrases.js';
import { checkSentence } from './plain-words.js';
import { missingValue } from './refusals.js';
import { withRowPlaces } from './row-places.js';
import type { Scope, Statement } from './statement.js';
import { withSuperlatives } from './superlatives.js';

const OPENER =
  /^(?:(?:and|but|also|finally|lastly|however|moreover|furthermore|meanwhile|in addition|we know that|note that|it is true that)(?: ,)? )+/;

const RELATIVE_CLAUSE = '(?:who|which|whose) [^,()]+';
/** "Ada, the vet, sings" is about one person, and "Ada, the vet, and Ben" about three. */
const APPOSITION = '(?:the|an?|aged) [^,()]+(?= [,)] (?!and |n?or |the |an? |one |@)| \\))';
const ASIDE = new RegExp(
  `(?<=(@\\d+)(?: [a-z]+)?) [,(] (?:(${RELATIVE_CLAUSE})|(${APPOSITION}))(?: [,)]|$)`,
);
const ENUMERATION = /\b(different|distinct|separate|neither)\b|^the @\d+ [a-z ]*(are|were)\b/;

/** Everything that a clue states. It throws a `Refusal` rather than guess. */
export function statementsIn(
  spotted: Sentence,
  setting: Setting,
): { sentence: Sentence; statements: Statement[] } {
  if (spotted.isCut)
    throw new Refusal(`A clue can have ${MOST_WORDS} words at most. Split this one.`);
  const sentence = { ...spotted, text: withoutRemarks(spotted.text) };
  const start = withNamedOrder({ sentence, setting });
  checkSentence(start);
  const scope = withSuperlatives(withRowPlaces(start));

  const statements: Statement[] = [];
  const sentences = scope.sentence.text
    .replace(/ ; (?=and |but |the other|one )/g, ' , ')
    .split(/(?:^| )[.;](?: |$)/);
  for (const part of sentences.filter(Boolean)) {
    const { text, asides } = withoutAsides(part.replace(OPENER, '').replace(/ ,$/, ''), scope);
    const last = statements.at(-1);
    statements.push(...readCompound(text, scope, last && { last, link: '.' }), ...asides);
  }
  if (statements.length === 0) throw missingValue('', scope);
  const merged = asOneFact(statements) ?? statements;
  return {
    sentence: scope.sentence,
    statements: merged.map((statement) => withEnds(statement, scope)),
  };
}

/** Takes ", who owns the cat," out of a sentence, and reads it by itself. */
function withoutAsides(sentence: string, scope: Scope): { text: string; asides: Statement[] } {
  const aside = ASIDE.exec(sentence);
  const [all = '', mark, relative, apposition] = aside ?? [];
  if (!aside || (apposition && ENUMERATION.test(sentence))) return { text: sentence, asides: [] };
  const predicate = apposition
    ? `is ${apposition}`
    : relative.replace(/^whose/, "'s").replace(/^wh\w+ /, '');
  const rest = withoutAsides(
    sentence.slice(0, aside.index) + sentence.slice(aside.index + all.length),
    scope,
  );
  return {
    text: rest.text,
    asides: [...readCompound(`${mark} ${predicate}`, scope), ...rest.asides],
  };
}

/** "After Ben but before Cleo" is one fact, and so is "left of Ben, next to him". */
function asOneFact([a, b, ...more]: readonly Statement[]): Statement[] | undefined {
  if (!b || more.length > 0 || a.by !== b.by || a.mentions[0] !== b.mentions[0] || a.not)
    return undefined;
  if (
    a.kind === 'after' &&
    b.kind === 'before' &&
    ![a, b].some(({ gap, not, isBareSide }) => gap || not || isBareSide)
  ) {
    return [{ kind: 'between-in-order', by: a.by, mentions: [...a.mentions, b.mentions[1]] }];
  }
  if (
    (a.kind !== 'before' && a.kind !== 'after') ||
    b.kind !== 'next-to' ||
    a.mentions[1] !== b.mentions[1]
  )
    return undefined;
  const side = { ...a, isBareSide: false };
  return b.not || a.gap ? [side, b] : [{ ...side, kind: `just-${a.kind}` }];
}

/** "Ada is the oldest" is about an end of the order, and not about one value. */
function withEnds(statement: Statement, { sentence, setting }: Scope): Statement {
  const { kind, mentions, not } = statement;
  const end = mentions.findLast((mention) => sentence.mentions[mention].edge);
  const { edge, options } = sentence.mentions[end ?? mentions[0]];
  if (kind !== 'same' || mentions.length < 2 || !edge) return statement;
  return {
    kind: edge,
    mentions: mentions.filter((mention) => mention !== end),
    by: listOf(setting, options[0]),
    not,
  };
}
