import { anyOf, either, isContent, mayBeVerb, PERSON, PLACE, PLACES } from '../text/english.js';
import { pointsAt } from '../values/cues.js';
import { mentionAt, Refusal, wordsIn, type Mention, type Sentence } from '../values/sentence.js';
import { axisFor } from './axis.js';
import { unreadWord } from './refusals.js';
import { senseOfDegree, type Sense } from './senses.js';
import type { Scope } from './statement.js';

const PLACE_WORD = either(PLACES);
const OF_THE_STREET = '(?: of the (?:street|row|road|line))?';
const SIDE_END = new RegExp(
  `\\b(?:(left|right) ?most|(?:far|extreme|very|f[au]rthest)(?: (?:to|on) the)? (left|right)(?: hand)?(?: end| side)?(?! (?:of|from) (?!the (?:street|row)))|(left|right)(?: hand)? end|(?:first|last|end) ${PLACE_WORD} on the (left|right))${OF_THE_STREET}`,
  'g',
);
/** "The second house to the left of Ben" counts from Ben, and is not house 2. */
const COUNTED_FROM = new RegExp(
  `(?:(?:in|at) )?the (@\\d+|next) (${PLACE_WORD})(?= (?:(?:(?:to|on) the )?(?:left|right) of|before|after|above|below|from (?!the (?:left|right|end))))`,
  'g',
);
const FROM_A_SIDE = new RegExp(
  `(@\\d+)(?: ${PLACE_WORD}| one| person)? from the (left|right)(?: end)?(?! of)`,
  'g',
);
const MIDDLE = new RegExp(
  `(?<=(?:^|\\b(?:the|in|or|nor) ))(?:very |exact )?(?:middle|center|central)\\b(?! name)${OF_THE_STREET}`,
  'g',
);
const TOP_OR_BOTTOM = new RegExp(
  `(?<=the )(top|bottom)(?:most)?(?= ${PLACE_WORD}| n?or | [.,;]|$)`,
  'g',
);
const SUPERLATIVE =
  /(?:(@\d+|next) (?:to )?)?(?:very )?\b(\w+est|most|least|worst|first|last)\b(?= ?(\w*))|@\d+/g;
const TIME_WORD = anyOf('night week month year time summer winter');

const FIRST: Sense = {
  usual: 'moment rank',
  otherwise: 'elapsed street',
  ifNamed: 'duration floor',
  isVague: true,
  isReversed: true,
};

/** Makes values of "the oldest", "the middle house" and "second from the right". */
export function withExtremes(scope: Scope): Sentence {
  const { sentence, setting } = scope;
  const mentions = [...sentence.mentions];

  /** The value that stands `nth` from one end of a list's order. */
  const add = (
    typed: string,
    by: number,
    nth: number,
    fromTop: boolean,
    extra?: Partial<Mention>,
  ): string => {
    const amounts = setting.lists[by].scale?.amounts ?? [];
    const amount = [...amounts].sort((a, b) => (fromTop ? b - a : a - b))[nth - 1];
    if (amount === undefined)
      throw new Refusal(
        `There is no "${typed}" among ${setting.size}. Name the value itself, such as "house 2".`,
      );
    const options = [by * setting.size + amounts.indexOf(amount)];
    mentions.push({
      typed,
      end: 0,
      options,
      edge: nth > 1 ? undefined : fromTop ? 'last' : 'first',
      ...extra,
    });
    return `@${mentions.length - 1}`;
  };
  const ordinalAt = (mark?: string): number | undefined => {
    const quantity = mentionAt(sentence, mark)?.quantity;
    return mark === 'next' ? 2 : quantity?.kind === 'ordinal' ? quantity.amount : undefined;
  };
  const chosen = (
    sense: Sense,
    word: string,
    text: string,
    start: number,
    end: number,
  ): ReturnType<typeof axisFor> =>
    axisFor(sense, { word, ...wordsAround(text.slice(0, start), text.slice(end), scope) }, scope);

  const hasRanks = setting.lists.some(({ scale }) => scale?.measures.includes('rank'));
  const text = sentence.text
    .replace(COUNTED_FROM, (all, mark: string, place: string, start: number) => {
      const count = mark === 'next' ? 1 : ordinalAt(mark);
      return count ? `${start === 0 ? 'the one ' : ''}${count} ${place}` : all;
    })
    .replace(new RegExp(`(@\\d+)(?= ${PLACE_WORD} on the left(?! of))`, 'g'), (mark) =>
      ordinalAt(mark) === 1 ? 'first' : mark,
    )
    .replace(FROM_A_SIDE, (all, mark: string, side: string) => {
      const nth = ordinalAt(mark);
      return nth
        ? add(
            `${mentionAt(sentence, mark)?.typed} from the ${side}`,
            setting.street,
            nth,
            side === 'right',
            { edge: undefined },
          )
        : all;
    })
    .replace(/(?<=\bthe )winner(?! who| that| from| with| of| in)/g, (all) =>
      hasRanks ? 'best' : all,
    )
    .replace(TOP_OR_BOTTOM, (_, end: string) => (end === 'top' ? 'highest' : 'lowest'))
    .replace(new RegExp(`\\bfinal(?= ${PLACE_WORD})`, 'g'), 'last')
    .replace(SIDE_END, (all) => add(all, setting.street, 1, all.includes('right')))
    .replace(MIDDLE, (all, start: number, whole: string) => {
      const isHouse = setting.hasStreet || PLACE.test(wordsIn(whole.slice(start + all.length))[0]);
      const { by } = chosen(
        isHouse ? { usual: 'street', otherwise: 'floor rank', ifNamed: 'floor rank' } : FIRST,
        all,
        whole,
        start,
        start + all.length,
      );
      return add(all, by, (setting.size + 1) / 2, false);
    })
    .replace(
      SUPERLATIVE,
      (
        all,
        mark: string | undefined,
        word: string | undefined,
        next: string | undefined,
        start: number,
        whole: string,
      ) => {
        const end = start + all.length;
        if (!word) {
          const mention = mentionAt(sentence, all);
          const nth = ordinalAt(all);
          if (!nth || !mention || mention.options.length > 0) return all;
          const { by } = chosen(FIRST, mention.typed, whole, start, end);
          return add(
            mention.typed,
            by,
            nth,
            false,
            by === setting.street ? { edge: undefined } : { isLoose: true },
          );
        }
        const { sense, takesNext } = /^(first|last)$/.test(word)
          ? { sense: { ...FIRST, isReversed: word === 'first' }, takesNext: false }
          : senseOfDegree(word, next);
        if (
          !sense ||
          next === 'name' ||
          (word === 'first' && !PLACE.test(next ?? '')) ||
          (word === 'best' && next === 'in')
        )
          return all;
        if (
          word === 'last' &&
          TIME_WORD.test(next ?? '') &&
          !whole.slice(0, start).endsWith('the ')
        )
          throw unreadWord(`last ${next}`, 'comparison', scope);
        const nth = ordinalAt(mark);
        const { by, isRising } = chosen(
          sense,
          word,
          whole,
          start,
          end + (takesNext ? (next ?? '').length + 1 : 0),
        );
        const kept = mark && !nth ? all.slice(0, all.lastIndexOf(word)) : '';
        return (
          kept +
          add(takesNext ? `${word} ${next}` : word, by, nth ?? 1, isRising, {
            isLoose: by !== setting.street && !!sense.isVague,
          })
        );
      },
    )
    .replace(/(?<=@\d+) (recently|quickly|slowly)\b/g, '');
  return { ...sentence, text, mentions };
}

function wordsAround(
  before: string,
  after: string,
  { setting }: Scope,
): { nouns: string[]; verbs: string[] } {
  // In "the first or the last house", both share the noun.
  const [noun, second] = wordsIn(
    after.replace(/^ n?or( in)?( the)? (last|\w+est|@\d+)/, '').replace(/^ (number|amount) of/, ''),
  );
  const isLabel = (word: string): boolean =>
    isContent(word) && setting.lists.some((list) => list.scale && pointsAt(word, list));
  const isVerb = (word: string): boolean =>
    (mayBeVerb(word) || /^ \w+ (the |an? )?@/.test(after)) &&
    /^ \w+ (the |an? |in |to )?(@|next|left|right|direct|some)/.test(after);
  const nouns =
    isContent(noun) && !isVerb(noun)
      ? [noun, ...(isLabel(second) && !mayBeVerb(second) ? [second] : [])]
      : [];
  const lead = wordsIn(
    before
      .replace(/(@\d+|last|\w+est) n?or( the)? $/, '')
      .split(/@\d+|\b(?:who|than|and|but|before|after|next to|of)\b/)
      .pop() ?? '',
  );
  const verb =
    noun === 'to' && isContent(second)
      ? [second]
      : lead
          .slice(lead.findLastIndex((word) => /^(is|was)$/.test(word)) + 1)
          .filter(isContent)
          .slice(-1);
  return { nouns: nouns.filter((word) => !PERSON.test(word)), verbs: verb };
}
