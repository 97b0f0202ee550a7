import { AUXILIARY, isContent, mayBeVerb, PLACE, RELATIVE, TITLE } from '../text/english.js';
import { MENTION, mentionsIn, wordsIn } from '../values/sentence.js';
import { isAttached, joinsIn, onlyMention, ownerIn, type Owned } from './noun-phrases.js';
import { checkPlain } from './plain-words.js';
import { missingValue, unclear, unknownName } from './refusals.js';
import { relationIn, type Relation } from './relations.js';
import { checkSameOwner } from './same-owner.js';
import type { Scope, Statement } from './statement.js';

/**
 * Reads a clause with one subject and one predicate. Its main statement comes last, after any
 * that its noun phrases make on the way: "the Swede in the red house".
 */
export function readClause(clause: string, scope: Scope): Statement[] {
  const relation = relationIn(clause, scope);
  return relation ? ordering(relation, scope) : identity(clause, scope);
}

function identity(clause: string, scope: Scope): Statement[] {
  const negation = /\bnot\b|\bno(?= @)/.exec(clause);
  if (!negation) {
    const { links } = ownerIn(clause, scope, 'clause');
    if (links.length === 0) throw missingValue(clause, scope);
    return [...links];
  }
  const subject = clause.slice(0, negation.index);
  const predicate = clause.slice(negation.index + negation[0].length);
  checkPlain(`${subject} ${predicate}`, scope);
  const { owner, links } = negatedSubject(subject, scope);
  const other = onlyMention(predicate, scope);
  checkSameOwner(clause, links.length, scope);
  return [...links, { kind: 'same', mentions: [owner, other], not: true }];
}

function ordering({ head, objects, isTight, ...fact }: Relation, scope: Scope): Statement[] {
  const [subject, ...denied] = head.split(/\bnot\b/);
  const not = denied.length > 0;
  const isInverted = !not && !head.includes('@') && mentionsIn(objects.at(-1) ?? '').length === 2;
  const parties = isInverted
    ? inverted(head, objects, scope)
    : [
        not ? negatedSubject(subject, scope) : plainSubject(subject, scope),
        ...objects.map((text) => object(text, scope)),
      ];
  if (not) {
    checkPlain(denied[0], scope);
    // "Does not like living next to Ben" says that she does live there.
    const verbs = wordsIn(denied[0]).filter((word) => isContent(word) && !PLACE.test(word));
    const hasMoreToDeny =
      denied[0].includes('@') || isTight || parties.slice(1).some(({ links }) => links.length > 0);
    if (denied.length > 1 || verbs.length > 1 || hasMoreToDeny)
      throw unclear('It is not clear what "not" denies here.', 'position', scope);
  }

  const mentions = parties.map(({ owner }) => owner);
  const neighbours = (isTight ? mentions.slice(1) : []).map((other): Statement => ({
    kind: 'next-to',
    by: fact.by,
    mentions: [mentions[0], other],
  }));
  return [...parties.flatMap(({ links }) => links), ...neighbours, { ...fact, mentions, not }];
}

function plainSubject(text: string, scope: Scope): Owned {
  const owned = ownerIn(text, scope, 'clause');
  // In "Ada is the oldest after Ben", the superlative is not meant by itself.
  const isRanked = !scope.sentence.mentions[mentionsIn(text)[owned.links.length]].phrase;
  if (owned.links.length > 0 && isRanked && !lastWords(text).some(mayBeVerb)) {
    throw unclear('This makes two comparisons at once.', 'link', scope);
  }
  return owned;
}

/** A "not" is only read where it denies the main verb, and not inside "the one who does not…". */
function negatedSubject(text: string, scope: Scope): Owned {
  if (lastWords(text).some((word) => RELATIVE.test(word)) || /^((it|there) [^@]*)?$/.test(text)) {
    throw unclear('"not" can only be read with the main verb of a clue.', 'negative', scope);
  }
  return ownerIn(text, scope, 'subject');
}

function object(text: string, scope: Scope): Owned {
  const [first, second = ''] = wordsIn(text);
  const isStranger =
    scope.sentence.capitals.has(first) &&
    isContent(first) &&
    !TITLE.test(first) &&
    !second.startsWith('@');
  if (isStranger) throw unknownName(first, scope);
  return ownerIn(text, scope, 'object');
}

/** "Left of Ben lives Ada", "The one next to Ben owns the cat": the subject's value comes last. */
function inverted(head: string, objects: readonly string[], scope: Scope): Owned[] {
  const last = objects[objects.length - 1].replace(' , ', ' ');
  checkPlain(`${head} ${last}`, scope);
  const words = wordsIn(head);
  const hasOwnVerb =
    words.some((word) => AUXILIARY.test(word)) && !words.some((word) => RELATIVE.test(word));
  const hasOwnSubject = words.length > 0 && !/^(the|an?|some\w+|whoever|in|one)$/.test(words[0]);
  if (isAttached(joinsIn(last)[0]) || hasOwnVerb || hasOwnSubject) throw missingValue(head, scope);
  const [other, owner] = mentionsIn(last);
  return [
    { owner, links: [] },
    ...objects.slice(0, -1).map((text) => object(text, scope)),
    { owner: other, links: [] },
  ];
}

function lastWords(text: string): string[] {
  return wordsIn(text.split(MENTION).pop() ?? '');
}
