import { AUXILIARY, isContent, mayBeVerb, PLACE, RELATIVE } from '../text/english.js';
import { MENTION, mentionsIn, wordsIn } from '../values/sentence.js';
import { checkSameOwner, isAttached, joinsIn, onlyMention, ownerIn } from './noun-phrases.js';
import { checkPlain } from './plain-words.js';
import { missingValue, unclear, unknownName } from './refusals.js';
import { relationIn, type Relation } from './relations.js';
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
    return links;
  }
  const [subject, predicate] = [
    clause.slice(0, negation.index),
    clause.slice(negation.index + negation[0].length),
  ];
  checkPlain(`${subject} ${predicate}`, scope);
  const { owner, links } = negatedSubject(subject, scope);
  const other = onlyMention(predicate, scope);
  checkSameOwner(clause, links.length, scope);
  return [...links, { kind: 'same', mentions: [owner, other], not: true }];
}

/** A "not" is only read where it denies the main verb, and not inside "the one who does not…". */
function negatedSubject(subject: string, scope: Scope): ReturnType<typeof ownerIn> {
  const lastWords = wordsIn(subject.split(MENTION).pop() ?? '');
  if (
    mentionsIn(subject).length === 0 &&
    !lastWords.some((word) => RELATIVE.test(word) || /^(it|some\w+)$/.test(word))
  )
    throw missingValue(subject, scope);
  if (mentionsIn(subject).length === 0 || lastWords.some((word) => RELATIVE.test(word))) {
    throw unclear('"not" can only be read with the main verb of a clue.', 'negative', scope);
  }
  return ownerIn(subject, scope, 'subject');
}

function ordering({ head, objects, isTight, ...fact }: Relation, scope: Scope): Statement[] {
  const [subject, denied, ...more] = head.split(/\bnot\b/);
  const not = denied !== undefined;
  // "Does not like living next to Ben" says that she does live there.
  const isPlainDenial =
    !not ||
    (more.length === 0 &&
      !isTight &&
      !denied.includes('@') &&
      wordsIn(denied).filter((word) => isContent(word) && !PLACE.test(word)).length <= 1);
  if (!isPlainDenial) throw unclear('It is not clear what "not" denies here.', 'position', scope);
  if (not) checkPlain(denied, scope);

  const isInverted =
    !not &&
    objects.length > 0 &&
    mentionsIn(head).length === 0 &&
    mentionsIn(objects[objects.length - 1]).length === 2;
  const { owner, links, phrases } = isInverted
    ? inverted(head, objects, scope)
    : {
        ...(not ? negatedSubject(subject, scope) : ownerIn(subject, scope, 'clause')),
        phrases: objects,
      };
  // In "the oldest after Ben", the superlative is not meant by itself.
  const describesSuperlative =
    links.length > 0 &&
    !scope.sentence.mentions[links[links.length - 1].mentions[1]].phrase &&
    !wordsIn(subject.split(MENTION).pop() ?? '').some(mayBeVerb);
  if (describesSuperlative) throw unclear('This makes two comparisons at once.', 'link', scope);
  const others = phrases.map((phrase) => {
    const [first] = wordsIn(phrase);
    const stranger =
      isContent(first) &&
      !wordsIn(phrase)[1]?.startsWith('@') &&
      scope.sentence.capitals.get(first);
    if (stranger && !/^(mrs?|ms|dr)$/.test(first)) throw unknownName(first, scope);
    return ownerIn(phrase, scope, 'object');
  });
  if (not && others.some((other) => other.links.length > 0))
    throw unclear('It is not clear what "not" denies here.', 'link', scope);

  const mentions = [owner, ...others.map((other) => other.owner)];
  const neighbours = isTight
    ? others.map((other): Statement => ({
        kind: 'next-to',
        by: fact.by,
        mentions: [owner, other.owner],
      }))
    : [];
  return [
    ...links,
    ...others.flatMap((other) => other.links),
    ...neighbours,
    { ...fact, mentions, not },
  ];
}

/** "Left of Ben lives Ada", or "The one next to Ben owns the cat": the subject's value comes last. */
function inverted(
  head: string,
  objects: readonly string[],
  scope: Scope,
): { owner: number; links: Statement[]; phrases: string[] } {
  const last = objects[objects.length - 1].replace(' , ', ' ');
  const [join] = joinsIn(last);
  const [object, owner] = mentionsIn(last);
  checkPlain(`${head} | ${last}`.replace('| ', ''), scope);
  const hasOwnVerb =
    wordsIn(head).some((word) => AUXILIARY.test(word)) &&
    !wordsIn(head).some((word) => RELATIVE.test(word));
  const hasOwnSubject =
    wordsIn(head).length > 0 && !/^(the|an?|some\w+|whoever|in|one)\b/.test(head);
  if (isAttached(join) || hasOwnVerb || hasOwnSubject) throw missingValue(head, scope);
  return { owner, links: [], phrases: [...objects.slice(0, -1), `@${object}`] };
}
