// What the rest of a puzzle makes doubtful in a clue that is plain by itself.
import { simpleFactsIn } from '../../../core/zebra/facts.js';
import { measuresNamedBy } from '../lists/measures.js';
import { hasMeasure, type ValueList } from '../lists/value-lists.js';
import type { Doubt, Draft } from '../meaning/ambiguity.js';
import { untoldSexes } from '../story/groups.js';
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
const TELLS_OF_ORDER =
  /\b(number\w*|count\w*|order\w*|starts?|begins?|runs?|\d+|one|first|last|(top|back) to|top down|fac(es?|ing)|(is|are) (better|best)|wins)\b/;
/** Words of the story that may turn an order round, and the words of a clue that they would turn. */
const TURNS: readonly (readonly [story: RegExp, clue: RegExp])[] = [
  [/\b(the|their) (far )?(left|right)\b|(left|right)most/, /^(left|right)/],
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

/** The story says something of the clues themselves, other than that they are there and true. */
const OF_THE_CLUES =
  /\b(clue|statement|hint)s? (\w+ )?(is|are|was|were|means?|says?|tells?) (?!(all )?(known to be )?(true|correct|below|listed|given|as follows|enough|you|us)\b|[:.]|$)/;

const FALSE_CLUES =
  /^(?=.*\b(clue|statement|hint|sentence)s?\b).*\b(false|untrue|wrong|lies?|not true)\b|\bof (the|these) .{0,30}(is|are) true\b/;

/** Gives the doubts that the story and the other lists raise about a clue. */
export function settingOf(
  story: readonly Sentence[],
  clues: readonly Sentence[],
  context: Context,
): (draft: Draft, clue: Sentence, isStated: boolean) => Doubt[] {
  const { lists, street, isStreetListed, hasStreet } = context;
  const told = story.map(({ terms }) => terms.map(({ text }) => text).join(' '));
  const row = lists[street].name.split(' ')[0];
  const namesRow = (text: string): boolean => text.includes(row.toLowerCase());
  const isRowTold =
    told.some((text) => TELLS_OF_ROW.test(text)) || clues.some(({ text }) => namesRow(text));
  const rival = lists.find((list, at) => at !== street && mayBeRow(list));
  const areCluesInDoubt = told.some((text) => OF_THE_CLUES.test(text) || FALSE_CLUES.test(text));
  const untoldSexIn = untoldSexes(clues, context);
  const turned = told.flatMap(wordsTurnedBy);

  const isAboutAddedRow = (text: string, isStated: boolean): boolean => {
    const isOfRow = ROW_WORDS[row].test(text);
    if (!rival) return isOfRow || isRowTold || hasStreet || row !== 'House';
    if (isStated) return isOfRow;
    // People are next to each other in a ranking and on floors too.
    const isRivalARow = hasMeasure(rival, 'rank') || hasMeasure(rival, 'floor');
    return isRowTold && (isRivalARow ? namesRow(text) || /left|right/.test(text) : isOfRow);
  };

  return (draft, clue, isStated) => {
    const { terms, text } = clue;
    const doubts: Doubt[] = [];
    const sex = untoldSexIn(clue);
    if (sex) doubts.push({ ...sex, why: 'no-group' });
    const whole = { start: terms[0].start, end: terms[terms.length - 1].end };
    if (!isStreetListed && usesStreet(draft, context) && !isAboutAddedRow(text, isStated))
      doubts.push({ ...whole, why: 'other-row', rival: rival?.name });
    if (isStated) return doubts;
    if (areCluesInDoubt) doubts.push({ ...whole, why: 'other-rules' });
    const word = terms.find((term) => turned.some((words) => words.test(term.text)));
    const hasOrder = draft.facts
      .flatMap(simpleFactsIn)
      .some(({ by, values }) => by !== undefined || values.some(({ end }) => end === 0));
    if (word && hasOrder) doubts.push({ ...word, why: 'turned' });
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

/** "Time: 11 pm, midnight" has no order that the reader can see, but it has one for its author. */
function mayBeRow({ scale, labelWords }: ValueList): boolean {
  if (!scale) return /rank|floor|elapsed/.test(measuresNamedBy(labelWords.slice(-1)).join());
  const kinds = scale.measures.join();
  return ROW_LIKE.test(kinds) || (kinds === 'count' && scale.amounts[0] === 1);
}

function wordsTurnedBy(sentence: string): RegExp[] {
  if (TURNS_ANY.test(sentence)) return [DIRECTION];
  const rest = sentence.replace(USUAL_NUMBERING, '');
  return TELLS_OF_ORDER.test(sentence)
    ? TURNS.flatMap(([story, clue]) => (story.test(rest) ? clue : []))
    : [];
}
