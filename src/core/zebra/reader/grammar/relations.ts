import type { FactKind } from '../../puzzle.js';
import { unitNamed } from '../lists/measures.js';
import { either, PLACE, PLACES } from '../text/english.js';
import { names } from '../values/surroundings.js';
import { listOf, mentionAt, wordsIn } from '../values/sentence.js';
import { axisFor, type Axis } from './axis.js';
import { leadUpIn, mannerIn, verbsIn, type LeadUp } from './lead-up.js';
import { checkPlain } from './plain-words.js';
import { unreadWord } from './refusals.js';
import { OF_THE_ROW } from './row-places.js';
import { AMOUNTS, senseOfDegree, type Sense } from './senses.js';
import type { Scope } from './statement.js';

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

const BETWEEN = new RegExp(
  '\\b(?:in )?between (.+?)( on the left)? and (.+?)( on the right|(?: ,)? in that order)?' +
    '(?:(?: ,)? (?:in (?:either|any|some) order|either way round))?$',
);
const SIDE =
  /\b(?:(?:to|on|at) the )?(?:(f[au]rther) (?:to the )?)?(left|right)(?: hand)?(?: side)? (?:of|than|(?<=the \w+ )from)\b/;
const COMPARISON =
  /\b(?:(more|less|worse|f[au]rther (?:up|down)(?= than)|[a-z]+er)(?: up| down| away| out)?((?: [a-z]+){0,4}?) than|(before|after|ahead|behind|above|below|beneath|beats?|outrank(?:s|ed)|(?:pre|post)date[sd]|beaten(?= by))(?: of| by)?)\b/g;
const NEXT_TO =
  /\b(?:next (?:door )?to|beside|alongside|adjacent to|neighbor (?:of|to)|neighbors(?: with)?|ha(?:s|ve) a neighbor(?= who| with)|borders|adjoins)\b/;
const APART = /\b(?:(?:away|apart|down|along|intervening) )?from\b/g;
const AT_END = new RegExp(
  `\\b(?:(?:at|on|in) )?(?:(?:one|either) of the(?: @\\d+)?|one|an|either|the|(neither)) (?:far )?ends?(?: ${either(PLACES)})?` +
    `(?: or the other)?${OF_THE_ROW}(?: or the other)?\\b(?! of)`,
);

const IN_THE_STREET: Sense = { usual: 'street' };
const IN_ANY_ORDER: Sense = { usual: `moment rank floor elapsed ${AMOUNTS}`, otherwise: 'street' };
const STREET_UNLESS_NAMED: Sense = { usual: 'street', ifNamed: IN_ANY_ORDER.usual, isVague: true };
/** Without houses, people can still be next to each other in a ranking or on floors. */
const IN_A_RANKING: Sense = { usual: 'rank floor', otherwise: 'street', fitsAnyOrder: true };

/** Finds the words of order in a clause, if it has any. */
export function relationIn(clause: string, scope: Scope): Relation | undefined {
  for (const frame of [between, side, comparison, nextTo, apart, atEnd]) {
    const relation = frame(clause, scope);
    if (relation) return relation;
  }
  return undefined;
}

function between(clause: string, scope: Scope): Relation | undefined {
  const match = BETWEEN.exec(clause);
  if (!match) return undefined;
  const [, first, onTheLeft, second, inOrder] = match;
  const { head, manner } = mannerIn(around(clause, match)[0]);
  const [bound, other] = [boundIn(first, scope), boundIn(second, scope)];
  const evidence = {
    word: 'between',
    nouns: [],
    verbs: verbsIn(head, scope),
    bound: bound === other ? bound : undefined,
  };
  const { by } = axisFor(
    scope.setting.hasStreet ? STREET_UNLESS_NAMED : IN_ANY_ORDER,
    evidence,
    scope,
  );
  const kind = inOrder || onTheLeft ? 'between-in-order' : 'between';
  return { kind, by, isTight: manner === 'directly', head, objects: [first, second] };
}

function side(clause: string, scope: Scope): Relation | undefined {
  const match = SIDE.exec(clause);
  if (!match) return undefined;
  const [, further, word] = match;
  const [before, tail] = around(clause, match);
  const lead = leadUpIn(before, tail, scope);
  const axis = axisFor(IN_THE_STREET, { word, nouns: [], verbs: [], gap: lead.gap }, scope);
  const isBareSide = !lead.manner && !lead.gap && !further;
  return { ...directed(lead, { ...axis, isRising: word === 'right' }, tail), isBareSide };
}

function comparison(clause: string, scope: Scope): Relation | undefined {
  const pattern = new RegExp(COMPARISON);
  for (let match; (match = pattern.exec(clause)); pattern.lastIndex = match.index + 1) {
    const [, degree, middle = '', word = degree] = match;
    const inner = wordsIn(middle.replace(/ per \w+/, ''));
    const { sense, takesNext } = senseOfDegree(word, inner[0]);
    // In "the owner paid more than", "owner" only looks like a comparative.
    if (!sense) continue;
    const nouns = inner.slice(takesNext ? 1 : 0);
    checkPlain(nouns.join(' '), scope);

    const [before, tail] = withMarginFirst(around(clause, match), scope);
    const lead = leadUpIn(before, tail, scope);
    if (lead.manner === 'directly' && degree) throw unreadWord(word, 'comparison', scope);
    const units = lead.gap?.units ?? [];
    const evidence = {
      word,
      nouns: [...units, ...nouns, ...closingLabel(tail, scope)],
      verbs: verbsIn(lead.head, scope),
      gap: lead.gap && { ...lead.gap, units: units.length > 0 ? units : nouns.slice(0, 1) },
      bound: boundIn(tail, scope),
    };
    return directed(lead, axisFor(sense, evidence, scope), tail);
  }
  return undefined;
}

function nextTo(clause: string, scope: Scope): Relation | undefined {
  const match = NEXT_TO.exec(clause);
  if (!match) return undefined;
  const [before, tail] = around(clause, match);
  return {
    kind: 'next-to',
    by: rowFor('next to', scope),
    head: mannerIn(before).head,
    objects: [tail],
  };
}

function apart(clause: string, scope: Scope): Relation | undefined {
  for (const match of clause.matchAll(APART)) {
    const [before, tail] = around(clause, match);
    const { head, gap } = leadUpIn(
      match[0].startsWith('intervening') ? `${before} intervening` : before,
      tail,
      scope,
    );
    const isRow = gap?.units.some((unit) => PLACE.test(unit));
    // "Bought 2 tickets from Ben" is no distance.
    if (!gap || (match[0] === 'from' && !isRow)) continue;
    const evidence = { word: 'apart', nouns: gap.units, verbs: verbsIn(head, scope), gap };
    const axis = axisFor(isRow ? rowSense(scope) : IN_ANY_ORDER, evidence, scope);
    return { kind: 'apart', by: axis.by, gap: axis.gap, head, objects: [tail] };
  }
  return undefined;
}

function atEnd(clause: string, scope: Scope): Relation | undefined {
  const match = AT_END.exec(clause);
  if (!match) return undefined;
  const head = around(clause, match)
    .join(match[1] ? ' not ' : ' ')
    .trim();
  return { kind: 'at-end', by: rowFor('end', scope), head, objects: [] };
}

function around(clause: string, { 0: found, index = 0 }: RegExpMatchArray): [string, string] {
  return [clause.slice(0, index).trim(), clause.slice(index + found.length).trim()];
}

function directed({ head, manner }: LeadUp, { by, isRising, gap }: Axis, tail: string): Relation {
  const kind = isRising ? 'after' : 'before';
  return { kind: manner === 'directly' ? `just-${kind}` : kind, by, gap, head, objects: [tail] };
}

function rowSense({ setting, sentence }: Scope): Sense {
  return setting.hasStreet && sentence.by === undefined ? IN_THE_STREET : IN_A_RANKING;
}

function rowFor(word: string, scope: Scope): number {
  return axisFor(rowSense(scope), { word, nouns: [], verbs: [] }, scope).by;
}

/** "Older than Ben by 2 years" is "2 years older than Ben". */
function withMarginFirst([head, tail]: [string, string], { sentence }: Scope): [string, string] {
  const [, object, margin, count] =
    /^(.*@.*) by (?:exactly )?((@\d+|one|an?)(?: [a-z]+)?)$/.exec(tail) ?? [];
  const mention = mentionAt(sentence, count);
  return margin && (!mention || mention.quantity?.kind === 'number')
    ? [`${head} ${margin}`, object]
    : [head, tail];
}

/** The "height" of "is less than Ben in height". */
function closingLabel(tail: string, { setting }: Scope): string[] {
  const words = wordsIn(/\b(?:in|by) ([a-z ]+)$/.exec(tail)?.[1] ?? '');
  return words.filter((word) => setting.lists.some((list) => list.scale && names(word, list)));
}

/** The list of an amount that stands by itself, as in "older than 30" or "before March". */
function boundIn(text: string, { sentence, setting }: Scope): number | undefined {
  const [mark, ...rest] = wordsIn(text);
  const { quantity, options = [] } = mentionAt(sentence, mark) ?? {};
  const isBare =
    quantity && options.length === 1 && rest.every((word) => unitNamed(word) || word === 'old');
  return isBare ? listOf(setting, options[0]) : undefined;
}
