import { unitNamed } from '../lists/measures.js';
import { stepOf, type Scale } from '../lists/scale.js';
import type { ValueList } from '../lists/value-lists.js';
import { PLACE } from '../text/english.js';
import { pointsAt } from '../values/surroundings.js';
import { signIn } from './senses.js';

/** An exact difference, as a clue words it: "2 weeks", "$5", "three houses". */
export interface Gap {
  readonly amount: number;
  /** The amount without its "million". */
  readonly bare?: number;
  readonly units: readonly string[];
}

/** The difference in a list's own amounts, if two of its values are that far apart. */
export function gapIn(list: ValueList, { amount, bare = amount, units }: Gap): number | undefined {
  if (!list.scale) return undefined;
  const { amounts } = list.scale;
  const size = unitSize(units, list, list.scale);
  const isThere = (gap: number): boolean =>
    gap > 0 && amounts.some((a) => amounts.some((b) => Math.abs(a - b - gap) < 1e-9));
  return size
    ? [amount, bare].map((each) => Number((each * size).toPrecision(12))).find(isThere)
    : undefined;
}

/** How much of the list's amounts one of the clue's units is, if it is a unit for that list. */
function unitSize(
  words: readonly string[],
  list: ValueList,
  { amounts, measures, unit, affixes }: Scale,
): number | undefined {
  // "10% more" is a ratio, unless the amounts are themselves percentages.
  const isShare = (word: string): boolean => /^(percent|rate|share)/.test(word);
  if (words.includes('percent') && ![...affixes, ...list.labelWords].some(isShare))
    return undefined;
  const isMoney = measures.includes('money');
  const said = words
    .map((word) => unitNamed(isMoney ? word.replace('pound', 'quid') : word))
    .find(Boolean);
  if (said && unit) return said.family === unit.family ? said.size / unit.size : undefined;
  // The unit of a speed has several words, and one size.
  if (said && !measures.includes('speed')) {
    const fitting =
      said.measure === 'length' ? 'count length height depth distance' : `count ${said.measure}`;
    return signIn(fitting, measures) || words.some((word) => pointsAt(word, list)) ? 1 : undefined;
  }
  if (!words.some((word) => PLACE.test(word))) return 1;
  if (measures.includes('street')) return stepOf(amounts);
  return signIn('rank floor', measures) || words.some((word) => pointsAt(word, list))
    ? 1
    : undefined;
}
