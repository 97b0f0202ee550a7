import type { FactKind } from '../../puzzle.js';
import { unitNamed } from '../lists/measures.js';
import { COPULA, either, isContent, PLACE, PLACES } from '../text/english.js';
import { names, pointsAt } from '../values/cues.js';
import { listOf, MENTION, mentionAt, mentionsIn, wordsIn } from '../values/sentence.js';
import { axisFor, type Evidence, type Gap } from './axis.js';
import { checkPlain } from './plain-words.js';
import { unreadWord } from './refusals.js';
import { AMOUNTS, senseOfDegree, type Sense } from './senses.js';
import { listsOf, type Scope } from './statement.js';

/** Words of order, and the parts of the clause on either side of them. */
export interface Relation {
  readonly kind: FactKind;
  readonly by: number;
  readonly gap?: number;
  readonly isBareSide?: boolean;
  /** "Directly between": next to both as well. */
  readonly isTight?: boolean;
  readonly head: string;
  /** A noun phrase for each further value. With no value in `head`, the subject follows the last. */
  readonly objects: readonly string[];
}

const DIRECTLY = either('directly immediately just exactly');
const SOMEWHERE = either(
  'somewhere sometime somewhat some.amount anywhere much far slightly a.lot a.little a.bit well',
);
const MANNER = new RegExp(`(?:^| )(?:(${DIRECTLY})|${SOMEWHERE})$`);
const GAP =
  /(?:^| )(?:exactly |precisely |just |only )?(@?\d+|(?<!the )one|an?(?= \w)|the(?= (?:day|week|month|year|hour|floor)$))((?: (?!(?:one|an?|the)\b)[a-z]+){0,3})$/;

const AT_END = new RegExp(
  `\\b(?:(?:at|on|in) )?(?:(?:one|either) of the (?:two )?(?:ends|end ${either(PLACES)})|(?:one|an|either|the|(neither)) (?:far )?ends?(?: ${either(PLACES)})?)(?: or the other)?(?: of the (?:street|row|road|line))?(?: or the other)?\\b`,
);
const BETWEEN =
  /\b(?:in )?between (.+?)( on the left)? and (.+?)( on the right|(?: ,)? in that order)?(?:(?: ,)? (?:in (?:either|any|some) order|either way round))?$/;
const SIDE =
  /\b(?:(?:to|on|at) the )?(?:(f[au]rther) (?:to the )?)?(left|right)(?: hand)?(?: side)? (?:of|from|than)\b/;
const NEXT_TO =
  /\b(?:next (?:door )?to|beside|alongside|adjacent to|neighbor (?:of|to)|neighbors(?: with)?|ha(?:s|ve) a neighbor(?= who| with)|borders|adjoins)\b/;
const APART = /\b(?:(?:away|apart|down|along|intervening) )?from\b/g;
const COMPARISON =
  /\b(?:(more|less|worse|[a-z]+er)(?: up| down)?((?: [a-z]+){0,4}?) than|(before|after|ahead|behind|above|below|beneath)(?: of)?)\b/g;

const STREET: Sense = { usual: 'street' };

/** Finds the words of order in a clause, if it has any. */
export function relationIn(clause: string, scope: Scope): Relation | undefined {
  return (
    between(clause, scope) ??
    side(clause, scope) ??
    comparison(clause, scope) ??
    nextTo(clause, scope) ??
    apart(clause, scope) ??
    atEnd(clause, scope)
  );
}

function between(clause: string, scope: Scope): Relation | undefined {
  const match = BETWEEN.exec(clause);
  if (!match) return undefined;
  const [, first, onTheLeft, second, inOrder] = match;
  const { head, isDirect } = leadUp(clause.slice(0, match.index), scope);
  const bound =
    boundIn(first, scope) === boundIn(second, scope) ? boundIn(first, scope) : undefined;
  const evidence = { word: 'between', nouns: [], verbs: verbsIn(head, scope), bound };
  const sense =
    scope.setting.hasStreet && bound === undefined
      ? { usual: 'street', ifNamed: `moment rank floor ${AMOUNTS}`, isVague: true }
      : { usual: `moment rank floor elapsed ${AMOUNTS}`, otherwise: 'street' };
  const { by } = axisFor(sense, evidence, scope);
  return {
    kind: inOrder || onTheLeft ? 'between-in-order' : 'between',
    by,
    isTight: isDirect,
    head,
    objects: [first, second],
  };
}

function side(clause: string, scope: Scope): Relation | undefined {
  const match = SIDE.exec(clause);
  if (!match) return undefined;
  const [before, tail] = around(clause, match);
  const { head, gap, isDirect, isBare } = leadUp(before, scope, tail);
  const axis = axisFor(STREET, { word: match[2], nouns: [], verbs: [], gap }, scope);
  const kind = directed(match[2] === 'right', isDirect && !gap);
  return {
    kind,
    by: axis.by,
    gap: axis.gap,
    isBareSide: isBare && !gap && !match[1],
    head,
    objects: [tail],
  };
}

function comparison(clause: string, scope: Scope): Relation | undefined {
  const pattern = new RegExp(COMPARISON);
  for (let match; (match = pattern.exec(clause)); pattern.lastIndex = match.index + 1) {
    const [, degree, middle = '', preposition] = match;
    const inner = wordsIn(middle);
    const word = degree ?? preposition;
    const { sense, takesNext } = senseOfDegree(word, inner[0]);
    // In "the owner paid more than", "owner" only looks like a comparative.
    if (!sense) continue;
    const nouns = inner.slice(takesNext ? 1 : 0);
    checkPlain(nouns.join(' '), scope);
    const [before, tail] = withMarginFirst(around(clause, match), scope);
    const { head, gap, isDirect } = leadUp(before, scope, tail);
    if (isDirect && !gap && !preposition) throw unreadWord(`directly ${word}`, 'comparison', scope);
    const label = /\b(?:in|by) ([a-z ]+)$/.exec(tail)?.[1].split(' ') ?? [];
    const evidence: Evidence = {
      word,
      nouns: [
        ...(gap?.units ?? []),
        ...nouns,
        ...label.filter((each) =>
          scope.setting.lists.some((list) => list.scale && names(each, list)),
        ),
      ],
      verbs: verbsIn(head, scope),
      gap: gap && { ...gap, units: gap.units.length > 0 ? gap.units : nouns.slice(0, 1) },
      bound: boundIn(tail, scope),
    };
    const axis = axisFor(sense, evidence, scope);
    return {
      kind: directed(axis.isRising, isDirect && !gap),
      by: axis.by,
      gap: axis.gap,
      head,
      objects: [tail],
    };
  }
  return undefined;
}

function nextTo(clause: string, scope: Scope): Relation | undefined {
  const match = NEXT_TO.exec(clause);
  if (!match) return undefined;
  const [before, tail] = around(clause, match);
  const { head } = leadUp(before, scope);
  return { kind: 'next-to', by: rowFor('next to', scope), head, objects: [tail] };
}

function apart(clause: string, scope: Scope): Relation | undefined {
  for (const match of clause.matchAll(APART)) {
    const [before, tail] = around(clause, match);
    const isCounted = match[0].startsWith('intervening');
    const { head, gap } = leadUp(isCounted ? `${before} intervening` : before, scope, tail);
    // "Bought 2 tickets from Ben" is no distance.
    if (!gap || (match[0] === 'from' && !PLACE.test(gap.units[0]))) continue;
    const sense = { usual: `moment rank floor elapsed ${AMOUNTS}`, otherwise: 'street' };
    const isRow = gap.units.some((unit) => PLACE.test(unit));
    const evidence = { word: 'apart', nouns: gap.units, verbs: verbsIn(head, scope), gap };
    const axis = axisFor(isRow ? rowSense(scope) : sense, evidence, scope);
    return { kind: 'apart', by: axis.by, gap: axis.gap, head, objects: [tail] };
  }
  return undefined;
}

function atEnd(clause: string, scope: Scope): Relation | undefined {
  const match = AT_END.exec(clause);
  if (!match) return undefined;
  const [before, after] = around(clause, match);
  const head = `${before}${match[1] ? ' not' : ''} ${after}`.trim();
  return { kind: 'at-end', by: rowFor('end', scope), head, objects: [] };
}

function around(clause: string, { 0: found, index = 0 }: RegExpMatchArray): [string, string] {
  return [clause.slice(0, index).trim(), clause.slice(index + found.length).trim()];
}

/** "Older than Ben by 2 years" is "2 years older than Ben". */
function withMarginFirst([head, tail]: [string, string], { sentence }: Scope): [string, string] {
  const [, object, margin, number] =
    /^(.*@.*) by (?:exactly )?((@\d+|one|an?)(?: [a-z]+)?)$/.exec(tail) ?? [];
  const isMargin =
    margin && (!number.startsWith('@') || mentionAt(sentence, number)?.quantity?.kind === 'number');
  return isMargin ? [`${head} ${margin}`, object] : [head, tail];
}

function directed(isRising: boolean, isDirect: boolean): FactKind {
  if (isDirect) return isRising ? 'just-after' : 'just-before';
  return isRising ? 'after' : 'before';
}

/** Without houses, people can still be next to each other in a ranking or on floors. */
function rowSense({ setting, sentence }: Scope): Sense {
  return setting.hasStreet && sentence.by === undefined
    ? STREET
    : { usual: 'rank floor', otherwise: 'street', ifNamed: 'moment' };
}

function rowFor(word: string, scope: Scope): number {
  return axisFor(rowSense(scope), { word, nouns: [], verbs: [] }, scope).by;
}

/** Takes "directly", "somewhat" or "exactly 2 years" off the end of what precedes a relation. */
function leadUp(
  text: string,
  scope: Scope,
  tail?: string,
): { head: string; gap?: Gap; isDirect: boolean; isBare: boolean } {
  const manner = MANNER.exec(text.trim());
  const lead = text.trim().slice(0, manner?.index);
  const plain = { head: lead, isDirect: !!manner?.[1], isBare: !manner };
  const match = tail === undefined ? null : GAP.exec(lead);
  if (!match || (manner && !manner[1] && match[1].startsWith('@'))) return plain;

  const head = lead.slice(0, match.index);
  const mention = mentionAt(scope.sentence, match[1]);
  const { kind, amount, bare } = mention
    ? (mention.quantity ?? {})
    : { kind: 'number', amount: Number(match[1]) || 1, bare: undefined };
  const words = wordsIn(match[2]);
  const isCounted = words.at(-1) === 'intervening';
  const units = isCounted ? ['places'] : words;
  const isUnit = (word: string): boolean =>
    !!unitNamed(word) ||
    PLACE.test(word) ||
    scope.setting.lists.some(
      (list) => list.scale && (names(word, list) || /^(points?|degrees?)$/.test(word)),
    );
  const hasSubject = mentionsIn(head).length > 0 || mentionsIn(tail ?? '').length > 1;
  // In "Ada, who is 30, pays more", 30 is no difference, and "pays" no unit.
  const isValue =
    !!mention?.options.length &&
    (/\b(who|that|aged|in|at|of)\b[^@]*$/.test(head) || units.length > 1) &&
    units.length > 0;
  const isGap =
    kind === 'number' &&
    hasSubject &&
    units.every(isContent) &&
    (units.some(isUnit) || (!/^(an?|the)$/.test(match[1]) && !isValue && units.length < 2)) &&
    !units.some((word) => word === 'old');
  if (!isGap || amount === undefined) return plain;
  checkPlain(units.join(' '), scope);
  return {
    head,
    gap: { amount: amount + (isCounted ? 1 : 0), bare: isCounted ? undefined : bare, units },
    isDirect: false,
    isBare: false,
  };
}

/** The words between the subject and the relation, but for those that describe the subject. */
function verbsIn(head: string, scope: Scope): string[] {
  const parts = head.split(MENTION);
  const subject = mentionsIn(head).at(-1);
  const own = subject === undefined ? [] : listsOf(scope, subject);
  const words = wordsIn(parts[parts.length - 1]);
  const firstFree = words.findIndex(
    (word, at) =>
      !own.some(
        (list) =>
          names(word, list) ||
          (at < words.length - 1 && (!!unitNamed(word) || word === 'old') && pointsAt(word, list)),
      ),
  );
  const rest = firstFree < 0 ? [] : words.slice(firstFree);
  const isLabel = (word: string): boolean =>
    word === 'number' ||
    scope.setting.lists.some((list) => list.scale && !own.includes(list) && names(word, list));
  // Before "is" stands a noun, which only counts as in "Ada's score is" and "the price of tea is".
  const copula = rest.findLastIndex((word) => COPULA.test(word));
  const nouns = [
    ...(rest[0] === "'s" ? rest.slice(0, copula + 1) : []),
    ...(/^the (\w+) of /.exec(head)?.slice(1) ?? []),
  ].filter(isLabel);
  const verbs = rest
    .slice(copula + 1)
    .filter(isContent)
    .slice(-2);
  return verbs.length > 0 ? verbs : nouns;
}

/** The list of an amount that stands by itself, as in "older than 30" or "before March". */
function boundIn(text: string, scope: Scope): number | undefined {
  const [mark, ...rest] = wordsIn(text);
  const mention = mentionAt(scope.sentence, mark);
  const isBare =
    mention?.quantity &&
    mention.options.length === 1 &&
    rest.every((word) => unitNamed(word) || word === 'old');
  return isBare ? listOf(scope.setting, mention.options[0]) : undefined;
}
