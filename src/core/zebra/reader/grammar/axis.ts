import { hintsAt, unitNamed } from '../lists/measures.js';
import { stepOf, type Scale } from '../lists/scale.js';
import type { ValueList } from '../lists/value-lists.js';
import { anyOf, isContent, PERSON, PLACE } from '../text/english.js';
import { names, pointsAt } from '../values/cues.js';
import { Refusal } from '../values/sentence.js';
import { singular } from '../values/word-forms.js';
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

export interface Gap {
  readonly amount: number;
  readonly bare?: number;
  readonly units: readonly string[];
}

export interface Axis {
  readonly by: number;
  /** The word means a greater amount. */
  readonly isRising: boolean;
  readonly gap?: number;
}

interface Candidate {
  readonly by: number;
  readonly list: ValueList;
  readonly scale: Scale;
  readonly tier: 'usual' | 'otherwise' | 'ifNamed';
  readonly sign: number;
}

const NEUTRAL = anyOf('c[ao]mes? gets? got numbers? numbered amount total per one ones');

/** Works out which category a word of order is about, and refuses where that is not certain. */
export function axisFor(sense: Sense, evidence: Evidence, scope: Scope): Axis {
  const { word, gap } = evidence;
  const fitting = candidatesFor(sense, evidence, scope);
  const named =
    scope.sentence.by === undefined ? likeliest(fitting, sense, evidence, scope) : fitting;
  const possible = named.filter((candidate) => !gap || gapIn(candidate, gap));
  if (named.length === 0)
    throw unclear(
      `It is not clear which list "${word}" is about, or which way it points.`,
      'comparison',
      scope,
    );
  if (gap && possible.length === 0) {
    throw new Refusal(
      `No two values of "${named[0].list.name}" are ${[gap.amount, ...gap.units].join(' ')} apart. Check the number and its unit.`,
    );
  }
  const [{ by, sign, list }, rival] = possible;
  if (rival) {
    throw new Refusal(
      `"${word}" could be about "${list.name}" or "${rival.list.name}". Say which: end the clue with "in order of ${list.name}".`,
    );
  }
  return { by, isRising: sign > 0 !== !!sense.isReversed, gap: gap && gapIn(possible[0], gap) };
}

function candidatesFor(
  sense: Sense,
  { nouns, verbs, bound }: Evidence,
  { sentence, setting }: Scope,
): Candidate[] {
  // A higher rank has a smaller number, but "a higher rank number" is plain arithmetic.
  const isNumber = sense.isVague && [...nouns, ...verbs].some((word) => /^number(ed)?$/.test(word));
  const wanted = sentence.by ?? bound;
  return setting.lists.flatMap((list, by): Candidate | [] => {
    const { scale } = list;
    if (!scale || (wanted ?? by) !== by) return [];
    if (isNumber && /count/.test(sense.ifNamed ?? '') && signIn('street rank', scale.measures))
      return { by, list, scale, tier: 'ifNamed', sign: 1 };
    for (const tier of ['usual', 'otherwise', 'ifNamed'] as const) {
      const sign = signIn(sense[tier], scale.measures);
      if (sign) return { by, list, scale, tier, sign };
    }
    // "Before" and "between" fit any order that the clue names outright.
    return sentence.by === by &&
      /moment/.test(`${sense.usual} ${sense.ifNamed}`) &&
      !/-/.test(sense.otherwise ?? '')
      ? { by, list, scale, tier: 'usual', sign: 1 }
      : [];
  });
}

function likeliest(
  fitting: readonly Candidate[],
  sense: Sense,
  evidence: Evidence,
  { setting }: Scope,
): Candidate[] {
  const [nouns, verbs] = [evidence.nouns, evidence.verbs].map((words) =>
    words.filter((word) => isContent(word) && !NEUTRAL.test(word) && !PERSON.test(word)),
  );
  const hits =
    (words: readonly string[]) =>
    ({ list }: Candidate): number =>
      words.filter((word) => pointsAt(word, list)).length;
  const seenWith =
    (words: readonly string[]) =>
    ({ by }: Candidate): number =>
      words.filter((word) => setting.company[by].has(singular(word))).length;
  const isStreet = ({ by }: Candidate): boolean => by === setting.street;

  // "Born before" is about ages, however many times and dates the puzzle has.
  const isBirth =
    verbs.includes('born') && setting.lists.some(({ scale }) => scale?.measures.includes('age'));
  if (isBirth && !sense.isVague) return [];

  const byNouns = best(fitting, hits(nouns));
  const pool = byNouns ?? fitting;
  const usual = pool.filter(({ tier }) => tier === 'usual');
  // "Took place before" must not turn from the dates to the durations for the sake of a verb.
  const rivals =
    usual.length > 0 && !sense.isVague
      ? pool.filter((each) => each.tier === 'usual' || isStreet(each))
      : pool;
  const named =
    best(rivals, ({ list }) => verbs.filter((word) => names(word, list)).length) ??
    best(rivals, hits(verbs)) ??
    (byNouns && (usual.length > 0 ? usual : byNouns)) ??
    (evidence.bound === undefined ? undefined : [...fitting]);
  const learnt = (among: readonly Candidate[]): Candidate[] | undefined =>
    best(among, seenWith([...nouns, ...verbs]));

  const isForeign = (word: string): boolean =>
    !setting.storyWords.has(singular(word)) &&
    !setting.company.some((words) => words.has(singular(word)));
  if (
    sense.isVague &&
    !byNouns &&
    nouns.some(isForeign) &&
    !(evidence.gap && fitting.every(({ tier }) => tier !== 'ifNamed'))
  )
    return [];
  if (named) return named.length > 1 ? (learnt(named) ?? named) : named;

  if (sense.isVague) {
    const isAboutAnother = [...nouns, ...verbs].some(
      (word) =>
        (['money', 'weight', 'score'] as const).some((measure) => hintsAt(word, measure)) ||
        setting.lists.some((list) => names(word, list) && nouns.includes(word)),
    );
    const found = learnt(fitting);
    if (found) return found;
    if (isAboutAnother) return [];
    // "Raised more than" may be about any list of amounts, but for one of ages.
    const amounts = fitting.filter(
      (each) => !isStreet(each) && !signIn('age', each.scale.measures),
    );
    if (amounts.length === 1 && nouns.length === 0 && /^fewe/.test(evidence.word)) return amounts;
    if (nouns.length === 0 && /^(more|less|most|least)$/.test(evidence.word)) return amounts;
  }
  if (usual.length > 0) return learnt(usual) ?? usual;
  const known = learnt(fitting.filter((each) => !isStreet(each)));
  if (known) return known;
  const otherwise = fitting.filter(
    (each) => each.tier === 'otherwise' && !(isStreet(each) && verbs.length + nouns.length > 0),
  );
  return otherwise.length > 1 ? otherwise.filter((each) => !isStreet(each)) : otherwise;
}

/** Those with the highest score, unless that is 0. */
function best(
  candidates: readonly Candidate[],
  score: (candidate: Candidate) => number,
): Candidate[] | undefined {
  const scores = candidates.map(score);
  const top = Math.max(0, ...scores);
  return top > 0 ? candidates.filter((_, index) => scores[index] === top) : undefined;
}

/** The difference in the list's own amounts, if two of its values are that far apart. */
function gapIn(
  { scale, list }: Candidate,
  { amount, bare = amount, units }: Gap,
): number | undefined {
  const { amounts, measures, unit: own } = scale;
  const said = units
    .map((word) => unitNamed(measures.includes('money') ? word.replace('pound', 'quid') : word))
    .find(Boolean);
  let factor = 1;
  if (said && own) factor = said.family === own.family ? said.size / own.size : NaN;
  else if (
    said &&
    !measures.includes('count') &&
    !units.some((word) => pointsAt(word, list)) &&
    !isCompatible(said.measure, scale)
  )
    factor = NaN;
  else if (units.some((word) => PLACE.test(word)))
    factor = measures.includes('street')
      ? (stepOf(amounts) ?? NaN)
      : signIn('rank floor', measures)
        ? 1
        : NaN;

  const isThere = (gap: number): boolean =>
    gap > 0 && amounts.some((a) => amounts.some((b) => Math.abs(a - b - gap) < 1e-9));
  return [amount, bare].map((each) => Number((each * factor).toPrecision(12))).find(isThere);
}

function isCompatible(measure: string, { measures }: Scale): boolean {
  return signIn(measure === 'length' ? 'length height depth distance' : measure, measures) !== 0;
}
