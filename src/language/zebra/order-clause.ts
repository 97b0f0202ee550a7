import { expressionsOf } from './expressions.js';
import { boundsPhrase } from './compound-clause.js';
import type { RingRelation } from './expression-words.js';
import {
  counted,
  evenStep,
  exampleOf,
  negated,
  numeral,
  rowClause,
  type OrderFact,
} from './row-clause.js';
import { fill, inSentence, withValue, type Template } from './template.js';
import type { Voice } from './voice.js';

/** The clause for a fact about an order: of houses, ages, prices or anything else. */
export function orderClause(voice: Voice, fact: OrderFact, turn: number): string {
  const { kind, by = 0, gap, minGap, maxGap } = fact;
  const { ring } = voice.setting.categories[by];
  const isBounded = (minGap ?? maxGap) !== undefined;
  if (kind === 'opposite') return ringClause(voice, kind, fact);
  if (kind === 'before' || kind === 'after' || kind === 'apart') {
    if (ring && (isBounded || gap)) return ringClause(voice, kind, fact);
    if (isBounded) return boundedClause(voice, kind, fact);
  } else if (ring && (kind === 'just-before' || kind === 'just-after' || kind === 'next-to')) {
    return ringClause(voice, kind, fact);
  }
  return rowClause(voice, { ...fact, kind }, turn);
}

function ringClause(voice: Voice, relation: RingRelation, fact: OrderFact): string {
  const { ring, inRing, places, numbers } = expressionsOf(voice.language);
  const { by = 0, not } = fact;
  const [a, b] = fact.values.map((value) => voice.who(value));
  const category = inSentence(voice.setting.categories[by].name, voice.language.grammar);
  // The first category is the puzzle's own round table, and needs no naming.
  const template = by === 0 ? ring[relation] : withValue(inRing, ring[relation]);
  const slots = { a, b, category, gap: placesPhrase(voice, fact, places, numbers) };
  return not ? negated(voice, template, slots, !template.includes('{gap}')) : fill(template, slots);
}

function boundedClause(
  voice: Voice,
  relation: 'before' | 'after' | 'apart',
  fact: OrderFact,
): string {
  const { language } = voice;
  const expressions = expressionsOf(language);
  const { houses, grammar } = language;
  const { by = 0, minGap: least, maxGap: most } = fact;
  const { name, amounts = [] } = voice.setting.categories[by];
  const [a, b] = fact.values.map((value) => voice.who(value));
  const clause = (template: Template, slots: Record<string, string>): string =>
    fact.not ? negated(voice, template, slots, false) : fill(template, slots);
  if (voice.isStreet(by) && evenStep(amounts) === 1) {
    const gap = placesPhrase(voice, fact, houses.unit, grammar.numbers);
    const lives = voice.isPlain ? houses.stands : houses.lives;
    return clause(expressions.street[relation], { a, b, gap, lives });
  }
  return clause(expressions.ranking[relation], {
    a,
    b,
    gap: boundsPhrase(expressions, { least, most }, (gap) => numeral(gap, grammar.decimalMark)),
    category: inSentence(name, voice.language.grammar),
    example: exampleOf(voice, by, most ?? least ?? 0),
  });
}

/** "from one to three houses". "At most three" would leave open whether none counts. */
function placesPhrase(
  voice: Voice,
  { gap, minGap = gap, maxGap = gap }: OrderFact,
  unit: readonly Template[],
  numbers: readonly string[],
): string {
  const number = (count: number): string =>
    numbers[count] ?? numeral(count, voice.language.grammar.decimalMark);
  const bounds = { least: minGap ?? 1, most: maxGap };
  return boundsPhrase(expressionsOf(voice.language), bounds, number, (count) =>
    counted(unit, count, number(count)),
  );
}
