import { numberFact } from '../naming.js';
import type { Category, Fact } from '../puzzle.js';
import type { TopicCategory } from '../topics/topic.js';
import { factClause } from './clause.js';
import { ENGLISH } from '../../../locales/en/puzzle.js';
import type { Language } from './language.js';
import { Voice, type Setting } from './voice.js';

/** The reader takes a comparison by any order once the clue names it in so many words. */
const STANDARD: Language = {
  ...ENGLISH,
  ranking: {
    ...ENGLISH.ranking,
    'before-by': '{a} comes exactly {gap} before {b} {order}',
    'after-by': '{a} comes exactly {gap} after {b} {order}',
    apart: '{a} and {b} are exactly {gap} apart {order}',
    'between-in-order': '{a} comes between {b} and {c}, in that order, {order}',
  },
};

/**
 * Facts in standard puzzle English, for any puzzle: "The person with tea lives next to Ada."
 * With `qualified`, every value names its category, as in "red (Hair)"; otherwise only those that must.
 */
export function restate(setting: Setting, facts: readonly Fact[], qualified: boolean): string {
  const { categories } = setting;
  const isShared = (value: string): boolean =>
    categories.filter(({ values }) => values.includes(value)).length > 1;
  const phrased = ({ name, values }: Category): TopicCategory => ({
    name,
    values,
    forms: values.map((value) => (qualified || isShared(value) ? `${value} (${name})` : value)),
    ...(/^n[ao]mes?$/i.test(name) ? { who: '{}' } : { who: 'the person with {}', does: 'has {}' }),
  });
  const [order, ...others] = categories.map(phrased);
  const voice = new Voice(setting, STANDARD, { order, categories: others });
  return facts
    .map((fact) => voice.sentence(factClause(voice, numberFact(categories, fact))))
    .join(' ');
}
