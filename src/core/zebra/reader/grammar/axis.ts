import { hintsAt } from '../lists/measures.js';
import type { ValueList } from '../lists/value-lists.js';
import { anyOf, isContent, PERSON } from '../text/english.js';
import { names, pointsAt } from '../values/surroundings.js';
import { Refusal, type Setting } from '../values/sentence.js';
import { singular } from '../values/word-forms.js';
import { gapIn, type Gap } from './gap.js';
import { unclear } from './refusals.js';
import { signIn, type Sense } from './senses.js';
import type { Scope } from './statement.js';

/** What a clue says about the category that it compares by. */
export interface Evidence {
  /** The word of order, for messages. */
  readonly word: string;
  /** The nouns inside the comparison: "2 more gold medals than". */
  readonly nouns: readonly string[];
  /** The words that lead up to it: "paid", "score". */
  readonly verbs: readonly string[];
  readonly gap?: Gap;
  /** The list of a bare amount that it compares with: "older than 30". */
  readonly bound?: number;
}

/** The category that a word of order is about. */
export interface Axis {
  readonly by: number;
  /** The word means a greater amount. */
  readonly isRising: boolean;
  readonly gap?: number;
}

interface Candidate {
  readonly by: number;
  readonly list: ValueList;
  readonly tier: 'usual' | 'otherwise' | 'ifNamed';
  readonly sign: number;
}

const NEUTRAL = anyOf('c[ao]mes? gets? got numbers? numbered amount total per one ones');
const OTHER_MEASURES = ['money', 'weight', 'rank', 'floor', 'street'] as const;

/** Works out which category a word of order is about, and refuses where that is not certain. */
export function axisFor(sense: Sense, evidence: Evidence, scope: Scope): Axis {
  const { word, gap } = evidence;
  const fitting = candidatesFor(sense, evidence, scope);
  const likely =
    scope.sentence.by === undefined ? likeliest(fitting, sense, evidence, scope.setting) : fitting;
  if (likely.length === 0) {
    throw unclear(
      `It is not clear which list "${word}" is about, or which way it points.`,
      'comparison',
      scope,
    );
  }
  const [chosen, rival] = likely.filter(({ list }) => !gap || gapIn(list, gap));
  if (!chosen) {
    const difference = [gap?.amount, ...(gap?.units ?? [])].join(' ');
    throw new Refusal(
      `No two values of "${likely[0].list.name}" are ${difference} apart. Check the number and its unit.`,
    );
  }
  const { by, sign, list } = chosen;
  if (rival) {
    throw new Refusal(
      `"${word}" could be about "${list.name}" or "${rival.list.name}". Say which: end the clue with "in order of ${list.name}".`,
    );
  }
  return { by, isRising: sense.isReversed ? sign < 0 : sign > 0, gap: gap && gapIn(list, gap) };
}

/** The ordered lists that the word could be about at all. */
function candidatesFor(
  sense: Sense,
  { nouns, verbs, bound }: Evidence,
  { sentence, setting }: Scope,
): Candidate[] {
  // A higher rank has a smaller number, but "a higher rank number" is plain arithmetic.
  const isArithmetic =
    sense.isVague &&
    signIn(sense.ifNamed, ['count']) &&
    [...nouns, ...verbs].some((word) => /^number(ed)?$/.test(word));
  return setting.lists.flatMap((list, by): Candidate | [] => {
    const measures = list.scale?.measures;
    if (!measures || (sentence.by ?? bound ?? by) !== by) return [];
    const isThere = by !== setting.street || setting.hasStreet || verbs.includes('house');
    if (isArithmetic && isThere && signIn('street rank', measures))
      return { by, list, tier: 'usual', sign: 1 };
    for (const tier of ['usual', 'otherwise', 'ifNamed'] as const) {
      const sign = signIn(sense[tier], measures);
      if (sign) return { by, list, tier, sign };
    }
    return sentence.by === by && sense.fitsAnyOrder ? { by, list, tier: 'usual', sign: 1 } : [];
  });
}

/** Weighs the clue's own words first, then the words of other clues, and last what is usual. */
function likeliest(
  fitting: Candidate[],
  sense: Sense,
  evidence: Evidence,
  setting: Setting,
): Candidate[] {
  const [nouns, verbs] = [evidence.nouns, evidence.verbs].map((words) =>
    words.filter((word) => isContent(word) && !NEUTRAL.test(word) && !PERSON.test(word)),
  );
  const words = [...nouns, ...verbs];
  const learnt = (among: readonly Candidate[]): Candidate[] | undefined =>
    best(among, words, (word, { by }) => setting.company[by].has(singular(word)));

  // "Born before" is about ages, however many times and dates the puzzle has.
  const ages = setting.lists.findIndex(({ scale }) => scale?.measures.includes('age'));
  if (verbs.includes('born') && ages >= 0 && !sense.isVague) {
    const hasDates = fitting.some(({ list }) => list.scale?.measures.includes('moment'));
    return sense.fitsAnyOrder && !hasDates && verbs.at(-1) === 'born'
      ? [{ by: ages, list: setting.lists[ages], tier: 'usual', sign: -1 }]
      : [];
  }

  const byNouns = best(fitting, nouns, (word, { list }) => pointsAt(word, list));
  if (!byNouns && isAboutOnlyAmounts(fitting, { ...evidence, nouns, verbs }, setting))
    return fitting;
  const isCountedOut = evidence.gap && fitting.every(({ tier }) => tier !== 'ifNamed');
  if (sense.isVague && !byNouns && !isCountedOut && nouns.some((word) => isForeign(word, setting)))
    return [];

  const named =
    byVerbs(byNouns ?? fitting, verbs, sense, setting) ??
    (byNouns && (inTier(byNouns, 'usual') ?? byNouns));
  if (named) return learnt(named) ?? named;
  if (evidence.bound !== undefined) return fitting;

  const unlisted = fitting.filter(({ by }) => by !== setting.street);
  const settled = sense.isVague
    ? (learnt(fitting) ?? byVagueWord(unlisted, { ...evidence, nouns, verbs }, setting))
    : undefined;
  const usual = inTier(fitting, 'usual');
  // The houses are the last resort, and only for a clue that speaks of nothing else.
  const hasRival =
    !setting.hasStreet && unlisted.some(({ list }) => list.scale?.measures[0] === 'count');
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

/** With one list of amounts in the puzzle, "valued higher" and "more bagels" can mean no other. */
function isAboutOnlyAmounts(
  fitting: readonly Candidate[],
  { word, nouns, verbs, gap }: Evidence,
  setting: Setting,
): boolean {
  const { lists, street, hasStreet } = setting;
  const [only, rival] = lists.filter(({ scale }, by) => scale && (by !== street || hasStreet));
  if (rival || fitting.length !== 1 || fitting[0].list !== only) return false;
  const measures = only.scale?.measures ?? [];
  const words = [...nouns, ...verbs];
  const isElsewhere = words.some((each) =>
    OTHER_MEASURES.some((measure) => hintsAt(each, measure) && !pointsAt(each, only)),
  );
  if (isElsewhere || signIn('age rank floor street', measures)) return false;
  if (/^(high|low|bigg|larg|great|small)er$/.test(word))
    return !!gap || (words.length > 0 && !nouns.some((noun) => isForeign(noun, setting)));
  const countsThings = !!gap || !!nouns.at(-1)?.endsWith('s');
  return (
    /^(more|fewer|less)$/.test(word) &&
    countsThings &&
    !!signIn(gap ? 'count score' : 'count', measures)
  );
}

function byVerbs(
  pool: Candidate[],
  verbs: readonly string[],
  sense: Sense,
  { street }: Setting,
): Candidate[] | undefined {
  // "Stayed on after" must not turn from the dates to the durations for the sake of a verb.
  const isRestricted = !sense.isVague && inTier(pool, 'usual');
  const rivals = pool.filter(({ tier, by }) => !isRestricted || tier === 'usual' || by === street);
  return (
    best(rivals, verbs, (word, { list }) => names(word, list)) ??
    best(rivals, verbs, (word, { list }) => pointsAt(word, list))
  );
}

/** "Raised more than" may be about any amounts but ages. "Paid more than" is about money or nothing. */
function byVagueWord(
  fitting: readonly Candidate[],
  { word, nouns, verbs }: Evidence,
  { lists }: Setting,
): Candidate[] | undefined {
  const hasOwnMeasure = (each: string): boolean =>
    (['money', 'weight', 'score'] as const).some((measure) => hintsAt(each, measure));
  if (
    [...nouns, ...verbs].some(hasOwnMeasure) ||
    nouns.some((noun) => lists.some((list) => names(noun, list)))
  )
    return [];
  if (nouns.length > 0) return undefined;
  const amounts = fitting.filter(({ list }) => !list.scale?.measures.includes('age'));
  return /^(more|less|most|least)$/.test(word) || (word.startsWith('fewe') && amounts.length === 1)
    ? amounts
    : undefined;
}

function isForeign(word: string, { storyWords, company }: Setting): boolean {
  return ![storyWords, ...company].some((known) => known.has(singular(word)));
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
