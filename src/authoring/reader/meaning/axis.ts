import type { Amount, Cues } from '../grammar/syntax.js';
import { amountsNamedBy } from '../lists/measures.js';
import { hasMeasure, type ValueList } from '../lists/value-lists.js';
import { anyOf, isContent, PERSON } from '../text/english.js';
import type { Context } from '../values/sentence.js';
import { names, pointsAt } from '../values/surroundings.js';
import { singular } from '../values/word-forms.js';
import { gapsIn } from './gap.js';
import { signIn, type Sense } from './senses.js';
import { Refusal } from './refusal.js';

/** What a clue says about the category that it compares by. */
export interface Evidence extends Cues {
  /** The word of order, for messages. */
  readonly word: string;
  readonly gap?: Amount;
  /** The list of a bare amount that it compares with: "older than 30". */
  readonly bound?: number;
}

/** The evidence, with its cues sorted into those inside the comparison and those that lead up to it. */
interface Words extends Evidence {
  readonly nouns: readonly string[];
  readonly verbs: readonly string[];
}

/** The category that a word of order is about. */
export interface Axis {
  readonly by: number;
  /** The word means a greater amount. */
  readonly isRising: boolean;
}

interface Candidate {
  readonly by: number;
  readonly list: ValueList;
  readonly tier: 'usual' | 'otherwise' | 'ifNamed';
  readonly sign: number;
}

const NEUTRAL = anyOf('c[ao]mes? gets? got numbers? numbered amount total per one ones');
/** What "earlier in the week" and the like are about. */
const PARTS_OF = new Map(
  Object.entries({ day: /clock/, week: /weekday/, month: /date/, year: /month|date/ }),
);

/** Works out which category a word of order is about, and refuses where that is not certain. */
export function axisFor(sense: Sense, evidence: Evidence, context: Context): Axis {
  const { word, scope = [] } = evidence;
  const named = listNamedBy(scope, context);
  const words = wordsIn(evidence, named === undefined ? scope : [], context);
  const { gap } = words;
  const fitting = candidatesFor(sense, words, named, context);
  const likely = named === undefined ? likeliest(fitting, sense, words, context) : fitting;
  if (likely.length === 0)
    throw new Refusal(['unclear-order', word], {
      // With no order to be last or to win in, these are ordinary words.
      isFinal: !/^(final|winner|front)$/.test(word),
    });
  const [chosen, rival] = likely.filter(({ list }) => !gap || gapsIn(list, gap).length > 0);
  if (!chosen) {
    throw new Refusal(['no-gap', likely[0].list.name, gap]);
  }
  if (rival) {
    throw new Refusal(['two-orders', word, chosen.list.name, rival.list.name], {
      isOfUsage: chosen.by === context.street,
    });
  }
  return { by: chosen.by, isRising: sense.isReversed ? chosen.sign < 0 : chosen.sign > 0 };
}

/** The list that "in order of Age", "in height" or "in the week" names. */
function listNamedBy(scope: readonly string[], { lists }: Context): number | undefined {
  const isOutright = scope[0] === 'order' && scope.length > 1;
  const words = isOutright ? scope.slice(1) : scope;
  const part = isOutright ? undefined : PARTS_OF.get(words.join());
  const hits = lists.map((list) => {
    if (!list.scale) return 0;
    if (part && lists.some(({ scale }) => part.test(scale?.quantities?.[0].kind ?? '')))
      return part.test(list.scale.quantities?.[0].kind ?? '') ? 1 : 0;
    const count = words.filter((word) => names(word, list)).length;
    return count && count - list.labelWords.length / 100;
  });
  const top = Math.max(...hits);
  if (top > 0 && hits.indexOf(top) === hits.lastIndexOf(top)) return hits.indexOf(top);
  const measures = amountsNamedBy(words);
  const isMeasured = lists.some(({ scale }) =>
    measures.some((each) => scale?.measures.includes(each)),
  );
  if (
    top === 0 &&
    !isMeasured &&
    (measures.length > 0 || (isOutright && !/^(arrival|finish)/.test(words[0])))
  )
    throw new Refusal(['no-order', words]);
  return undefined;
}

function wordsIn(evidence: Evidence, scope: readonly string[], { lists }: Context): Words {
  const { gap, nouns = [], verbs = [], topic = [] } = evidence;
  const units = gap?.units ?? [];
  // A noun such as the "score" of "Ada's score is higher" only counts if it points at a list.
  const telling = topic.filter(
    (word) =>
      word === 'number' ||
      lists.some(
        (list) =>
          list.scale &&
          pointsAt(word, list) &&
          !(verbs.length > 0 && word === 'house' && !topic.includes('number')),
      ),
  );
  return {
    ...evidence,
    nouns: [...units, ...nouns, ...scope],
    verbs: [...telling, ...verbs],
    gap: gap && { ...gap, units: units.length > 0 ? units : nouns.slice(0, 1) },
  };
}

/** The ordered lists that the word could be about at all. */
function candidatesFor(
  sense: Sense,
  { nouns, verbs, bound }: Words,
  named: number | undefined,
  context: Context,
): Candidate[] {
  const words = [...nouns, ...verbs];
  const isOfSize = sense.isVague && signIn(sense.ifNamed, ['money']) && sense.usual !== 'street';
  return context.lists.flatMap((list, by): Candidate | [] => {
    const measures = list.scale?.measures;
    if (!measures || (named ?? bound ?? by) !== by) return [];
    // A higher rank has a smaller number, but "a higher rank number" or "a higher room" is plain arithmetic.
    const isThere = by !== context.street || context.hasStreet || words.includes('house');
    const isNumbered =
      words.some((word) => /^number(ed)?$/.test(word)) ||
      (measures.join() === 'street' &&
        /floor/.test(sense.usual) &&
        words.some((word) => names(word, list)));
    if (isOfSize && isNumbered && isThere && signIn('street rank', measures))
      return { by, list, tier: 'usual', sign: 1 };
    for (const tier of ['usual', 'otherwise', 'ifNamed'] as const) {
      const sign = signIn(sense[tier], measures);
      if (sign) return { by, list, tier, sign };
    }
    return (named ?? bound) === by && sense.fitsAnyOrder
      ? { by, list, tier: 'usual', sign: 1 }
      : [];
  });
}

/** Weighs the clue's own words first, then the words of other clues, and last what is usual. */
function likeliest(
  fitting: Candidate[],
  sense: Sense,
  evidence: Words,
  context: Context,
): Candidate[] {
  const [nouns, verbs] = [evidence.nouns, evidence.verbs].map((words) =>
    words.filter(
      (word) =>
        isContent(word) &&
        !NEUTRAL.test(word) &&
        (!PERSON.test(word) || fitting.some(({ list }) => names(word, list))),
    ),
  );
  const words = [...nouns, ...verbs];
  const learnt = (among: readonly Candidate[]): Candidate[] | undefined =>
    best(among, words, (word, { by }) => context.collocations[by].has(singular(word)));

  // "Born before" is about ages, however many times and dates the puzzle has.
  const ages = context.lists.findIndex((list) => hasMeasure(list, 'age'));
  if (verbs.includes('born') && ages >= 0 && !sense.isVague) {
    const hasDates = fitting.some(({ list }) => hasMeasure(list, 'moment'));
    return sense.fitsAnyOrder && !hasDates && verbs.at(-1) === 'born'
      ? [{ by: ages, list: context.lists[ages], tier: 'usual', sign: -1 }]
      : [];
  }

  const byNouns = best(fitting, nouns, (word, { list }) => pointsAt(word, list));

  const named =
    byVerbs(byNouns ?? fitting, verbs, sense, context) ??
    (byNouns && (inTier(byNouns, 'usual') ?? byNouns));
  if (named) return learnt(named) ?? named;
  if (evidence.bound !== undefined) return fitting;

  const unlisted = fitting.filter(({ by }) => by !== context.street);
  const settled = sense.isVague
    ? (mostUsual(learnt(fitting)) ?? byVagueWord(unlisted, { ...evidence, nouns }, context))
    : undefined;
  const usual = inTier(fitting, 'usual');
  // In a street, a bare "is before" is as likely about the houses as about a day.
  const street = fitting.filter(
    ({ by }) => by === context.street && context.hasStreet && !context.isStreetListed,
  );
  if (
    street.length > 0 &&
    usual &&
    /^(before|after)$/.test(evidence.word) &&
    words.length === 0 &&
    !evidence.gap &&
    (evidence.topic ?? []).every((noun) => PERSON.test(noun))
  )
    return context.usage ? { houses: street, times: usual }[context.usage] : [...street, ...usual];
  // The houses are the last resort, and only for a clue that speaks of nothing else.
  const hasRival =
    !context.hasStreet && unlisted.some(({ list }) => list.scale?.measures[0] === 'count');
  const houses = words.length === 0 && !hasRival ? inTier(fitting, 'otherwise') : undefined;
  return (
    settled ??
    (usual && (learnt(usual) ?? usual)) ??
    learnt(unlisted) ??
    inTier(unlisted, 'otherwise') ??
    houses ??
    []
  );
}

function byVerbs(
  pool: Candidate[],
  verbs: readonly string[],
  sense: Sense,
  { street }: Context,
): Candidate[] | undefined {
  // "Stayed on after" must not turn from the dates to the durations for the sake of a verb.
  const isRestricted = !sense.isVague && inTier(pool, 'usual');
  const rivals = pool.filter(({ tier, by }) => !isRestricted || tier === 'usual' || by === street);
  return (
    best(rivals, verbs, (word, { list }) => names(word, list)) ??
    best(rivals, verbs, (word, { list }) => pointsAt(word, list))
  );
}

/** "Raised more than" may be about any amounts but ages.  */
function byVagueWord(
  fitting: readonly Candidate[],
  { word, nouns }: Words,
  { lists }: Context,
): Candidate[] | undefined {
  // "The final word" is no rank where the words are a list of their own.
  if (nouns.some((noun) => lists.some((list) => names(noun, list)))) return [];
  if (nouns.length > 0) return undefined;
  const amounts = fitting.filter(({ list }) => !hasMeasure(list, 'age'));
  return /^(more|less|most|least)$/.test(word) || (word.startsWith('fewe') && amounts.length === 1)
    ? amounts
    : undefined;
}

function mostUsual(candidates: Candidate[] | undefined): Candidate[] | undefined {
  return (
    candidates && (inTier(candidates, 'usual') ?? inTier(candidates, 'otherwise') ?? candidates)
  );
}

function inTier(
  candidates: readonly Candidate[],
  wanted: Candidate['tier'],
): Candidate[] | undefined {
  const found = candidates.filter(({ tier }) => tier === wanted);
  return found.length > 0 ? found : undefined;
}

/** The candidates that the most words speak for, if any word does. */
function best(
  candidates: readonly Candidate[],
  words: readonly string[],
  speaksFor: (word: string, candidate: Candidate) => boolean,
): Candidate[] | undefined {
  const scores = candidates.map(
    (candidate) => words.filter((word) => speaksFor(word, candidate)).length,
  );
  const top = Math.max(0, ...scores);
  return top > 0 ? candidates.filter((_, index) => scores[index] === top) : undefined;
}
