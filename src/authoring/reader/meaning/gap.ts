import type { Fact } from '../../../core/zebra/puzzle.js';
import type { Amount } from '../grammar/syntax.js';
import { unitNamed } from '../lists/measures.js';
import { stepOf } from '../lists/scale.js';
import type { ValueList } from '../lists/value-lists.js';
import { PLACE } from '../text/english.js';
import { pointsAt } from '../values/surroundings.js';
import { admits } from './draft-facts.js';
import { signIn } from './senses.js';

type Gaps = Pick<Fact, 'gap' | 'minGap' | 'maxGap'>;

/** A clue's difference in a list's own amounts. There is none unless two values are so far apart. */
export function gapsIn(list: ValueList, said: Amount): Gaps[] {
  // In a circle, the difference is one of places.
  const amounts = (list.isRing ? list.values.map((_, index) => index) : list.scale?.amounts) ?? [];
  const size = list.isRing ? 1 : unitSize(said.units, list);
  if (!size) return [];
  const rounded = (number: number): number => Number(number.toPrecision(12));
  const differences = amounts.flatMap((a) => amounts.flatMap((b) => (a > b ? rounded(a - b) : [])));
  for (const written of [said.numbers, [said.bare ?? said.numbers[0], ...said.numbers.slice(1)]]) {
    const numbers = written.map((number) => rounded(number * size));
    const fitting = differences.filter((gap) => admits({ ...said, numbers }, gap));
    if (fitting.length === 0) continue;
    switch (said.bound) {
      case 'exactly':
      case 'either':
        return numbers.filter((gap) => fitting.includes(gap)).map((gap) => ({ gap }));
      case 'least':
        return numbers[0] > 0 ? [{ minGap: numbers[0] }] : [];
      case 'most':
        return [{ maxGap: numbers[0] }];
      case 'over':
        return [{ minGap: Math.min(...fitting) }];
      case 'under':
        return [{ maxGap: Math.max(...fitting) }];
      case 'range':
        return [{ ...(numbers[0] > 0 && { minGap: numbers[0] }), maxGap: numbers[1] }];
    }
  }
  return [];
}

/** How much of the list's amounts one of the clue's units is, if it is a unit for that list. */
export function unitSize(words: readonly string[], list: ValueList): number | undefined {
  if (!list.scale) return undefined;
  const { amounts, measures, unit } = list.scale;

  const isMoney = measures.includes('money');
  const said = words
    .map((word) => unitNamed(isMoney ? word.replace('pound', 'quid') : word))
    .find(Boolean);
  if (said && unit) return said.family === unit.family ? said.size / unit.size : undefined;

  if (!words.some((word) => PLACE.test(word))) return 1;
  if (measures.includes('street')) return stepOf(amounts);
  return signIn('rank floor', measures) || words.some((word) => pointsAt(word, list))
    ? 1
    : undefined;
}
