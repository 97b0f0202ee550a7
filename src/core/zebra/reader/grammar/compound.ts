import { ARTICLE, isContent, mayBeVerb, PERSON, PREPOSITION } from '../text/english.js';
import { attempt, mentionsIn, Refusal, wordsIn } from '../values/sentence.js';
import { continuation, negated, readCoordinated } from './coordination.js';
import { isAttached, isNounPhrase, joinsIn } from './noun-phrases.js';
import { paraphrased } from './paraphrases.js';
import { unclear } from './refusals.js';
import { isName, type Scope, type Statement } from './statement.js';

/** The statement before this part of a clue, and the word or stop between them. */
export interface Lead {
  readonly last: Statement;
  readonly link: string;
}

const CONJUNCTION = / (?:, )?(and also|and|but|while|whereas|yet) | (,) /g;
const MOST_CONJUNCTIONS = 14;
const DENIAL = /^it is not (?:true|the case) that (.+)$/;
const FRONTED = /^((?:in|at|on|to|next|directly|somewhere|between) [^,]+) , (?!one )/;
const OPENS_A_SUBJECT = /^(@|n?either |both |there |of |some(one|body)|whoever )/;
const TOUCHING =
  /^(not )?(?:directly|immediately|adjacent|(?:directly )?(?:next to|beside|adjacent to) (?:him|her|it|them))$/;

/** One clause if it can be read as one, and else the longest first clause and then the rest. */
export function readCompound(text: string, scope: Scope, lead?: Lead): Statement[] {
  const denied = DENIAL.exec(text)?.[1];
  if (denied) return [negated(readCoordinated(paraphrased(denied), scope), scope)];
  const read = (part: string): Statement[] | Refusal =>
    attempt(() => readPart(paraphrased(part).replace(FRONTED, '$1 '), scope, lead));
  const whole = read(text);
  if (!(whole instanceof Refusal)) return whole;

  const conjunctions = [...text.matchAll(CONJUNCTION)].reverse();
  if (conjunctions.length > MOST_CONJUNCTIONS) throw whole;
  for (const { 0: found, 1: link = ',', index } of conjunctions) {
    const [left, right] = [text.slice(0, index), text.slice(index + found.length)];
    // In "sings, skis or swims", the comma is an "or".
    if (link === ',' && /^(?!not |the |@).* or /.test(right)) continue;
    const first = read(left);
    if (first instanceof Refusal || (!lead && !hasVerb(left, first))) continue;
    return [...first, ...readCompound(right, scope, { last: first[first.length - 1], link })];
  }
  throw whole;
}

function readPart(clause: string, scope: Scope, lead?: Lead): Statement[] {
  if (!lead) return readCoordinated(clause, scope);
  const { last, link } = lead;
  const [first = ''] = wordsIn(clause);
  if (/^(s?he|his|her)$/.test(first)) {
    if (!hasOnePerson(last, scope))
      throw unclear(`It is not clear who "${first}" is.`, 'pronoun', scope);
    const subject = `@${last.mentions[0]}${/^s?he$/.test(first) ? '' : " 's"}`;
    return readCoordinated(subject + clause.slice(first.length), scope);
  }
  if (link === '.') return readCoordinated(clause, scope);
  if (TOUCHING.test(clause) && !last.not && /^(before|after)$/.test(last.kind)) {
    return [{ kind: 'next-to', by: last.by, mentions: last.mentions, not: first === 'not' }];
  }

  const hasSubject =
    OPENS_A_SUBJECT.test(clause) ||
    ARTICLE.test(first) ||
    PERSON.test(first) ||
    scope.sentence.capitals.has(first);
  const isFronted = PREPOSITION.test(first) || /^(next|directly|somewhere)$/.test(first);
  const isWhole = hasSubject
    ? !isNounPhrase(clause)
    : isFronted && !/\bbetween\b/.test(clause) && mentionsIn(clause).length > 1;
  if (isWhole) return readCoordinated(clause, scope);

  // In "does not sing and ski", the "not" reaches over the "and".
  const hasOwnVerb = mayBeVerb(first) || first === 'not' || (link === 'but' && isContent(first));
  if (
    /^(pairs|all-different)$/.test(last.kind) ||
    !opensItsClause(last, scope) ||
    (last.not && !hasOwnVerb)
  ) {
    throw unclear('It is not clear what the second part of this sentence is about.', 'link', scope);
  }
  const rest = /^not (?!.* n?or )(.+)$/.exec(clause)?.[1];
  return rest
    ? [negated(continuation(rest, last, scope), scope)]
    : continuation(clause, last, scope);
}

/** A "she" after this statement can only be its subject. */
function hasOnePerson(last: Statement, scope: Scope): boolean {
  const { kind, mentions, not } = last;
  const isSameOwner = (kind === 'same' || kind === 'either') && !not;
  const isOnlyName = /^(same|neither)$/.test(kind) && isName(scope, mentions[0]);
  return opensItsClause(last, scope) && (mentions.length === 1 || isSameOwner || isOnlyName);
}

/** The statement's first value is the subject of its clause, and not turned round from later on. */
function opensItsClause({ mentions }: Statement, { sentence }: Scope): boolean {
  return mentionsIn(sentence.text).find((mention) => mentions.includes(mention)) === mentions[0];
}

/** "The Swede in the red house" has two values, and is still no clause. */
function hasVerb(text: string, statements: readonly Statement[]): boolean {
  return statements.some(({ kind }) => kind !== 'same') || !joinsIn(text).every(isAttached);
}
