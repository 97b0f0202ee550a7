import { ARTICLE, isContent, PERSON, PREPOSITION } from '../text/english.js';
import { names } from '../values/surroundings.js';
import {
  attempt,
  mentionsIn,
  MOST_WORDS,
  Refusal,
  wordsIn,
  type Sentence,
  type Setting,
} from '../values/sentence.js';
import { continuation, negated, readCoordinated } from './coordination.js';
import { isAttached, isNounPhrase, joinsIn } from './noun-phrases.js';
import { paraphrased, withoutRemarks } from './paraphrases.js';
import { checkSentence } from './plain-words.js';
import { missingValue, unclear } from './refusals.js';
import { withRowPlaces } from './row-places.js';
import type { Scope, Statement } from './statement.js';
import { withSuperlatives } from './superlatives.js';

const MOST_CONJUNCTIONS = 14;

const CONJUNCTION = / (?:, )?(?:and also|and|but|while|whereas|yet) | , /g;
const OPENER =
  /^(?:(?:and|but|also|finally|lastly|however|moreover|furthermore|meanwhile|in addition|we know that|note that|it is true that)(?: ,)? )+/;
const ASIDE =
  /(?<=(@\d+)(?: [a-z]+)?) [,(] ((?:who|which|whose) [^,()]+|(?:the|an?|aged) [^,()]+(?= [,)] (?!and |n?or |the |an? |one |@)| \)))(?: [,)]|$)/;
const IN_ORDER_OF = / (?:, )?in order of ([a-z ]+?)(?: \( [^()]+ \))?(?= [,.]|$)/;
const TOUCHING =
  /^(not )?(?:directly|immediately|adjacent|(?:directly )?(?:next to|beside|adjacent to) (?:him|her|it|them))$/;

/** Everything that a clue states. It throws a `Refusal` rather than guess. */
export function statementsIn(
  spotted: Sentence,
  setting: Setting,
): { sentence: Sentence; statements: Statement[] } {
  if (spotted.isCut)
    throw new Refusal(`A clue can have ${MOST_WORDS} words at most. Split this one.`);
  const ordered = withNamedOrder({ ...spotted, text: withoutRemarks(spotted.text) }, setting);
  checkSentence({ sentence: ordered, setting });
  const scope = withSuperlatives(withRowPlaces({ sentence: ordered, setting }));

  const statements: Statement[] = [];
  const sentences = scope.sentence.text
    .replace(/ ; (?=and |but |the other|one )/g, ' , ')
    .split(/(?:^| )[.;](?: |$)/);
  for (const sentence of sentences.filter(Boolean)) {
    const { text, asides } = withoutAsides(sentence.replace(OPENER, '').replace(/ ,$/, ''), scope);
    statements.push(...readCompound(text, statements.at(-1), scope, true), ...asides);
  }
  if (statements.length === 0) throw missingValue('', scope);
  return { sentence: scope.sentence, statements: merged(statements, scope) };
}

function withNamedOrder(sentence: Sentence, { lists }: Setting): Sentence {
  const words = wordsIn(IN_ORDER_OF.exec(sentence.text)?.[1] ?? '').filter(isContent);
  const named = lists.filter(
    (list) =>
      list.scale &&
      words.length > 0 &&
      words.every((word) => names(word, list) || /^(favorite|names?|types?|kinds?)$/.test(word)),
  );
  const [list] = named.sort((a, b) => a.labelWords.length - b.labelWords.length);
  return list
    ? { ...sentence, text: sentence.text.replace(IN_ORDER_OF, ''), by: lists.indexOf(list) }
    : sentence;
}

/** Takes ", who owns the cat," out of a sentence, and reads it by itself. */
function withoutAsides(sentence: string, scope: Scope): { text: string; asides: Statement[] } {
  const isEnumeration =
    /\b(different|distinct|separate|neither)\b|^the @\d+ [a-z ]*(are|were)\b/.test(sentence);
  const aside = ASIDE.exec(sentence);
  if (!aside || (isEnumeration && !/^wh/.test(aside[2]))) return { text: sentence, asides: [] };
  const [all, mark, words] = aside;
  const predicate = /^wh/.test(words)
    ? words.replace(/^whose/, "'s").replace(/^wh\w+ /, '')
    : `is ${words}`;
  const { text, asides } = withoutAsides(
    sentence.slice(0, aside.index) + sentence.slice(aside.index + all.length),
    scope,
  );
  return {
    text,
    asides: [...readCompound(`${mark} ${predicate}`, undefined, scope, true), ...asides],
  };
}

/** One clause if it can be read as one, and else the longest first clause and the rest. */
function readCompound(
  text: string,
  last: Statement | undefined,
  scope: Scope,
  isNewSentence = false,
): Statement[] {
  const read = (part: string): Statement[] =>
    readPart(paraphrased(part), last, scope, isNewSentence);
  const whole = attempt(() => read(text));
  if (!(whole instanceof Refusal)) return whole;

  const conjunctions = [...text.matchAll(CONJUNCTION)].reverse();
  if (conjunctions.length > MOST_CONJUNCTIONS) throw whole;
  for (const { 0: conjunction, index } of conjunctions) {
    const [left, right] = [text.slice(0, index), text.slice(index + conjunction.length)];
    // In "sings, skis or swims", the comma is an "or".
    if (conjunction === ' , ' && /^(?!not |the |@).* or /.test(right)) continue;
    const first = attempt(() => read(left));
    if (first instanceof Refusal || (!last && !hasVerb(left, first))) continue;
    return [...first, ...readCompound(right, first[first.length - 1], scope)];
  }
  throw whole;
}

/** A clause, which may take its subject from the one before. */
function readPart(
  text: string,
  last: Statement | undefined,
  scope: Scope,
  isNewSentence: boolean,
): Statement[] {
  const denied = /^it is not (?:true|the case) that (.+)$/.exec(text)?.[1];
  if (denied) return [negated(readCoordinated(paraphrased(denied), scope), scope)];
  const clause = text.replace(
    /^((?:in|at|on|to|next|directly|somewhere|between) [^,]+) , (?!one )/,
    '$1 ',
  );
  if (!last) return readCoordinated(clause, scope);

  const [first] = wordsIn(clause);
  if (/^(s?he|his|her)$/.test(first)) {
    const people = last.mentions.filter(
      (mention, at) =>
        at === 0 ||
        (last.kind !== 'same' && last.kind !== 'neither') ||
        (last.not && scope.sentence.mentions[mention].edge),
    );
    if (people.length > 1 || !isNamedFirst(last))
      throw unclear(`It is not clear who "${first}" is.`, 'pronoun', scope);
    return readCoordinated(
      clause.replace(/^h(is|er)\b/, "he 's").replace(/^s?he/, `@${last.mentions[0]}`),
      scope,
    );
  }
  if (isNewSentence) return readCoordinated(clause, scope);
  if (TOUCHING.test(clause) && !last.not && /^(before|after)$/.test(last.kind)) {
    return [{ kind: 'next-to', by: last.by, mentions: last.mentions, not: first === 'not' }];
  }

  const hasSubject =
    /^(@|n?either |both |there |of |some(one|body)|whoever )/.test(clause) ||
    ARTICLE.test(first) ||
    PERSON.test(first) ||
    scope.sentence.capitals.has(first);
  if (hasSubject && !isNounPhrase(clause)) return readCoordinated(clause, scope);
  const isFronted = PREPOSITION.test(first) || /^(next|directly|somewhere|between)$/.test(first);
  if (isFronted && !/\bbetween\b/.test(clause) && mentionsIn(clause).length > 1)
    return readCoordinated(clause, scope);
  if (
    /^(pairs|all-different)$/.test(last.kind) ||
    !isNamedFirst(last) ||
    (last.not && (hasSubject || isFronted))
  ) {
    throw unclear('It is not clear what the second part of this sentence is about.', 'link', scope);
  }
  const rest = /^not (.+)$/.exec(clause)?.[1];
  return rest && !/ n?or /.test(rest)
    ? [negated(continuation(rest, last, scope), scope)]
    : continuation(clause, last, scope);
}

/** The statement's first value is the subject of its clause, and not turned round from later on. */
function isNamedFirst({ mentions }: Statement): boolean {
  return mentions[0] === Math.min(...mentions);
}

/** "The Swede in the red house" has two values, and is still no clause. */
function hasVerb(text: string, statements: readonly Statement[]): boolean {
  return statements.some(({ kind }) => kind !== 'same') || !joinsIn(text).every(isAttached);
}

/** "After Ben but before Cleo" is one fact, and "is the oldest" names an end and not a value. */
function merged(statements: readonly Statement[], { sentence, setting }: Scope): Statement[] {
  const [a, b] = statements;
  const isPlain = ({ gap, not, isBareSide }: Statement): boolean => !gap && !not && !isBareSide;
  if (
    statements.length === 2 &&
    a.kind === 'after' &&
    b.kind === 'before' &&
    a.by === b.by &&
    a.mentions[0] === b.mentions[0] &&
    statements.every(isPlain)
  ) {
    return [{ kind: 'between-in-order', by: a.by, mentions: [...a.mentions, b.mentions[1]] }];
  }
  if (
    statements.length === 2 &&
    /^(before|after)$/.test(a.kind) &&
    b.kind === 'next-to' &&
    a.mentions === b.mentions
  ) {
    const side = { ...a, isBareSide: false };
    return b.not || a.gap
      ? [side, b]
      : [{ ...side, kind: a.kind === 'before' ? 'just-before' : 'just-after' }];
  }
  return statements.map((statement) => {
    const end = statement.mentions.findLast((mention) => sentence.mentions[mention].edge);
    const { edge, options } = sentence.mentions[end ?? 0];
    if (statement.kind !== 'same' || statement.mentions.length < 2 || !edge || end === undefined)
      return statement;
    const mentions = statement.mentions.filter((mention) => mention !== end);
    return { kind: edge, mentions, by: Math.floor(options[0] / setting.size), not: statement.not };
  });
}
