import type { FactKind, NumberedFact } from '../../core/zebra/puzzle.js';
import type { Comparisons } from '../topics/topic.js';
import type { Relation, RingRelation } from './expression-words.js';
import type { ClueWords, Scale } from './language.js';
import { fill, inSentence, withValue, type Template } from './template.js';
import type { Voice } from './voice.js';

const SUBJECT = '{a} ';

export type OrderFact<Kind = Relation | RingRelation> = NumberedFact & {
  readonly kind: Extract<Kind, FactKind>;
};

/** A comparison along a row, with an exact gap or none. */
export function rowClause(voice: Voice, fact: OrderFact<Relation>, turn: number): string {
  const { clues, grammar, houses, ranking, street } = voice.language;
  const by = fact.by ?? 0;
  const amounts = voice.setting.categories[by].amounts ?? [];
  const step = evenStep(amounts);
  const compare = voice.phrasesOf(by)?.compare;
  // A gap is a difference of amounts, and counts houses only where their numbers go up by one.
  const onStreet =
    voice.isStreet(by) && (fact.gap === undefined || (step === 1 && fact.gap % 1 === 0));
  const scale = onStreet ? street : { ...ranking, ...(compare && ownScale(compare, clues, step)) };
  const relation = relationOf(fact, onStreet);
  const variants = [scale[relation]].flat();
  const template = variants[turn % variants.length];

  const places = fact.values.map((value) => (onStreet ? voice.house(value) : undefined));
  const allPlaces = places.every(Boolean);
  const [a, b, c] = fact.values.map(
    (value, i) => (i > 0 || allPlaces ? places[i] : undefined) ?? voice.who(value),
  );
  const gap = fact.gap ?? step ?? 0;
  const slots = {
    a,
    b,
    c,
    lives: allPlaces || voice.isPlain ? houses.stands : houses.lives,
    gap: counted(compare?.unit, gap, numeral(gap, grammar.decimalMark)),
    between: counted(houses.unit, gap - 1, grammar.numbers[gap - 1] ?? String(gap - 1)),
    thereIs: counted(houses.thereIs, gap - 1, ''),
    example: compare ? '' : exampleOf(voice, by, gap),
    ...orderSlots(voice, by, compare !== undefined),
  };
  if (!fact.not || relation === 'not-at-end') return fill(template, slots);
  // With a gap or a third value, a "not" at the verb would leave one to guess how far it reaches.
  return negated(voice, template, slots, template !== compare?.apart && !c && !fact.gap);
}

/** A template that starts with its subject can be negated `atVerb`. Otherwise the whole clause is. */
export function negated(
  voice: Voice,
  template: Template,
  slots: Record<string, string>,
  atVerb: boolean,
): string {
  const { clues, grammar } = voice.language;
  return atVerb && template.startsWith(SUBJECT)
    ? `${slots.a} ${grammar.negated(fill(template.slice(SUBJECT.length), slots))}`
    : withValue(clues.untrue, fill(template, slots));
}

function relationOf({ kind, gap, not }: OrderFact<Relation>, onStreet: boolean): Relation {
  const areNeighbours = onStreet && gap === 1;
  if ((kind === 'before' || kind === 'after') && gap) {
    return areNeighbours ? `just-${kind}` : `${kind}-by`;
  }
  if (kind === 'apart' && areNeighbours) return 'next-to';
  return kind === 'at-end' && not ? 'not-at-end' : kind;
}

/** The relations that a topic's own phrases can say. With even steps, a neighbour is one step away. */
function ownScale(compare: Comparisons, words: ClueWords, step?: number): Partial<Scale> {
  const { less, more, lessBy, moreBy, least, most, between, apart } = compare;
  const lessThanThird = fill(less, { b: '{c}' });
  const phrases = {
    before: less,
    after: more,
    'before-by': lessBy,
    'after-by': moreBy,
    'just-before': step && lessBy,
    'just-after': step && moreBy,
    first: least,
    last: most,
    'at-end': sharingVerb(words.eitherEnd, least, most),
    'not-at-end': sharingVerb(words.neitherEnd, least, most),
    between,
    'between-in-order':
      sharingVerb(words.inOrder, more, lessThanThird) ??
      fill(words.inOrder, { verb: '', one: more, other: lessThanThird }).trim(),
  };
  const known = Object.entries(phrases).filter(([, phrase]) => phrase);
  return {
    ...Object.fromEntries(known.map(([relation, phrase]) => [relation, SUBJECT + phrase])),
    ...(apart && { apart }),
    ...(apart && step && { 'next-to': apart }),
  };
}

/** "is the youngest" and "is the oldest" in one phrase, if they start with the same verb. */
function sharingVerb(template: Template, first: Template, second: Template): Template | undefined {
  const [verb] = first.split(' ');
  if (!second.startsWith(`${verb} `)) return undefined;
  const [one, other] = [first, second].map((phrase) => phrase.slice(verb.length + 1));
  return fill(template, { verb, one, other });
}

/** Names the order. Without a topic's phrases, only its two ends can tell which way it runs. */
function orderSlots(voice: Voice, by: number, isKnown: boolean): Record<string, string> {
  const { name, values, amounts = [] } = voice.setting.categories[by];
  const { order, orderWithEnds } = voice.language.clues;
  const [first, last] = [Math.min, Math.max].map((end) => values[amounts.indexOf(end(...amounts))]);
  const category = inSentence(name, voice.language.grammar);
  return { category, order: fill(isKnown ? order : orderWithEnds, { category, first, last }) };
}

/** "120" says little of clock times or months, so two values that are so far apart show it. */
export function exampleOf(voice: Voice, by: number, gap: number): string {
  const { values, amounts = [] } = voice.setting.categories[by];
  const showsAmounts = values.every(
    (value, i) => Number(value.replace(/[^\d.]/g, '')) === amounts[i],
  );
  const start = amounts.findIndex((amount) => amounts.includes(amount + gap));
  if (showsAmounts || start < 0) return '';
  const last = values[amounts.indexOf(amounts[start] + gap)];
  return fill(voice.language.clues.example, { first: values[start], last });
}

export function evenStep(amounts: readonly number[]): number | undefined {
  const step = amounts[1] - amounts[0];
  const isEven = amounts.every((amount, i) => amount === amounts[0] + i * step);
  return isEven ? Math.abs(step) : undefined;
}

export function counted(
  unit: readonly Template[] | undefined,
  count: number,
  number: string,
): string {
  return unit ? withValue(unit[count === 1 ? 0 : 1], number) : number;
}

/** Rounded, because a difference of decimal amounts is seldom exact. */
export function numeral(amount: number, decimalMark: string): string {
  return String(Number(amount.toPrecision(12))).replace('.', decimalMark);
}
