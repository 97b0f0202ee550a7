import type { Encoding } from '../../../core/exact-cover/encoding.js';
import { measureSearch } from '../../../core/exact-cover/timeline/measure.js';
import { inSlices } from '../slices.js';

/** "2.4 ms": how long Algorithm X takes to its first solution, for an ending to set beside the player's time. */
export async function searchTime(
  { problem, conditions }: Encoding,
  locale: string,
): Promise<string> {
  const { milliseconds, complete } = await inSlices(
    measureSearch(problem, { conditions, firstOnly: true }),
  );
  const amount = new Intl.NumberFormat(locale, { maximumSignificantDigits: 2 });
  return `${complete ? '' : '> '}${amount.format(Math.max(0.1, milliseconds))}\u00a0ms`;
}
