// What the rest of a puzzle makes doubtful in a clue that is plain by itself.
import { simpleFactsIn } from '../../../core/zebra/facts.js';
import { measuresNamedBy } from '../lists/measures.js';
import type { ValueList } from '../lists/value-lists.js';
import type { Doubt, Draft } from '../meaning/ambiguity.js';
import { listOf, type Context, type PuzzleLists, type Sentence } from '../values/sentence.js';

/** For each kind of row that the reader adds, the words that speak of it and of no other order. */
const ROW_WORDS: Readonly<Record<string, RegExp>> = {
  House:
    /\b(houses?|homes?|doors?|positions?|left\w*|right\w*|next|beside|adjacent|neighbor\w*|side by side|row|street|ends?|middle|center|liv(e[sd]?|ing)|s[ai]ts?|stands?)\b/,
  Seat: /\b(seat\w*|s[ai]ts?|sitting|table|circle|next|beside|opposite|across|between|neighbor\w*|\w*clockwise)\b/,
  Floor: /\b(floors?|above|below|\w+stairs|liv(e[sd]?|ing))\b/,
  Place:
    /\b(finish\w*|places?d?|race|queue|line|rank\w*|beat\w*|w[io]n\w*|c[ao]mes?|ahead|behind|front)\b/,
};
const TELLS_OF_ROW =
  /\b(houses?|in a (row|line|circle)|side by side|next (door|to each)|street|left to right|table|floors?|race|queue)\b/;
/** The measures of a list that may itself be the row that the author has in mind. */
const ROW_LIKE = /street|rank|floor|elapsed|moment/;

/** The usual ways to number places, which the reader takes for granted. */
const USUAL_NUMBERING =
  /\bleft to (the )?right\b|\bbottom (to (the )?top|up\w*)|\b(1|one|first)( \w+){0,4} (left\w*|bottom|lowest|ground)\b(( \S+){1,8} (right\w*|top|highest)\b)?/g;
const NUMBERING = /\b(number\w*|count\w*|order\w*|starts?|begins?|runs?|\d+|one|first|last)\b/;
/** Words of the story that may turn an order round, and the words of a clue that they would turn. */
const TURNS: readonly (readonly [story: RegExp, clue: RegExp])[] = [
  [/\b(the|your|their|our) (far )?(left|right)\b|(left|right)most/, /^(left|right)/],
  [
    /\b(top\w*|bottom\w*|high(er|est)|low(er|est)|down\w*|upper\w*)\b/,
    /^(above|below|beneath|under\w*|high\w*|low\w*|top\w*|bottom\w*|up\w*|down\w*)$/,
  ],
  [/\b(back|rear|front)\b/, /^(ahead|behind|front|back|rear|before|after)$/],
  [
    /\b(best|better|worst|worse|wins?|winner)\b/,
    /^(best|better|worst|worse|w[io]n\w*|beat\w*|ahead|behind)$/,
  ],
];
const TURNS_ANY =
  /\b(revers\w+|backwards?|descending|mirror\w*|upside|(other|wrong|opposite) (way|direction))\b/;
const DIRECTION =
  /^(left\w*|right\w*|above|below|high\w*|low\w*|top|bottom|before|after|ahead|behind|first|last|order)$/;

/** Gives the doubts that the story and the other lists raise about a clue. */
export function settingOf(
  story: readonly Sentence[],
  clues: readonly Sentence[],
  context: Context,
): (draft: Draft, clue: Sentence, isStated: boolean) => Doubt[] {
  const { lists, street, isStreetListed, hasStreet } = context;
  const told = story.map(({ terms }) => terms.map(({ text }) => text).join(' '));
  const row = lists[street].name.split(' ')[0];
  const isRowTold =
    told.some((sentence) => TELLS_OF_ROW.test(sentence)) ||
    clues.some(({ text }) => new RegExp(`\\b${row}`, 'i').test(!isStreetListed ? text : ''));
  const rival = lists.find((list, at) => at !== street && mayBeRow(list));
  const turned = told.flatMap(wordsTurnedBy);

  return (draft, { terms, text }, isStated) => {
    const doubts: Doubt[] = [];
    const facts = draft.facts.flatMap(simpleFactsIn);
    if (!isStreetListed && usesStreet(draft, context)) {
      const isOfRow = ROW_WORDS[row].test(text);
      const isSure = rival
        ? isOfRow &&
          (isRowTold || isStated) &&
          (!isRivalRow(rival) || isStated || new RegExp(`\\b${row}|left|right`, 'i').test(text))
        : isOfRow || isRowTold || hasStreet || row !== 'House';
      const why = rival
        ? `was read as about a row that no list names, and may be about "${rival.name}"`
        : 'was read as about a row of houses, which the puzzle does not speak of';
      if (!isSure) doubts.push({ start: terms[0].start, end: terms[terms.length - 1].end, why });
    }
    const word = terms.find((term) => turned.some((words) => words.test(term.text)));
    const hasOrder = facts.some(
      ({ by, values }) => by !== undefined || values.some(({ end }) => end === 0),
    );
    if (word && hasOrder && !isStated)
      doubts.push({
        start: word.start,
        end: word.end,
        why: 'may point the other way in this story',
      });
    return doubts;
  };
}

export function usesStreet({ facts }: Pick<Draft, 'facts'>, known: PuzzleLists): boolean {
  const isAddedHouse = (value: number): boolean =>
    !known.isStreetListed && listOf(known, value) === known.street;
  return facts
    .flatMap(simpleFactsIn)
    .some(
      ({ by, values }) =>
        by === known.street || values.some(({ options }) => options.some(isAddedHouse)),
    );
}

function mayBeRow({ scale, labelWords }: ValueList): boolean {
  const measures =
    scale?.measures ?? measuresNamedBy(labelWords.slice(-1)).filter((each) => each !== 'street');
  return ROW_LIKE.test(measures.join()) || (measures.join() === 'count' && scale?.amounts[0] === 1);
}

function isRivalRow({ scale }: ValueList): boolean {
  return /rank|floor/.test(scale?.measures.join() ?? '');
}

function wordsTurnedBy(sentence: string): RegExp[] {
  if (TURNS_ANY.test(sentence)) return [DIRECTION];
  const rest = sentence.replace(USUAL_NUMBERING, '');
  const tellsOrder =
    NUMBERING.test(sentence) ||
    /\b(top|back) to\b|\btop down|\bfac(e|es|ing)\b|\b(is|are) (better|best)\b|\bwins\b/.test(
      sentence,
    );
  return tellsOrder ? TURNS.flatMap(([story, clue]) => (story.test(rest) ? clue : [])) : [];
}
