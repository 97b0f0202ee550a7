import type { Category } from '../../../core/zebra/puzzle.js';
import type { TopicCategory } from '../../topics/topic.js';
import type { Grammar } from '../language.js';
import { inSentence } from '../template.js';
import type { BeatWords } from './words.js';

/** Where the smaller number is the higher one, or the earlier. */
const NOT_AMOUNTS =
  /rank|place|posi|order|ordem|lugar|seat|house|casa|floor|year|\bano|time|hora|da[ty]/i;

/** Lets a quoted part of a clue say "has a lower price" where its values are plain amounts. */
export function withPlainAmounts(
  { name, values, amounts }: Category,
  words: BeatWords,
  grammar: Grammar,
): TopicCategory {
  const forms = values.map((value, i) => {
    const [digits] = /\d[\d,]*(\.\d+)?/.exec(value) ?? [''];
    return Number(digits.replaceAll(',', '')) === amounts?.[i] && value.replace(digits, '{}');
  });
  const [unit] = forms;
  if (!unit || forms.some((form) => form !== unit) || NOT_AMOUNTS.test(name))
    return { name, values };
  const { less, more, lessBy, moreBy, least, most } = words.amounts;
  const of = (phrase: string): string =>
    phrase.replace('{category}', () => inSentence(name, grammar));
  return {
    name,
    values,
    compare: {
      less: of(less),
      more: of(more),
      lessBy: of(lessBy),
      moreBy: of(moreBy),
      least: of(least),
      most: of(most),
      unit: [unit, unit],
    },
  };
}
