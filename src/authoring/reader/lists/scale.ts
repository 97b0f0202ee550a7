import { isContent } from '../text/english.js';
import { tokensOf } from '../text/tokens.js';
import { measuresNamedBy, unitNamed, type Measure, type Unit } from './measures.js';
import { quantityAt, type Quantity } from './quantity.js';

/** What makes a category an ordered one. */
export interface Scale {
  readonly amounts: readonly number[];
  readonly measures: readonly Measure[];
  /** What a difference of 1 in the amounts is. */
  readonly unit?: Unit;
  /** The quantity that each value is written as. Absent where the values are plain words. */
  readonly quantities?: readonly Quantity[];
  /** The words that stand around the numbers: "room", "years", "old". */
  readonly affixes: readonly string[];
}

interface Written {
  readonly quantity: Quantity;
  readonly affixes: readonly string[];
}

const ORDERED_WORDS: readonly (readonly [RegExp, Measure])[] = [
  [/^(far left |leftmost )?(left )?(middle |center )?(right )?(far right |rightmost )?$/, 'street'],
  [/^(gold silver bronze )$/, 'rank'],
  [/^(tiny )?(small )?(medium )?(large |big )?(huge )?$/, 'length'],
];

/** The order in a list, if its values are all numbers, times or dates, or the author says so. */
export function scaleOf(
  label: readonly string[],
  values: readonly string[],
  isInOrder: boolean,
): Scale | undefined {
  const named = measuresNamedBy(label);
  const written = values.flatMap((value) => writtenAs(value) ?? []);
  const scale = written.length === values.length ? numericScale(label, named, written) : undefined;
  if (scale) return scale;

  const letters = values.map(({ length }) => length);
  if (/^words?$/.test(label.join()) && new Set(letters).size === letters.length) {
    return { amounts: letters, measures: ['length'], affixes: ['letters'] };
  }

  const listed = `${values.join(' ')} `.toLowerCase().replace('centre', 'center');
  const known = ORDERED_WORDS.find(
    ([pattern, measure]) =>
      pattern.test(listed) &&
      (measure !== 'street' || named.includes(measure)) &&
      (measure !== 'rank' || /medal|prize|place/.test(label.join())),
  );
  const isLettered = named.includes('street') && 'a b c d e f g h i j '.startsWith(listed);
  if (!isInOrder && !known && !isLettered) return undefined;
  const measures: Measure[] = known ? [known[1]] : named.length > 0 ? named : ['count', 'elapsed'];
  return { amounts: values.map((_, index) => index + 1), measures, affixes: [] };
}

/** The difference between neighbours, if it is the same all along. */
export function stepOf(amounts: readonly number[]): number | undefined {
  const [first, second, ...rest] = [...amounts].sort((a, b) => a - b);
  const step = second - first;
  return rest.every((amount, index) => amount === second + step * (index + 1)) ? step : undefined;
}

function writtenAs(value: string): Written | undefined {
  const tokens = tokensOf(value);
  for (let start = 0; start < Math.min(3, tokens.length); start++) {
    const quantity = quantityAt(tokens, start);
    if (!quantity) continue;
    const words = tokens.map(({ word }) => word);
    const inner = words.slice(start + 1, start + quantity.length).filter(unitNamed);
    const rest = [...words.slice(0, start), ...inner, ...words.slice(start + quantity.length)];
    return rest.some((word) => /\d/.test(word))
      ? undefined
      : { quantity, affixes: rest.filter(isContent) };
  }
  return undefined;
}

function numericScale(
  label: readonly string[],
  named: Measure[],
  written: readonly Written[],
): Scale | undefined {
  const quantities = written.map(({ quantity }) => quantity);
  const units = written.map(({ affixes }) => affixes.map(unitNamed).find(Boolean));
  const shapes = written.map(({ quantity, affixes }) =>
    [
      quantity.kind,
      ...affixes.map((word) => unitNamed(word)?.family ?? word.replace(/e?s$|e$/, '')),
    ].join(),
  );
  if (new Set(shapes).size > 1) return undefined;

  const affixes = [...new Set(written.flatMap((each) => each.affixes))];
  const [{ kind }] = quantities;
  const smallest = units.reduce((a, b) =>
    a && b && b.size < a.size && a.measure !== 'money' ? b : a,
  );
  const plain = quantities.map(
    ({ amount }, index) => (amount * (units[index]?.size ?? 1)) / (smallest?.size ?? 1),
  );
  const isYears =
    kind === 'number' &&
    affixes.length === 0 &&
    plain.every((amount) => amount > 1000 && amount < 2200) &&
    named.every((measure) => measure === 'elapsed') &&
    (named.length > 0 || label.some((word) => /ed$|born|birth|built|vintage|date/.test(word)));

  let scale: Omit<Scale, 'affixes'>;
  if (/^b,?c|years,ago$/.test(affixes.join())) {
    // These are counted backwards: the greater number is the earlier year.
    const amounts = plain.map((amount) => -amount);
    scale = { amounts, measures: ['moment', 'vintage'], unit: unitNamed('year') };
  } else if (isYears) {
    const isOrigin = /birth|born|built|vintage|made|founded|publi|release|model|^years?$/.test(
      label.join(),
    );
    scale = {
      amounts: plain,
      measures: isOrigin ? ['moment', 'vintage'] : ['moment'],
      unit: unitNamed('year'),
    };
  } else if (kind === 'number' || kind === 'ordinal') {
    const unit =
      smallest ??
      label.map(unitNamed).find(Boolean) ??
      (named.includes('age') ? unitNamed('year') : undefined);
    const measures = measuresOf(
      [...named, ...measuresNamedBy(affixes.filter((word) => !unitNamed(word)))],
      kind,
      unit,
    );
    const isUneven = measures.includes('street') && !stepOf(plain);
    const amounts = isUneven
      ? plain.map((amount) => plain.filter((other) => other <= amount).length)
      : plain;
    scale = {
      amounts,
      measures,
      unit: measures.includes('money') && unit?.measure !== 'money' ? unitNamed('dollar') : unit,
    };
  } else {
    scale = calendarScale(kind, plain);
  }
  const isUsable =
    new Set(scale.amounts).size === written.length && scale.amounts.every(Number.isFinite);
  return isUsable ? { ...scale, quantities, affixes } : undefined;
}

function measuresOf(named: readonly Measure[], kind: Quantity['kind'], unit?: Unit): Measure[] {
  if (unit?.measure === 'money') return ['money'];
  if (named.includes('age')) return ['age'];
  if (named.includes('distance')) return ['distance'];
  if (named.includes('speed')) return ['speed'];
  if (unit?.measure === 'duration')
    return named.includes('elapsed') ? ['duration', 'elapsed'] : ['duration'];
  // "House size" and "Table height" are no rows of houses or tables.
  const isPlace = !unit && named.every((measure) => measure === 'street' || measure === 'rank');
  const measures = named.filter(
    (measure) => isPlace || (measure !== 'street' && measure !== 'rank'),
  );
  return measures.length > 0
    ? measures
    : [unit?.measure ?? (kind === 'ordinal' ? 'rank' : 'count')];
}

const MS_IN_A_DAY = 86_400_000;

function calendarScale(kind: Quantity['kind'], plain: readonly number[]): Omit<Scale, 'affixes'> {
  const scale = (
    amounts: readonly number[],
    cycle: number,
    unit: string,
  ): Omit<Scale, 'affixes'> => ({
    amounts: unwrapped(amounts, cycle),
    measures: ['moment'],
    unit: unitNamed(unit),
  });
  if (kind === 'clock')
    return scale(plain, plain.every((amount) => amount < 780) ? 720 : 1440, 'minute');
  if (kind === 'weekday')
    return scale(
      plain.map((day, index) => (index === 0 ? day % 7 : day)),
      7,
      'day',
    );
  const months = kind === 'month' ? plain : plain.map((date) => Math.floor(date / 100));
  if (new Set(months).size === months.length) return scale(months, 12, 'month');
  return scale(
    plain.map((date, index) => 1 + Date.UTC(1970, months[index] - 1, date % 100) / MS_IN_A_DAY),
    365,
    'day',
  );
}

/** "November, December, January" runs on into the next year. "May, January, March" is unsorted. */
function unwrapped(amounts: readonly number[], cycle: number): readonly number[] {
  const turn = amounts.findIndex((amount, index) => amount < amounts[index - 1]);
  const onward = amounts.map((amount, index) =>
    turn > 0 && index >= turn ? amount + cycle : amount,
  );
  const span = (list: readonly number[]): number => Math.max(...list) - Math.min(...list);
  const isRising = onward.every((amount, index) => index === 0 || amount > onward[index - 1]);
  return isRising && span(onward) < span(amounts) ? onward : amounts;
}
