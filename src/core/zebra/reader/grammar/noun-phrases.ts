import {
  ARTICLE,
  isContent,
  mayBeVerb,
  PERSON,
  PREPOSITION,
  RELATIVE,
  TITLE,
} from '../text/english.js';
import { MENTION, mentionsIn, wordsIn, type Refusal } from '../values/sentence.js';
import { checkPlain } from './plain-words.js';
import { missingValue, unclear } from './refusals.js';
import { checkSameOwner } from './same-owner.js';
import type { Scope, Statement } from './statement.js';

/** The first value of a phrase, and the statements that tie its other values to that one. */
export interface Owned {
  readonly owner: number;
  readonly links: readonly Statement[];
}

/** At the end of a sentence, "with the cat" could belong to either side, so it takes a "who". */
const FIRMLY_ATTACHED = /^((\w+ )?(who|whose|that|which)( \S+){0,4}|'s)?$/;
/** Where two values of one owner may be joined without a verb: "the Swede in the red house". */
const ATTACHED =
  /^the$|^(\w+ )?('s|(\w+ing )?(in|with|from|at|of)|\w+ing|aged|named|called)( the| an?)?$/;

/** The one value in a noun phrase or a predicate. */
export function onlyMention(text: string, scope: Scope): number {
  const { owner, links } = ownerIn(text, scope, 'object');
  if (links.length > 0) throw tooManyValues(text, scope);
  return owner;
}

/**
 * Reads a stretch in which all values have one owner. A `clause` may hold one verb between its
 * values, a `subject` none, and an `object` only takes what cannot belong elsewhere.
 */
export function ownerIn(text: string, scope: Scope, role: 'clause' | 'subject' | 'object'): Owned {
  checkPlain(text, scope);
  const mentions = mentionsIn(text);
  const [owner, ...others] = mentions;
  if (owner === undefined) throw missingValue(text, scope);

  const verbs = joinsIn(text).filter(
    (join) => !(role === 'object' ? FIRMLY_ATTACHED.test(join) : isAttached(join)),
  );
  const spareVerbs = role === 'clause' ? 1 : 0;
  const hasSpareValues = others.length > spareVerbs;
  if (
    verbs.length > spareVerbs ||
    (hasSpareValues && mentions.some((mention) => scope.sentence.mentions[mention].isLoose))
  ) {
    throw tooManyValues(text, scope);
  }
  others.forEach((_, index) => checkSameOwner(text, index, scope));
  return { owner, links: others.map((other) => ({ kind: 'same', mentions: [owner, other] })) };
}

/** The words between each two values. */
export function joinsIn(text: string): string[] {
  return text
    .split(MENTION)
    .slice(1, -1)
    .map((join) => join.trim());
}

export function isAttached(join: string): boolean {
  return (ATTACHED.test(join) || FIRMLY_ATTACHED.test(join)) && !mayBeVerb(join.split(' ')[0]);
}

/** "The cat owner" or "the one who drinks tea": one value, and no verb of its own. */
export function isNounPhrase(text: string): boolean {
  const [before, after, ...rest] = text.split(MENTION).map(wordsIn);
  if (!after || rest.length > 0) return false;
  const opens =
    before.length === 0 ||
    [ARTICLE, PERSON, TITLE, /^(some(one|body)|whoever)$/].some((kind) => kind.test(before[0]));
  const isVerbBefore =
    before.some(mayBeVerb) && !before.some((word) => RELATIVE.test(word) || PREPOSITION.test(word));
  const isVerbAfter = after.some(
    (word) => mayBeVerb(word) && !/^(years|points|dollars)$/.test(word),
  );
  return opens && !isVerbBefore && !isVerbAfter && after.filter(isContent).length <= 2;
}

function tooManyValues(text: string, scope: Scope): Refusal {
  const values = mentionsIn(text).map((mention) => `"${scope.sentence.mentions[mention].typed}"`);
  return unclear(`It is not clear how ${values.join(', ')} belong together here.`, 'link', scope);
}
