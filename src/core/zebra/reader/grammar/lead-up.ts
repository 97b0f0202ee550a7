import { unitNamed } from '../lists/measures.js';
import { anyOf, COPULA, either, isContent, PLACE } from '../text/english.js';
import { names, pointsAt } from '../values/surroundings.js';
import { MENTION, mentionAt, mentionsIn, wordsIn } from '../values/sentence.js';
import type { Gap } from './gap.js';
import { checkPlain } from './plain-words.js';
import { unreadWord } from './refusals.js';
import { listsOf, type Scope } from './statement.js';

/** What stands before a word of order. */
export interface LeadUp {
  /** The subject and its verb. */
  readonly head: string;
  readonly manner?: 'directly' | 'somewhere';
  readonly gap?: Gap;
}

const DIRECTLY = either('directly immediately just exactly');
const SOMEWHERE = either(
  'somewhere sometime somewhat some.amount anywhere much far slightly a.lot a.little a.bit well',
);
const MANNER = new RegExp(`(?:^| )(?:(${DIRECTLY})|${SOMEWHERE})$`);

const COUNT = '@?[\\d.]+|(?<!the )one|an?(?= \\w)|the(?= (?:day|week|month|year|hour|floor)$)';
const UNITS = '(?: (?!(?:one|an?|the)\\b)[a-z]+){0,3}';
const GAP = new RegExp(`(?:^| )(?:exactly |precisely |just |only )?(${COUNT})(${UNITS})$`);
/** Before a number, these make it a bound or a guess. */
const INEXACT =
  /\b(about|some|like|up to|m(ax|in)(imum)?( of| \.)?|(multiple|excess|region|order|ballpark) of)$/;
const FACTOR = anyOf('x fold ish');

/** Takes "directly" or "somewhat" off the end of a text. */
export function mannerIn(text: string): LeadUp {
  const match = MANNER.exec(text);
  return match
    ? { head: text.slice(0, match.index), manner: match[1] ? 'directly' : 'somewhere' }
    : { head: text };
}

/** Takes a manner, or a difference such as "exactly 2 years", off the end of a text. */
export function leadUpIn(text: string, tail: string, scope: Scope): LeadUp {
  const plain = mannerIn(text);
  const match = GAP.exec(plain.head);
  if (!match || plain.manner === 'somewhere') return plain;

  const head = plain.head.slice(0, match.index);
  const [count, units] = [match[1], wordsIn(match[2])];
  const mention = mentionAt(scope.sentence, count);
  const quantity = mention
    ? mention.quantity
    : { kind: 'number', amount: Number(count) || 1, bare: undefined };
  const hasSubject = mentionsIn(head).length > 0 || mentionsIn(tail).length > 1;
  if (
    quantity?.kind !== 'number' ||
    !hasSubject ||
    !units.every(isContent) ||
    units.includes('old')
  )
    return plain;

  const inexact =
    INEXACT.exec(head)?.[0] ??
    rangeStartIn(head, units, scope) ??
    units.find((unit) => FACTOR.test(unit));
  if (inexact) throw unreadWord(inexact, 'comparison', scope);

  // With two houses between them, their numbers differ by three.
  if (units.at(-1) === 'intervening')
    return { head, gap: { amount: quantity.amount + 1, units: ['places'] } };

  // In "the vet who is 30 pays more", 30 is no difference, and "pays" no unit.
  const mayBeValue = !!mention?.options.length && /\b(who|that|aged|in|at|of)\b[^@]*$/.test(head);
  const needsKnownUnit = /^(an?|the)$/.test(count) || units.length > (mayBeValue ? 0 : 1);
  if (needsKnownUnit && !units.some((word) => isUnit(word, scope))) return plain;
  // "A tenth of a mile" is not a mile.
  if (/^an?$/.test(count) && head.endsWith(' of')) throw unreadWord(`of ${count}`, 'number', scope);
  checkPlain(units.join(' '), scope);
  return { head, gap: { amount: quantity.amount, bare: quantity.bare, units } };
}

/** The words of a head that may tell what is compared. Those that describe the subject do not. */
export function verbsIn(head: string, scope: Scope): string[] {
  const subject = mentionsIn(head).at(-1);
  const own = subject === undefined ? [] : listsOf(scope, subject);
  const words = wordsIn(head.split(MENTION).pop() ?? '');
  const isOwnUnit = (word: string): boolean =>
    own.some(
      (list) =>
        names(word, list) ||
        (words.length > 1 && (!!unitNamed(word) || word === 'old') && pointsAt(word, list)),
    );
  while (words.length > 0 && isOwnUnit(words[words[0] === 'of' ? 1 : 0] ?? '')) words.shift();

  const afterCopula = words.slice(words.findLastIndex((word) => COPULA.test(word)) + 1);
  const verbs = afterCopula.filter(isContent).slice(-2);
  if (verbs.length > 0) return verbs;

  // Before "is" stands a noun, which only counts as in "Ada's score is" and "the price of tea is".
  const nouns = [
    ...(words[0] === "'s" ? words : []),
    /^the (\w+) of /.exec(head)?.[1] ?? '',
  ].filter(isContent);
  const others = scope.setting.lists.filter((list) => list.scale && !own.includes(list));
  return nouns.filter((word) => word === 'number' || others.some((list) => names(word, list)));
}

/** The 10 of "10 to 20 points more" and of "$10–$20 more". */
function rangeStartIn(
  head: string,
  [unit]: readonly string[],
  { sentence }: Scope,
): string | undefined {
  const [, mark] = new RegExp(`(@\\d+)(?: ${unit})?(?: to)?$`).exec(head) ?? [];
  const mention = mentionAt(sentence, mark);
  const isSubject = mentionsIn(head).length === 1;
  return mention?.quantity?.kind === 'number' && !isSubject ? mention.typed : undefined;
}

function isUnit(word: string, { setting }: Scope): boolean {
  const isCommon = !!unitNamed(word) || PLACE.test(word) || /^(points?|degrees?)$/.test(word);
  return isCommon || setting.lists.some((list) => list.scale && names(word, list));
}
