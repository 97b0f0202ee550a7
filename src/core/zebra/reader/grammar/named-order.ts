import { measuresNamedBy } from '../lists/measures.js';
import { isContent } from '../text/english.js';
import { mentionAt, wordsIn } from '../values/sentence.js';
import { names } from '../values/surroundings.js';
import { unclear } from './refusals.js';
import type { Scope } from './statement.js';

const IN_ORDER_OF = / (?:, )?in order of ([a-z ]+?)(?: \( [^()]+ \))?(?= [,.]|$)/;
const IN_A_MEASURE = /(?:^| )(?:, )?(?:in terms of|in|by) ([a-z]+)(?:(?<=^\w+ \w+) , |(?= [,.]|$))/;
/** The words of order that do not say what they measure. */
const ANY_ORDER = /\b(between|next|beside|adjacent|neighbors?|before|after|last|middle|ends?)\b/;
const IN_THE_STREET = /\b(lives?|sits?)\b.*\b(and|but|who)\b.*\b(is|was|comes)\b/;

/** Takes "in order of age", or a plain "in age", out of a clue, and notes the list that it names. */
export function withNamedOrder(scope: Scope): Scope {
  const { sentence, setting } = scope;
  const match = IN_ORDER_OF.exec(sentence.text) ?? measureIn(scope);
  if (!match) return scope;
  const words = wordsIn(match[1]).filter(isContent);
  const hits = setting.lists.map((list) =>
    list.scale ? words.filter((word) => names(word, list)).length : 0,
  );
  const by = setting.lists.findIndex(
    ({ labelWords }, index) =>
      hits[index] > 0 && hits[index] === Math.max(...hits) && hits[index] >= labelWords.length,
  );
  const isUnread =
    by < 0
      ? /age|height|weight|money|length|score/.test(measuresNamedBy(words).join())
      : IN_THE_STREET.test(sentence.text);
  if (isUnread)
    throw unclear(`It is not clear what is in order of "${match[1]}".`, 'comparison', scope);
  const text = sentence.text.replace(match[0], '');
  return by < 0 ? scope : { setting, sentence: { ...sentence, text, by } };
}

function measureIn({ sentence }: Scope): RegExpExecArray | undefined {
  const match = IN_A_MEASURE.exec(sentence.text);
  if (!match) return undefined;
  // In "the crater that is 90 m in width", the measure only belongs to its number.
  const [, mark] = /(@\d+)(?: (?!old)\w+){0,2}$/.exec(sentence.text.slice(0, match.index)) ?? [];
  const isAmount = mentionAt(sentence, mark)?.quantity?.kind === 'number';
  const isOrdering =
    ANY_ORDER.test(sentence.text) ||
    sentence.mentions.some(
      ({ quantity, options }) => quantity?.kind === 'ordinal' && !options.length,
    );
  return isOrdering && !isAmount ? match : undefined;
}
