import type { Random } from '../../core/shared/random.js';
import { range } from '../../core/shared/range.js';
import type { Category } from '../../core/zebra/puzzle.js';
import type { TopicCategory } from './topic.js';

/**
 * The category of one puzzle: `size` of a topic's values, in the topic's order. Amounts are a run
 * with nothing left out, so that even steps stay even. Otherwise the first value is always among
 * them, since a zebra puzzle should have its zebra.
 */
export function drawCategory(list: TopicCategory, size: number, random: Random): Category {
  const { name, values, amounts, icons } = list;
  const start = random.below(values.length - size + 1);
  const others = random.shuffled(range(values.length).slice(1)).slice(0, size - 1);
  const indices = amounts
    ? range(size).map((i) => start + i)
    : [0, ...others.sort((a, b) => a - b)];
  return {
    name,
    values: indices.map((i) => values[i]),
    ...(amounts && { amounts: indices.map((i) => amounts[i]) }),
    ...(icons && { icons: indices.map((i) => icons[i]) }),
  };
}
