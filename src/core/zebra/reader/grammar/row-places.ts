import { either, PLACES } from '../text/english.js';
import { mentionAt } from '../values/sentence.js';
import { ordinalAt, rewritten } from './ranked-values.js';
import type { Scope } from './statement.js';

const PLACE = either(PLACES);
const SIDE = '(?:left|right)';
export const OF_THE_ROW = '(?: of the (?:street|row|road|line))?';

/** "The second house to the left of Ben" counts from Ben, and is not house 2. */
const COUNTED_FROM_A_VALUE = new RegExp(
  `(?:(?:in|at) )?the (@\\d+|next) (${PLACE})` +
    `(?= (?:(?:(?:to|on) the )?${SIDE} of|before|after|above|below|from (?!the (?:${SIDE}|end))))`,
  'g',
);
const COUNTED_FROM_A_SIDE = new RegExp(
  `(@\\d+)(?: ${PLACE}| one| person)? (from|on) the (${SIDE})(?: end)?(?! of)`,
  'g',
);
const GLOSSED = /(@\d+) \( (leftmost|rightmost|last|middle) \)/g;
const END_OF_A_SIDE = new RegExp(
  `\\b(?:${[
    `${SIDE} ?most`,
    `${SIDE}(?: hand)? end`,
    `(?:(?:last|end) ${PLACE}|(?:very |far )?end) on the ${SIDE}`,
    `(?:far|extreme|very|f[au]rthest)(?: (?:to|on) the)? ${SIDE}(?: hand)?(?: end| side)?(?! (?:of|from) (?!the (?:street|row)))`,
  ].join('|')})${OF_THE_ROW}`,
  'g',
);

/** Makes values of the houses that are named by left and right: "second from the right". */
export function withRowPlaces(start: Scope): Scope {
  const { sentence, setting } = start;
  const by = setting.street;
  // "The fifth (last) house" says one thing twice, unless it counts from the other end.
  let scope = rewritten(start, GLOSSED, ({ match: [, mark, gloss] }) => {
    const nth =
      gloss === 'leftmost' ? 1 : gloss === 'middle' ? (setting.size + 1) / 2 : setting.size;
    return ordinalAt(sentence, mark) === nth ? mark : undefined;
  });
  scope = rewritten(scope, COUNTED_FROM_A_VALUE, ({ match: [, mark, place], before }) => {
    const count = mark === 'next' ? 1 : ordinalAt(sentence, mark);
    return count ? `${before ? '' : 'the one '}${count} ${place}` : undefined;
  });
  scope = rewritten(scope, COUNTED_FROM_A_SIDE, ({ match: [, mark, preposition, side] }) => {
    const nth = ordinalAt(sentence, mark);
    const isNumbered = preposition === 'from';
    const typed = `${mentionAt(sentence, mark)?.typed} ${preposition} the ${side}`;
    return nth && (isNumbered || nth === 1)
      ? { typed, by, nth, fromTop: side === 'right', isNumbered }
      : undefined;
  });
  return rewritten(scope, END_OF_A_SIDE, ({ match: [typed] }) => ({
    typed,
    by,
    nth: 1,
    fromTop: typed.includes('right'),
  }));
}
